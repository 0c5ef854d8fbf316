/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-battle-report.h"
#include "muster-commands.h"
#include "muster-export-document.h"
#include "muster-output.h"
#include "muster-scenario.h"
#include "muster-terms.h"
#include "muster-trials.h"

#define PERCENT 100.0
#define HEX_DIGITS_IN_SEED 16

static void
add_json_side (JsonBuilder *json, const char *name, const MusterTrialLosses *side)
{
  static const char *const members[MUSTER_N_LOSSES] = { "dead", "wounded", "fit", "invalids",
                                                        "prisoners" };

  json_builder_set_member_name (json, name);
  json_builder_begin_object (json);
  muster_json_add_int (json, "men", side->men);
  muster_json_add_double (json, "lost", side->mean_lost);
  for (MusterLoss loss = 0; loss < MUSTER_N_LOSSES; loss++)
    muster_json_add_double (json, members[loss], side->mean_losses[loss]);
  json_builder_end_object (json);
}

static void
print_json (const MusterBattle *scenario, const MusterTrials *trials)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();

  json_builder_begin_object (json);
  muster_json_add_string (json, "system", scenario->system->id);
  muster_json_add_string (json, "name", scenario->head.name);
  muster_json_add_int (json, "trials", trials->n_trials);
  muster_json_add_int (json, "attacker_wins", trials->outcomes[MUSTER_OUTCOME_ATTACKER_WINS]);
  muster_json_add_int (json, "defender_wins", trials->outcomes[MUSTER_OUTCOME_DEFENDER_WINS]);
  muster_json_add_int (json, "draws", trials->outcomes[MUSTER_OUTCOME_DRAW]);
  muster_json_add_double (json, "rounds", trials->mean_rounds);
  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    add_json_side (json, muster_side_terms[side], &trials->sides[side]);
  json_builder_end_object (json);

  muster_json_print (json);
}

static char *
dup_count (const MusterTrials *trials, MusterOutcome outcome)
{
  /* Translators: a count, and the percentage that it is. */
  return g_strdup_printf (_ ("%1$d (%2$.1f%%)"), trials->outcomes[outcome],
                          PERCENT * trials->outcomes[outcome] / trials->n_trials);
}

static void
add_means (MusterColumns *columns, const char *label, double attacker, double defender)
{
  g_autofree char *first = g_strdup_printf ("%.0f", attacker);
  g_autofree char *second = g_strdup_printf ("%.0f", defender);

  muster_columns_add (columns, label, first, second, NULL);
}

static void
print_text (const MusterBattle *scenario, const MusterTrials *trials)
{
  const MusterTrialLosses *attacker = &trials->sides[MUSTER_SIDE_ATTACKER];
  const MusterTrialLosses *defender = &trials->sides[MUSTER_SIDE_DEFENDER];
  g_autoptr (MusterColumns) heading = muster_columns_new ();
  g_autoptr (MusterColumns) columns = muster_columns_new ();
  g_autofree char *attacker_wins = dup_count (trials, MUSTER_OUTCOME_ATTACKER_WINS);
  g_autofree char *defender_wins = dup_count (trials, MUSTER_OUTCOME_DEFENDER_WINS);
  g_autofree char *draws = dup_count (trials, MUSTER_OUTCOME_DRAW);
  g_autofree char *rounds = g_strdup_printf ("%.1f", trials->mean_rounds);
  g_autofree char *n_trials = g_strdup_printf ("%d", trials->n_trials);

  muster_columns_add (heading, muster_battle_system_get_title (scenario->system),
                      scenario->head.name, NULL);
  muster_columns_add (heading, _ ("Trials"), n_trials, NULL);
  muster_columns_add (heading, _ ("Draws"), draws, NULL);
  muster_columns_add (heading, _ ("Mean rounds"), rounds, NULL);
  muster_columns_print (heading);
  g_print ("\n");

  muster_columns_add (columns, "", muster_term_get_label ("attacker"),
                      muster_term_get_label ("defender"), NULL);
  muster_columns_add (columns, "", scenario->head.side_names[MUSTER_SIDE_ATTACKER],
                      scenario->head.side_names[MUSTER_SIDE_DEFENDER], NULL);
  muster_columns_add (columns, _ ("Wins"), attacker_wins, defender_wins, NULL);
  add_means (columns, _ ("Men"), attacker->men, defender->men);
  add_means (columns, _ ("Mean losses"), attacker->mean_lost, defender->mean_lost);
  for (MusterLoss loss = 0; loss < MUSTER_N_LOSSES; loss++)
    add_means (columns, muster_term_get_label (muster_loss_terms[loss]),
               attacker->mean_losses[loss], defender->mean_losses[loss]);
  muster_columns_print (columns);
}

