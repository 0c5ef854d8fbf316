/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-commands.h"
#include "muster-opening.h"
#include "muster-publishing.h"
#include "muster-sample.h"

static gboolean
read_opening (const char *month,
              const char *number,
              const char *army,
              MusterOpening *opening,
              GError **error)
{
  int kind = army ? muster_choice_lookup (muster_army_kinds, army) : (int) opening->army;

  if (kind < 0)
    return muster_fail_usage (error, _ ("The army can be “seasonal” or “standing”, not “%s”"),
                              army);
  opening->army = kind;

  if (number != NULL &&
      (!muster_text_parse_int (number, &opening->first_number) || opening->first_number < 1 ||
       opening->first_number > MUSTER_MAX_GAZETTE_NUMBER))
    return muster_fail_usage (error, _ ("The gazette’s first number can be from 1 to %d"),
                              MUSTER_MAX_GAZETTE_NUMBER);

  return month == NULL || muster_option_parse_month (month, &opening->month, error);
}

static gboolean
run_new (MusterCall *call, GError **error)
{
  g_autoptr (MusterGame) game = NULL;
  g_autofree char *seed = NULL, *name = NULL, *month = NULL, *gazette = NULL, *number = NULL,
                  *army = NULL;
  MusterOpening opening = MUSTER_USUAL_OPENING;
  gboolean is_sample = FALSE;
  MusterSeed secret;
  const GOptionEntry options[] = {
    MUSTER_OPTION ("name", &name, N_ ("The game’s name"), N_ ("NAME")),
    MUSTER_OPTION ("month", &month, N_ ("The first month to be run"), "1630-03"),
    MUSTER_OPTION ("gazette", &gazette, N_ ("The gazette’s title"), N_ ("TITLE")),
    MUSTER_OPTION ("number", &number, N_ ("The gazette’s first number"), "N"),
    MUSTER_OPTION ("army", &army, N_ ("Brigades made each season, or fixed ones and a summer war"),
                   "seasonal|standing"),
    MUSTER_SWITCH ("sample", &is_sample, N_ ("Start from the sample game")),
    MUSTER_OPTION ("seed", &seed, N_ ("Make the dice repeatable, for tests and demonstrations"),
                   "N"),
    G_OPTION_ENTRY_NULL,
  };

  if (!muster_call_parse (call, options, error) ||
      !muster_option_parse_seed (seed, &secret, error) ||
      !read_opening (month, number, army, &opening, error))
    return FALSE;
  if (is_sample && (name || month || gazette || number || army))
    return muster_fail_usage (error,
                              _ ("The sample game has its own name, month, gazette and army"));
  if (!muster_call_check_new (call, error))
    return FALSE;

  opening.name = name;
  opening.gazette = gazette;

  if (is_sample)
    game =
      seed ? muster_game_new_sample_with_secret (&secret, error) : muster_game_new_sample (error);
  else
    game = muster_game_new_with_opening (&secret, &opening);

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
