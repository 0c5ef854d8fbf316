/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-companies.h"

#include "muster-admission.h"
#include "muster-appointments-judges.h"
#include "muster-appointments.h"
#include "muster-chain-of-command.h"
#include "muster-charges.h"
#include "muster-tell.h"

/* A Captain's place in a company is at its head. */
static MusterOrder
make_reassignment (MusterGame *game, const MusterSheet *captain, const MusterOrder *order)
{
  const MusterUnitData *company =
    muster_admission_get_company (game, muster_army_lookup (game, captain->regiment), order);

  return (MusterOrder){ .kind = MUSTER_ORDER_REASSIGN,
                        .who = captain->id,
                        .post = company
                                  ? muster_post_of_unit (game, company, MUSTER_ROLE_COMMANDER)->id
                                  : NULL };
}

/* Whether @other may yet come into the regiment this month. */
static gboolean
is_awaited (MusterGame *game, const MusterSheet *colonel, const MusterSheet *other)
{
  const MusterUnitData *regiment = muster_army_lookup (game, colonel->regiment);
  const MusterOrder *answer = muster_admission_find_answer (game, other, regiment);
  g_autoptr (GPtrArray) orders = muster_orders_list (game, other);

  if (answer != NULL)
    return answer->kind != MUSTER_ORDER_TURN_AWAY;

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if ((order->kind == MUSTER_ORDER_JOIN || order->kind == MUSTER_ORDER_APPLY_RANK) &&
        muster_same (order->unit, regiment->id))
      return TRUE;
  }

  return FALSE;
}

const char *
muster_companies_judge_placing (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterSheet *other = muster_sheet_lookup (game, order->who);
  const char *bar = muster_charges_judge_superior (game, man, order);
  MusterOrder reassignment;

  if (bar != NULL)
    return other != NULL && !other->is_npc && other != man &&
               muster_admission_judge_colonel (game, man, order) == NULL &&
               is_awaited (game, man, other)
             ? NULL
             : bar;
  if (muster_army_lookup (game, other->regiment)->frontier)
    return "post-by-seniority";
  if (other->rank < MUSTER_RANK_CAPTAIN)
    return NULL;

  reassignment = make_reassignment (game, other, order);

  return muster_appointments_judge_reassignment (game, man, &reassignment);
}

gboolean
muster_companies_place (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  const MusterSheet *other = muster_sheet_lookup (turn->game, order->who);
  MusterOrder reassignment;

  /* A recruit is placed when he enters. */
  if (muster_charges_judge_superior (turn->game, man, order) != NULL)
    return TRUE;

  if (other->rank < MUSTER_RANK_CAPTAIN) {
    muster_admission_put_in_company (turn->game, other);
    return TRUE;
  }

  reassignment = make_reassignment (turn->game, other, order);

  return muster_appointments_reassign (turn, man, &reassignment);
}

const char *
muster_companies_judge_leave (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterSheet *other = muster_sheet_lookup (game, order->who);
  const char *bar = muster_charges_judge_superior (game, man, order);

  if (bar != NULL)
    return bar;
  if (muster_army_lookup (game, other->regiment)->frontier)
    return "no-leave-at-frontier";

  return order->kind == MUSTER_ORDER_RECALL && !other->has_leave ? "has-no-leave" : NULL;
}

gboolean
muster_companies_set_leave (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  const MusterSheet *other = muster_sheet_lookup (turn->game, order->who);
  gboolean gives = order->kind == MUSTER_ORDER_GIVE_LEAVE;

  if (other->has_leave == gives)
    return TRUE;

  MUSTER_EDIT (turn->game, other)->has_leave = gives;
  muster_game_tell (turn->game, &(MusterEvent){ .kind = gives ? MUSTER_EVENT_LEAVE_GIVEN
                                                              : MUSTER_EVENT_LEAVE_WITHDRAWN,
                                                .who = other->id,
                                                .other = man->id,
                                                .unit = other->regiment });

  return TRUE;
}
