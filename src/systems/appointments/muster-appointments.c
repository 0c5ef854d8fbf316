/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-appointments.h"

#include "muster-applications.h"
#include "muster-commission.h"
#include "muster-posting.h"

static void
resign (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MUSTER_RECORD (turn->game, RESIGNED, .who = man->id, .unit = man->regiment);
  muster_service_discharge (turn->game, man);
}

static void
resign_post (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  muster_posting_record (turn->game, MUSTER_EVENT_UNPOSTED, man, NULL,
                         muster_post_lookup (turn->game, man->post));
  muster_service_step_down (turn->game, man);
}

/* 4.2.3.1: an NPC always makes way for his own colonel. */
static void
clear_post (MusterGame *game, const MusterSheet *colonel, const MusterPost *post)
{
  const MusterSheet *holder = post ? muster_sheet_lookup (game, post->holder) : NULL;

  if (holder == NULL)
    return;

  muster_posting_record (game, MUSTER_EVENT_OFFICER_REMOVED, colonel, holder, post);
  muster_service_vacate (game, post);
}

static void
remove_officer (MusterTurn *turn, const MusterSheet *colonel, const MusterOrder *order)
{
  clear_post (turn->game, colonel, muster_post_lookup (turn->game, order->post));
}

static void
reassign (MusterTurn *turn, const MusterSheet *colonel, const MusterOrder *order)
{
  MusterGame *game = turn->game;
  const MusterSheet *man = muster_sheet_lookup (game, order->who);
  const MusterPost *post = muster_post_lookup (game, order->post);
  const MusterPost *own = muster_post_lookup (game, man->post);
  const MusterSheet *partner = muster_sheet_lookup (game, post->holder);

  /* Two officers of the regiment change places; otherwise the holder is an NPC, and goes. */
  if (partner != NULL && own != NULL && muster_vacancy_get_appointer (game, own) == colonel) {
    muster_service_step_down (game, partner);
  } else {
    clear_post (game, colonel, post);
    partner = NULL;
  }

  muster_service_appoint (game, man, post);
  muster_posting_record (game, MUSTER_EVENT_APPOINTED, man, colonel, post);
  if (partner != NULL) {
    muster_service_appoint (game, partner, own);
    muster_posting_record (game, MUSTER_EVENT_POSTED, partner, NULL, own);
  }
}

static gboolean
seeks_rank (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  g_autoptr (GPtrArray) orders = muster_orders_list (game, man);

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (post ? muster_vacancy_is_sought (game, man, order, post)
             : muster_authority_seeks_first_rank (man, order))
      return TRUE;
  }

  return FALSE;
}

static void
promote (MusterTurn *turn, const MusterSheet *colonel, const MusterOrder *order)
{
  MusterGame *game = turn->game;
  const MusterSheet *man = muster_sheet_lookup (game, order->who);
  const MusterUnitData *regiment = muster_army_lookup (game, man->regiment);
  const MusterPost *post = muster_authority_find_next_post (game, man);
  const char *bar = muster_commission_judge_purchase (turn, man, regiment, man->rank + 1);

  /* A colonel cannot spend another player's money for him. */
  if (bar == NULL && !seeks_rank (game, man, post) &&
      !muster_commission_is_waived (turn, man, regiment, man->rank + 1))
    bar = "needs-payer";
  if (bar != NULL) {
    muster_posting_refuse (game, colonel, order, bar);
    return;
  }

  clear_post (game, colonel, post);
  muster_posting_commission (turn, man, regiment, man->rank + 1, post);
  if (post != NULL)
    muster_posting_record (game, MUSTER_EVENT_APPOINTED, man, colonel, post);
}

/* Subalterns have no fixed number, so there is nothing to compete for. */
static void
buy_first_rank (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  const MusterUnitData *regiment = muster_army_lookup (turn->game, man->regiment);
  const MusterSheet *colonel = muster_vacancy_get_colonel (turn->game, regiment);
  const char *bar = muster_commission_judge_purchase (turn, man, regiment, MUSTER_RANK_SUBALTERN);

  if (bar == NULL && colonel != NULL && !colonel->is_npc &&
      muster_same (muster_turn_decide (
                     turn, MUSTER_ABOUT (FIRST_RANK_DECISION, .who = man->id, .other = colonel->id),
                     "grant-rank withhold-rank", "grant-rank")
                     .choice,
                   "withhold-rank"))
    bar = "colonel-withholds";

  if (bar != NULL)
    muster_posting_refuse (turn->game, man, order, bar);
  else
    muster_posting_commission (turn, man, regiment, MUSTER_RANK_SUBALTERN, NULL);
}

typedef void (*CarryOutFunc) (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order);

/* Chooses the function that carries out @order in one pass, or NULL. */
typedef CarryOutFunc (*PassFunc) (const MusterSheet *man, const MusterOrder *order);

static CarryOutFunc
choose_resignation (const MusterSheet *man, const MusterOrder *order)
{
  return order->kind == MUSTER_ORDER_RESIGN        ? resign
         : order->kind == MUSTER_ORDER_RESIGN_POST ? resign_post
                                                   : NULL;
}

static CarryOutFunc
choose_arrangement (const MusterSheet *man, const MusterOrder *order)
{
  return order->kind == MUSTER_ORDER_REMOVE_OFFICER ? remove_officer
         : order->kind == MUSTER_ORDER_REASSIGN     ? reassign
         : order->kind == MUSTER_ORDER_PROMOTE      ? promote
                                                    : NULL;
}

static CarryOutFunc
choose_purchase (const MusterSheet *man, const MusterOrder *order)
{
  return muster_authority_seeks_first_rank (man, order) ? buy_first_rank : NULL;
}

void
muster_appointments_resolve (MusterTurn *turn)
{
  static const PassFunc passes[] = { choose_resignation, choose_arrangement, choose_purchase };
  g_autoptr (GPtrArray) players = muster_sheet_list_players (turn->game);

  for (gsize i = 0; i < G_N_ELEMENTS (passes); i++) {
    MUSTER_FOR_EACH (MusterSheet, man, players) {
      g_autoptr (GPtrArray) orders = muster_orders_list (turn->game, man);

      MUSTER_FOR_EACH (MusterOrder, order, orders) {
        CarryOutFunc carry_out = passes[i](man, order);

        if (carry_out != NULL && muster_posting_allows (turn->game, man, order))
          carry_out (turn, man, order);
      }
    }
  }

  muster_applications_resolve (turn);
}
