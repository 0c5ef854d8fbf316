/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-conditions.h"

#include "muster-career-records.h"
#include "muster-service.h"
#include "muster-week.h"

static gboolean
compare (int value, const char *comparison, int mark)
{
  if (muster_same (comparison, "above"))
    return value > mark;
  if (muster_same (comparison, "below"))
    return value < mark;

  return comparison ? value >= mark : value == mark;
}

/* His last suit to a regiment or a lady before the condition's week, or failing that to a club. */
static MusterOrderKind
find_last_suit (MusterGame *game, const MusterSheet *man, const MusterOrder *condition)
{
  g_autoptr (GPtrArray) orders = muster_orders_list (game, man);
  const MusterOrder *last = NULL;

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (muster_order_get_handler (order)->changes_standing &&
        !(condition->kind == MUSTER_ORDER_IF_ADMITTED && order->kind == MUSTER_ORDER_COURT) &&
        (last == NULL || order->week >= last->week) &&
        (condition->number > 0 ? order->week == condition->number : order->week < condition->week))
      last = order;
  }

  return last != NULL ? last->kind : MUSTER_ORDER_JOIN;
}

gboolean
muster_condition_accepted (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  MusterOrderKind suit =
    order->kind == MUSTER_ORDER_IF_LOVED ? MUSTER_ORDER_COURT : find_last_suit (game, man, order);
  int week = muster_career_get (game, man)->joined_week;

  if (suit == MUSTER_ORDER_COURT || (suit == MUSTER_ORDER_JOIN_CLUB && week == 0)) {
    g_autoptr (GPtrArray) told = muster_week_list_told (
      game, man, suit == MUSTER_ORDER_COURT ? MUSTER_EVENT_LADY_WON : MUSTER_EVENT_CLUB_JOINED);

    return told->len > 0;
  }

  return order->number > 0 ? week == order->number : week > 0;
}

gboolean
muster_condition_rank (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return compare ((int) man->rank, order->word,
                  muster_choice_lookup (muster_rank_terms, order->rank));
}

gboolean
muster_condition_cash (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return compare (man->cash, order->word, order->number);
}

gboolean
muster_condition_sl (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return compare (man->sl, order->word, order->number);
}

gboolean
muster_condition_wounded (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return man->damage > 0;
}

gboolean
muster_condition_at_front (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return muster_service_get_status (game, man) == MUSTER_STATUS_FRONT;
}
