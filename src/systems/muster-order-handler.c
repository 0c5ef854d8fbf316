/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-order-handler.h"

#include <glib/gi18n-lib.h>

#include "muster-proviso.h"
#include "muster-purse.h"
#include "muster-service.h"
#include "muster-terms.h"

int
muster_order_get_cost (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  MusterCost *cost = muster_order_get_handler (order)->cost;

  return cost ? cost (game, man, order) : 0;
}

const char *
muster_order_judge (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  MusterJudge *judge = muster_order_get_handler (order)->judge;
  const char *bar;

  if (!muster_order_is_played (game, muster_order_kind_get_info (order->kind)))
    return "no-society";

  bar = judge ? judge (game, man, order) : NULL;
  if (bar == NULL && !muster_purse_can_afford (man, muster_order_get_cost (game, man, order)))
    return MUSTER_CANNOT_PAY;

  muster_term_check (bar);

  return bar;
}

gboolean
muster_order_is_played (MusterGame *game, const MusterOrderInfo *info)
{
  return !info->needs_society ||
         muster_ruleset_get_ruling (muster_game_get_rules (game), "society");
}

static gboolean
follows_change (const MusterOrder *order, const GPtrArray *fellows)
{
  MUSTER_FOR_EACH (MusterOrder, fellow, fellows) {
    if (fellow->week < order->week && muster_order_get_handler (fellow)->changes_standing)
      return TRUE;
  }

  return FALSE;
}

char *
muster_order_dup_warning (const MusterOrderTable *table,
                          MusterGame *game,
                          const MusterSheet *man,
                          const MusterOrder *order,
                          const GPtrArray *fellows)
{
  const MusterOrderInfo *info = &table->entries[order->kind];
  const char *bar;

  if (info->handler == NULL)
    return NULL;

  bar = muster_order_judge (game, man, order);
  if (bar == NULL)
    return info->handler->advise ? info->handler->advise (game, man, order) : NULL;
  if (fellows != NULL && !g_str_equal (bar, MUSTER_CANNOT_PAY) && follows_change (order, fellows))
    return NULL;

  /* Translators: the name of a kind of order, and a sentence that gives the reason. */
  return g_strdup_printf (_ ("As things stand, “%1$s” comes to nothing. %2$s"), _ (info->title),
                          muster_term_get_label (bar));
}

char *
muster_order_section_dup_warning (MusterOrderSection section,
                                  MusterGame *game,
                                  const MusterSheet *man)
{
  MusterStatus status = muster_service_get_status (game, man);

  if (section == MUSTER_SECTION_FRONT && status != MUSTER_STATUS_FRONT)
    return g_strdup_printf (_ ("%s is not at the front; these orders count only if he goes there"),
                            man->name);
  if (section == MUSTER_SECTION_WEEK && status != MUSTER_STATUS_PARIS)
    return g_strdup_printf (_ ("%s is not in Paris; these orders count only if he returns"),
                            man->name);

  return NULL;
}

void
muster_order_set_aside (MusterGame *game,
                        const MusterSheet *man,
                        const MusterOrder *order,
                        const char *bar)
{
  MUSTER_TELL (game, NOT_HIS_TO_ORDER, .who = man->id, .what = bar);
}

void
muster_order_refuse (MusterGame *game,
                     const MusterSheet *man,
                     const MusterOrder *order,
                     const char *bar)
{
  const MusterOrderInfo *info = muster_order_kind_get_info (order->kind);
  MUSTER_UNDER_ORDER (game, order);

  if (info->handler->refuse != NULL)
    info->handler->refuse (game, man, order, bar);
  else
    MUSTER_TELL (game, ORDER_BARRED, .who = man->id, .what = bar, .quotes = info->id);
}

gboolean
muster_order_allow (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const char *bar = muster_order_judge (game, man, order);

  if (bar != NULL)
    muster_order_refuse (game, man, order, bar);

  return bar == NULL;
}

gboolean
muster_order_attempt (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MusterAction *perform = muster_order_get_handler (order)->perform;
  MUSTER_UNDER_ORDER (turn->game, order);

  return muster_order_allow (turn->game, man, order) &&
         (perform == NULL || perform (turn, man, order));
}

GPtrArray *
muster_orders_list_for_phase (MusterGame *game, const MusterSheet *man, MusterPhase phase)
{
  GPtrArray *orders = muster_orders_list (game, man);

  for (guint i = orders->len; i > 0; i--)
    if (muster_order_get_handler (orders->pdata[i - 1])->phase != phase)
      g_ptr_array_remove_index (orders, i - 1);

  return orders;
}

void
muster_orders_attempt (MusterTurn *turn, const MusterSheet *man, MusterPhase phase)
{
  g_autoptr (GPtrArray) orders = muster_orders_list_for_phase (turn->game, man, phase);

  MUSTER_FOR_EACH (MusterOrder, order, orders)
    muster_order_attempt (turn, man, order);
}

void
muster_orders_attempt_all (MusterTurn *turn, MusterPhase phase)
{
  g_autoptr (GPtrArray) players = muster_turn_list_players (turn);

  MUSTER_FOR_EACH (MusterSheet, man, players)
    muster_orders_attempt (turn, man, phase);
}

static gboolean
meets_proviso (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  g_autoptr (MusterProviso) proviso = muster_proviso_parse (&muster_order_table, order->proviso);

  for (int i = 0; proviso != NULL && i < proviso->n_conditions; i++) {
    const MusterOrder *condition = &proviso->conditions[i];

    if (muster_order_get_handler (condition)->holds (game, man, condition) == condition->negated)
      return FALSE;
  }

  return proviso != NULL;
}

void
muster_orders_test_provisos (MusterTurn *turn)
{
  g_autoptr (GPtrArray) players = muster_turn_list_players (turn);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    g_autoptr (GPtrArray) orders = muster_orders_list (turn->game, man);

    MUSTER_FOR_EACH (MusterOrder, order, orders) {
      if (order->proviso != NULL && muster_sheet_is_active (man) &&
          !meets_proviso (turn->game, man, order)) {
        MUSTER_UNDER_ORDER (turn->game, order);

        MUSTER_TELL (turn->game, ORDER_BARRED, .who = man->id, .what = "condition-unmet",
                     .quotes = muster_order_kind_get_info (order->kind)->id);
        muster_order_lapse (turn->game, order);
      }
    }
  }
}
