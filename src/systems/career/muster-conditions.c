/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-conditions.h"

#include "muster-career-records.h"
#include "muster-service.h"

static gboolean
compare (int value, const char *comparison, int mark)
{
  if (muster_same (comparison, "above"))
    return value > mark;
  if (muster_same (comparison, "below"))
    return value < mark;

  return comparison ? value >= mark : value == mark;
}

gboolean
muster_condition_accepted (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  int week = muster_career_get (game, man)->joined_week;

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
