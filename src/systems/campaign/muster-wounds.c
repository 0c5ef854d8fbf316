/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-wounds.h"

int
muster_wounds_inflict (MusterGame *game, const MusterSheet *man, int points)
{
  int lost = CLAMP (points, 0, MAX (muster_sheet_get_endurance (man) - 1, 0));
  MusterSheet *edited = MUSTER_EDIT (game, man);

  edited->damage += lost;
  edited->fresh_damage += lost;

  return lost;
}

static void
heal (MusterTurn *turn, const MusterSheet *man)
{
  int fresh = MIN (man->fresh_damage, man->damage);
  int healed = fresh * muster_ruleset_get_figure (turn->rules, "front", "first-healing") / 100 +
               MIN (man->damage - fresh, man->constitution);
  MusterSheet *edited = MUSTER_EDIT (turn->game, man);

  edited->damage -= healed;
  edited->fresh_damage = 0;
  if (healed > 0 && !man->is_npc)
    MUSTER_RECORD (turn->game, HEALED, .who = man->id, .number = healed);
}

void
muster_wounds_heal (MusterTurn *turn)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_active (turn->game);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (man->damage > 0 || man->fresh_damage > 0)
      heal (turn, man);
  }
}