static gboolean
write_report (MusterGame *game,
              const MusterBattle *scenario,
              const char *path,
              gboolean with_rolls,
              GError **error)
{
  g_autoptr (GFile) file = muster_file_new_for_argument (path);
  g_autoptr (MusterDocument) document = NULL;
  const MusterSavedBattle *saved = muster_saved_battle_add (game, scenario, error);

  if (saved == NULL || !muster_saved_battle_advance (game, saved, MUSTER_ADVANCE_END, error))
    return FALSE;

  document = muster_battle_report_build (game, saved);
  if (with_rolls)
    muster_battle_report_add_rolls (document, game, saved);

  return muster_document_export (document, file, MUSTER_PAPER_A4, NULL, error);
}

static gboolean
run_battle (MusterCall *call, GError **error)
{
  g_autofree char *seed = NULL, *count = NULL, *report = NULL, *digits = NULL;
  g_autoptr (MusterGame) game = NULL;
  g_autoptr (MusterBattle) scenario = NULL;
  g_autoptr (GFile) file = NULL;
  int n_trials = MUSTER_USUAL_TRIALS;
  gboolean as_json = FALSE, with_rolls = FALSE;
  MusterTrials trials;
  MusterSeed secret;
  /* clang-format off */
  const GOptionEntry options[] = {
    MUSTER_OPTION ("seed", &seed, N_("A number that makes the dice repeatable"), "N"),
    MUSTER_OPTION ("trials", &count, N_("How often to fight it; 1000 unless given"), "N"),
    MUSTER_OPTION ("report", &report, N_("Also write up one battle, as .pdf, .html or .txt"), N_("FILE")),
    MUSTER_SWITCH ("rolls", &with_rolls, N_("Put every roll in the report")),
    MUSTER_SWITCH ("json", &as_json, N_("Print JSON")),
    G_OPTION_ENTRY_NULL,
  };
  /* clang-format on */

  if (!muster_call_parse (call, options, error) ||
      !muster_option_parse_seed (seed, &secret, error) ||
      !muster_option_parse_number ("trials", count, 1, MUSTER_MAX_TRIALS, &n_trials, error))
    return FALSE;

  game = muster_game_new_with_secret (&secret);
  file = muster_file_new_for_argument (call->arguments[0]);
  scenario = muster_scenario_load (file, muster_game_get_rules (game), NULL, error);
  digits = g_strndup (secret.hex, HEX_DIGITS_IN_SEED);

  if (scenario == NULL ||
      (report != NULL && !write_report (game, scenario, report, with_rolls, error)) ||
      !muster_trials_run (scenario, g_ascii_strtoull (digits, NULL, 16), n_trials, &trials, NULL,
                          NULL, NULL, error))
    return FALSE;

  (as_json ? print_json : print_text) (scenario, &trials);

  return TRUE;
}

const MusterCommand muster_command_battle = {
  .name = "battle",
  .synopsis = N_ ("SCENARIO.xml"),
  .summary = N_ ("Fight a scenario many times, and count the outcomes"),
  .run = run_battle,
  .min_arguments = 1,
  .max_arguments = 1,
};
