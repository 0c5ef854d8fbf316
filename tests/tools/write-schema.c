/* SPDX-License-Identifier: MIT */

/* Prints what data/schemas/game.rng should hold, or given "scenario", scenario.rng. */

#include "config.h"

#include "muster-game-schema.h"

int
main (int argc, char **argv)
{
  g_autofree char *schema = argc > 1 && g_str_equal (argv[1], "scenario")
                              ? muster_scenario_schema_dup ()
                              : muster_game_schema_dup ();

  g_print ("%s", schema);

  return 0;
}
