/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-battle-result.h"
#include "muster-event-text.h"
#include "muster-house-rules-file.h"
#include "muster-house-rules.h"
#include "muster-report.h"
#include "muster-rules-trial.h"
#include "muster-writers.h"

static gboolean
read_text (MusterGame *game, const char *text, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);

  return muster_house_rules_read (game, stream, "ours.xml", error);
}

static void
test_added_row_is_played (void)
{
  g_autoptr (MusterGame) game = fixture_game ();

  g_assert_false (muster_house_rules_add_row (game, "battle-result", "10", NULL));
  g_assert_false (muster_house_rules_add_row (game, "battle-result", "ten", NULL));
  g_assert_false (muster_house_rules_add_row (game, "medals", "7", NULL));

  g_assert_true (muster_house_rules_add_row (game, "battle-result", "12", NULL));
  fixture_house_rule (game, "battle-result/12/1", "1");
  g_assert_cmpint (muster_front_look_up_result (muster_game_get_rules (game), 11, 1), ==, 3);
  g_assert_cmpint (muster_front_look_up_result (muster_game_get_rules (game), 12, 1), ==, 1);
  g_assert_cmpint (muster_front_look_up_result (muster_game_get_rules (game), 12, 2), ==, 3);
  g_assert_true (muster_game_check (game, NULL));

  g_assert_true (muster_house_rules_reset (game, "battle-result", "12", NULL));
  g_assert_cmpint (muster_front_look_up_result (muster_game_get_rules (game), 12, 1), ==, 3);
}

static void
test_journal_tells_of_it (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autofree char *text = NULL;

  fixture_house_rule (game, "medals/WX/pension", "30");
  text = muster_event_dup_text (game, fixture_event (game, MUSTER_EVENT_HOUSE_RULE_SET, NULL));

  g_assert_cmpstr (text, ==, "House rule. Medals, best first (War Cross, Pension): 30.");
}

static void
test_file_replaces_the_rules (void)
{
  g_autoptr (MusterGame) from = fixture_game ();
  g_autoptr (MusterGame) to = fixture_game ();
  g_autoptr (GBytes) written = NULL, again = NULL;
  g_autoptr (GInputStream) stream = NULL;

  g_assert_true (muster_house_rules_add_row (from, "loot-events", "7", NULL));
  fixture_house_rule (to, "front/death-cap/value", "11");
  written = muster_house_rules_write (from);
  stream = g_memory_input_stream_new_from_bytes (written);

  g_assert_true (muster_house_rules_read (to, stream, "ours.xml", NULL));
  again = muster_house_rules_write (to);
  g_assert_true (g_bytes_equal (written, again));
}

static void
test_bad_file_changes_nothing (void)
{
#define GOOD "<house-rules version='1'>\n<house-rule id='front/death-cap/value' value='9'/>\n"
  static const char *const cases[][2] = {
    { GOOD "<house-rule id='battle-result/1/1' value='7'/></house-rules>",
      "ours.xml, line 3: This cell takes*1 to 6*" },
    { GOOD "<house-rule id='nothing/1/1' value='7'/></house-rules>",
      "ours.xml, line 3: *nothing/1/1*" },
    { GOOD "<house-rule id='front/death-cap/value' value='8'/></house-rules>", "*line 3: *twice*" },
    { GOOD "<house-rule id='battle-result/011/1' value='1'/></house-rules>", "*line 3: *no cell*" },
    { GOOD, "*damaged*" },
    { "<house-rules version='99'/>", "*later version*" },
    { "<muster/>", "*not a file of house rules*" },
  };
#undef GOOD
  g_autoptr (MusterGame) game = fixture_game ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_false (read_text (game, cases[i][0], &error));
    if (!g_pattern_match_simple (cases[i][1], error->message))
      g_test_fail_printf ("%s", error->message);
    g_assert_cmpint (muster_ruleset_get_figure (muster_game_get_rules (game), "front", "death-cap"),
                     ==, 12);
  }
}

static void
test_booklet_stars_changes (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (MusterDocument) document = NULL;
  g_autofree char *text = NULL;

  fixture_house_rule (game, "medals/WX/pension", "4321");
  document =
    muster_report_build (game, muster_report_lookup_kind ("rules"), NULL, MUSTER_MONTH_NONE, NULL);
  text = muster_document_to_text (document);

  g_assert_nonnull (strstr (text, "4321*"));
  g_assert_nonnull (strstr (text, "Section 4.7.5"));
}

static void
test_trial (void)
{
  MusterSeed secret = muster_secret_from_number (1);
  g_autoptr (MusterGame) game = muster_game_new_with_secret (&secret);
  MusterRulesTrial trial = { .n_players = 20, .n_years = 1, .n_games = 1 };

  g_assert_true (muster_rules_trial_run (&trial, game, NULL, NULL, NULL, NULL));
  for (int i = 0; i < MUSTER_N_MEASURES; i++)
    g_assert_cmpfloat (trial.house[i][0], ==, trial.built_in[i][0]);

  fixture_house_rule (game, "front/death-cap/value", "3");
  g_assert_true (muster_rules_trial_run (&trial, game, NULL, NULL, NULL, NULL));
  g_assert_cmpfloat (trial.house[MUSTER_MEASURE_DEATHS][0], >,
                     trial.built_in[MUSTER_MEASURE_DEATHS][0]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/house-rules/added-row", test_added_row_is_played);
  g_test_add_func ("/house-rules/journal", test_journal_tells_of_it);
  g_test_add_func ("/house-rules/file", test_file_replaces_the_rules);
  g_test_add_func ("/house-rules/bad-file", test_bad_file_changes_nothing);
  g_test_add_func ("/house-rules/booklet", test_booklet_stars_changes);
  g_test_add_func ("/house-rules/trial", test_trial);

  return g_test_run ();
}
