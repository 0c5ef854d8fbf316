/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-week.h"

#include "muster-service.h"

GPtrArray *
muster_week_list_told (MusterGame *game, const MusterSheet *man, MusterEventKind kind)
{
  g_autoptr (GPtrArray) events = muster_journal_list_latest_for_character (
    muster_game_get_journal (game), man->id, muster_game_get_month (game));
  GPtrArray *told = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (event->kind == kind && muster_same (event->who, man->id))
      g_ptr_array_add (told, (gpointer) event);
  }

  return told;
}

/* Once answers for all the weeks that are left. */
static void
explain_absence (MusterGame *game, const MusterSheet *man, GPtrArray *orders, int week)
{
  MusterEventKind kind =
    man->fate == MUSTER_FATE_CAPTIVE ? MUSTER_EVENT_WEEKS_IN_PRISON : MUSTER_EVENT_WEEKS_AT_FRONT;
  g_autoptr (GPtrArray) told = muster_week_list_told (game, man, kind);
  g_auto (MusterCause) cause = muster_cause_begin (game, NULL);

  if (told->len > 0)
    return;

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (order->week >= week && muster_order_get_handler (order)->holds == NULL)
      muster_cause_add (&cause, order);
  }
  muster_game_tell (game, &(MusterEvent){ .kind = kind, .who = man->id });
}

const MusterOrder *
muster_week_follow_orders (MusterTurn *turn, const MusterSheet *man, int week)
{
  g_autoptr (GPtrArray) orders = muster_orders_list_for_phase (turn->game, man, MUSTER_PHASE_WEEK);
  gboolean allowed = TRUE;

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    MusterCondition *holds = muster_order_get_handler (order)->holds;

    if (order->week != week)
      continue;

    if (holds != NULL) {
      allowed = allowed && holds (turn->game, man, order) != order->negated;
    } else if (!allowed) {
      allowed = TRUE;
    } else if (muster_service_get_status (turn->game, man) != MUSTER_STATUS_PARIS) {
      explain_absence (turn->game, man, orders, week);
      return NULL;
    } else if (muster_order_attempt (turn, man, order)) {
      return order;
    }
  }

  return NULL;
}

GPtrArray *
muster_week_list_extras (MusterGame *game, const MusterSheet *man, const MusterOrder *action)
{
  g_autoptr (GPtrArray) orders = muster_orders_list (game, man);
  GPtrArray *extras = g_ptr_array_new ();
  guint place;

  if (!g_ptr_array_find (orders, action, &place))
    return extras;

  while (++place < orders->len) {
    const MusterOrder *order = orders->pdata[place];

    if (muster_order_kind_get_info (order->kind)->section != MUSTER_SECTION_EXTRA)
      break;
    g_ptr_array_add (extras, (gpointer) order);
  }

  return extras;
}
