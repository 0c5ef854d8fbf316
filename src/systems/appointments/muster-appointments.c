/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-appointments.h"

#include "muster-applications.h"
#include "muster-appointments-judges.h"
#include "muster-commission.h"
#include "muster-homecoming.h"
#include "muster-posting.h"
#include "muster-succession.h"

gboolean
muster_appointments_resign (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MUSTER_TELL (turn->game, RESIGNED, .who = man->id, .unit = man->regiment);
  muster_service_discharge (turn->game, man);

  return TRUE;
}

gboolean
muster_appointments_leave_post (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  const MusterPost *post = muster_post_lookup (turn->game, man->aide ? man->aide : man->post);

  muster_post_tell (turn->game, MUSTER_EVENT_UNPOSTED, man, NULL, post);
  muster_service_vacate (turn->game, post);
  if (post->role != MUSTER_ROLE_AIDE)
    muster_succession_reseat (turn->game, man);

  return TRUE;
}

/* 4.2.3.1: an NPC always makes way for his own colonel. */
static void
clear_post (MusterGame *game, const MusterSheet *colonel, const MusterPost *post)
{
  const MusterSheet *holder = post ? muster_sheet_lookup (game, post->holder) : NULL;

  if (holder == NULL)
    return;

  muster_post_tell (game, MUSTER_EVENT_OFFICER_REMOVED, colonel, holder, post);
  muster_service_vacate (game, post);
}

gboolean
muster_appointments_remove (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  clear_post (turn->game, man, muster_post_lookup (turn->game, order->post));

  return TRUE;
}

gboolean
muster_appointments_reassign (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MusterGame *game = turn->game;
  const MusterSheet *other = muster_sheet_lookup (game, order->who);
  const MusterPost *post = muster_post_lookup (game, order->post);
  const MusterPost *own = muster_post_lookup (game, other->post);
  const MusterSheet *partner = muster_sheet_lookup (game, post->holder);

  /* Two officers of the regiment change places; otherwise the holder is an NPC, and goes. */
  if (partner != NULL && own != NULL && muster_command_get_appointer (game, own) == man) {
    muster_service_step_down (game, partner);
  } else {
    clear_post (game, man, post);
    partner = NULL;
  }

  muster_service_appoint (game, other, post);
  muster_post_tell (game, MUSTER_EVENT_APPOINTED, other, man, post);
  if (partner != NULL) {
    muster_service_appoint (game, partner, own);
    muster_post_tell (game, MUSTER_EVENT_POSTED, partner, NULL, own);
  }

  return TRUE;
}

static const MusterOrder *
find_request (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  g_autoptr (GPtrArray) orders = muster_orders_list (game, man);

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (post ? muster_vacancy_is_sought (game, man, order, post)
             : muster_authority_seeks_first_rank (man, order))
      return order;
  }

  return NULL;
}

gboolean
muster_appointments_promote (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MusterGame *game = turn->game;
  const MusterSheet *other = muster_sheet_lookup (game, order->who);
  const MusterUnitData *regiment = muster_army_lookup (game, other->regiment);
  const MusterPost *post = muster_authority_find_next_post (game, other);
  const char *bar = muster_commission_judge_purchase (turn, other, regiment, other->rank + 1);
  const MusterOrder *request = find_request (game, other, post);
  MUSTER_UNDER_ORDER (game, bar == NULL ? request : NULL);

  /* A colonel cannot spend another player's money for him. */
  if (bar == NULL && request == NULL &&
      !muster_commission_is_waived (turn, other, regiment, other->rank + 1))
    bar = "needs-payer";
  if (bar != NULL) {
    muster_order_refuse (game, man, order, bar);
    return FALSE;
  }

  clear_post (game, man, post);
  muster_posting_commission (turn, other, regiment, other->rank + 1, post);
  if (post != NULL)
    muster_post_tell (game, MUSTER_EVENT_APPOINTED, other, man, post);

  return TRUE;
}

/* Subalterns have no fixed number, so there is nothing to compete for. */
static void
buy_first_rank (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  const MusterUnitData *regiment = muster_army_lookup (turn->game, man->regiment);
  const MusterSheet *colonel = muster_command_get_colonel (turn->game, regiment);
  const char *bar = muster_commission_judge_purchase (turn, man, regiment, MUSTER_RANK_SUBALTERN);
  MUSTER_UNDER_ORDER (turn->game, order);

  if (bar == NULL && colonel != NULL && !colonel->is_npc &&
      muster_same (muster_turn_decide (
                     turn, MUSTER_ABOUT (FIRST_RANK_DECISION, .who = man->id, .other = colonel->id),
                     "grant-rank withhold-rank", "grant-rank")
                     .choice,
                   "withhold-rank"))
    bar = "colonel-withholds";

  if (bar != NULL)
    muster_order_refuse (turn->game, man, order, bar);
  else
    muster_posting_commission (turn, man, regiment, MUSTER_RANK_SUBALTERN, NULL);
}

void
muster_appointments_resolve (MusterTurn *turn)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (turn->game);

  muster_orders_attempt_all (turn, MUSTER_PHASE_RESIGNATIONS);
  muster_orders_attempt_all (turn, MUSTER_PHASE_ARRANGEMENTS);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    g_autoptr (GPtrArray) orders =
      muster_orders_list_for_phase (turn->game, man, MUSTER_PHASE_APPLICATIONS);

    MUSTER_FOR_EACH (MusterOrder, order, orders) {
      if (muster_authority_seeks_first_rank (man, order) &&
          muster_order_allow (turn->game, man, order))
        buy_first_rank (turn, man, order);
    }
  }

  muster_applications_resolve (turn);
  muster_homecoming_hear_late (turn);
  muster_succession_appoint_acting (turn);
}
