/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-wounds.h"

#include "muster-front-records.h"

int
muster_wounds_inflict (MusterGame *game, const MusterSheet *man, int points)
{
  int lost = CLAMP (points, 0, MAX (muster_sheet_get_endurance (man) - 1, 0));

  MUSTER_EDIT (game, man)->damage += lost;
  MUSTER_EDIT (game, muster_front_service_get (game, man))->fresh_damage += lost;

  return lost;
}

static void
heal (MusterTurn *turn, const MusterSheet *man)
{
  const MusterFrontService *service = muster_front_service_get (turn->game, man);
  int fresh = MIN (service->fresh_damage, man->damage);
  int healed = fresh * muster_ruleset_get_figure (turn->rules, "front", "first-healing") / 100 +
               MIN (man->damage - fresh, man->constitution);

  MUSTER_EDIT (turn->game, man)->damage -= healed;
  MUSTER_EDIT (turn->game, service)->fresh_damage = 0;
  if (healed > 0 && !man->is_npc)
    MUSTER_TELL (turn->game, HEALED, .who = man->id, .number = healed);
}

void
muster_wounds_heal (MusterTurn *turn)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_active (turn->game);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (man->damage > 0 || muster_front_service_get (turn->game, man)->fresh_damage > 0)
      heal (turn, man);
  }
}
