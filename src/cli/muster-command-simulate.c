/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-commands.h"
#include "muster-simulate.h"

static gboolean
run_simulate (MusterCall *call, GError **error)
{
  g_autoptr (MusterGame) game = NULL;
  g_autofree char *players = NULL;
  g_autofree char *months = NULL;
  g_autofree char *seed = NULL;
  int n_players = 0, n_months = 0;
  MusterSeed secret;
  const GOptionEntry options[] = {
    MUSTER_OPTION ("players", &players, N_ ("How many players there are"), "N"),
    MUSTER_OPTION ("months", &months, N_ ("How many months they play"), "N"),
    MUSTER_OPTION ("seed", &seed, N_ ("Make the dice repeatable, for tests and demonstrations"),
                   "N"),
    G_OPTION_ENTRY_NULL,
  };

  if (!muster_call_parse (call, options, error) ||
      !muster_option_require ("players", players, error) ||
      !muster_option_require ("months", months, error) ||
      !muster_option_parse_number ("players", players, 0, MUSTER_MAX_LIVING_PLAYERS, &n_players,
                                   error) ||
      !muster_option_parse_number ("months", months, 0, MUSTER_MAX_MONTHS_AT_ONCE, &n_months,
                                   error) ||
      !muster_option_parse_seed (seed, &secret, error) || !muster_call_check_new (call, error))
    return FALSE;

  game = muster_game_new_with_secret (&secret);

  return muster_simulate (game, n_players, n_months, NULL, error) &&
         muster_call_save_new (call, game, error);
}

const MusterCommand muster_command_simulate = {
  .name = "simulate",
  .synopsis = N_ ("FILE --players N --months N"),
  .summary = N_ ("Make a new game, played by generated orders"),
  .run = run_simulate,
  .min_arguments = 1,
  .max_arguments = 1,
};
