/* SPDX-License-Identifier: MIT */

/* Prints what data/schemas/game.rng should hold. */

#include "config.h"

#include "muster-game-schema.h"

int
main (void)
{
  g_autofree char *schema = muster_game_schema_dup ();

  g_print ("%s", schema);

  return 0;
}
