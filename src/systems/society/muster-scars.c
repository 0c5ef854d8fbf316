/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-scars.h"

#include "muster-society.h"
#include "muster-tell.h"

/* What is below the floor already stays where it is. */
static int
lower (int value, int loss, int floor)
{
  return MAX (value - loss, MIN (value, floor));
}

static void
maim (MusterGame *game, const MusterSheet *man, const MusterTable *table, int row)
{
  int least = muster_society_get_figure (game, "honour", "least-ability");
  int endurance = muster_sheet_get_endurance (man);
  MusterSheet *sheet = MUSTER_EDIT (game, man);

  for (int weapon = 0; weapon < MUSTER_N_WEAPONS; weapon++)
    sheet->expertise[weapon] =
      lower (man->expertise[weapon], muster_table_get_int (table, row, "expertise"),
             muster_society_get_figure (game, "honour", "least-expertise"));
  sheet->strength = lower (man->strength, muster_table_get_int (table, row, "strength"), least);
  sheet->constitution =
    lower (man->constitution, muster_table_get_int (table, row, "constitution"), least);
  sheet->damage = MAX (muster_sheet_get_max_endurance (man) - endurance, 0);
}

void
muster_scars_roll (MusterTurn *turn, const MusterSheet *man, const char *which)
{
  MusterGame *game = turn->game;
  const MusterTable *table = muster_ruleset_get_table (turn->rules, "lasting-wounds");
  const MusterStanding *standing = muster_standing_get (game, man);
  MusterBands bands = muster_bands_from_table (table);
  MusterRollResult result =
    muster_turn_roll (turn, MUSTER_ABOUT (SCAR_ROLL, .who = man->id, .which = which),
                      &(MusterRoll){ 2, .bands = &bands });

  maim (game, man, table, muster_table_row_for (table, result.total));
  if (muster_same (result.outcome, "heals-clean"))
    return;

  MUSTER_EDIT (game, standing)->scars =
    muster_game_intern_take (game, muster_words_append (standing->scars, result.outcome));
  MUSTER_TELL (game, SCARRED, .who = man->id, .what = result.outcome);
}

int
muster_scars_get_sp (MusterGame *game, const MusterSheet *man)
{
  return muster_words_contain (muster_standing_get (game, man)->scars, "handsome-scar")
           ? muster_society_get_figure (game, "honour", "scar-sp")
           : 0;
}
