/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-commands.h"
#include "muster-sample.h"

static gboolean
run_new (MusterCall *call, GError **error)
{
  g_autoptr (MusterGame) game = NULL;
  g_autofree char *seed = NULL;
  gboolean is_sample = FALSE;
  MusterSeed secret;
  const GOptionEntry options[] = {
    MUSTER_SWITCH ("sample", &is_sample, N_ ("Start from the sample game")),
    MUSTER_OPTION ("seed", &seed, N_ ("Make the dice repeatable, for tests and demonstrations"),
                   "N"),
    G_OPTION_ENTRY_NULL,
  };

  if (!muster_call_parse (call, options, error) ||
      !muster_option_parse_seed (seed, &secret, error) || !muster_call_check_new (call, error))
    return FALSE;

  if (is_sample)
    game =
      seed ? muster_game_new_sample_with_secret (&secret, error) : muster_game_new_sample (error);
  else
    game = muster_game_new_with_secret (&secret);

  return game != NULL && muster_call_save_new (call, game, error);
}

const MusterCommand muster_command_new = {
  .name = "new",
  .synopsis = N_ ("FILE"),
  .summary = N_ ("Start a game in a new file"),
  .run = run_new,
  .min_arguments = 1,
  .max_arguments = 1,
};
