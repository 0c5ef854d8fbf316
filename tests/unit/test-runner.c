/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"

/* Every roll of @month but those of @except, as "key=dice" lines. */
static char *
dup_rolls (MusterGame *game, MusterMonth month, const char *except)
{
  g_autoptr (GPtrArray) events = muster_journal_list_month (muster_game_get_journal (game), month);
  GString *rolls = g_string_new (NULL);

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    g_autofree char *key = muster_event_dup_key (event);

    if (muster_event_is_roll (event) && !muster_same (event->who, except))
      g_string_append_printf (rolls, "%s=%s\n", key, event->dice);
  }

  return g_string_free (rolls, FALSE);
}

static void
test_correction_keeps_other_dice (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "A", "PM", MUSTER_RANK_PRIVATE);
  MusterMonth month = muster_game_get_month (game);
  g_autofree char *before = NULL, *after = NULL;

  fixture_man (game, "B", "PM", MUSTER_RANK_CAPTAIN);
  fixture_dice (game, "A|death|", "1 2");
  fixture_run_months (game, 1);
  before = dup_rolls (game, month, "A");
  g_assert_nonnull (strstr (before, "B|death|"));

  g_assert_true (muster_runner_rewind (game, NULL));
  g_assert_cmpint (muster_game_get_month (game), ==, month);
  fixture_order (game, man, DEATH_DIE, .number = 2);
  fixture_run_months (game, 1);
  after = dup_rolls (game, month, "A");

  g_assert_cmpint (man->fate, ==, MUSTER_FATE_DEAD);
  g_assert_cmpstr (before, ==, after);
  g_assert_nonnull (muster_game_get_log (game)->replaced);
}

static void
test_overrule (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "A", "GR", MUSTER_RANK_PRIVATE);
  MusterMonth month = muster_game_get_month (game);
  g_autoptr (GError) error = NULL;
  const MusterEvent *roll;
  const char *natural;

  fixture_run_months (game, 1);
  roll = fixture_event (game, MUSTER_EVENT_DEATH_ROLL, "A");
  natural = roll->dice;

  g_assert_cmpint (muster_runner_overrule (game, roll, &(MusterThrow){ 2, 6, { 7, 1 } }, &error),
                   ==, MUSTER_RUN_FAILED);
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID);

  g_assert_cmpint (muster_runner_overrule (game, roll, &(MusterThrow){ 2, 6, { 1, 1 } }, NULL), ==,
                   MUSTER_RUN_DONE);
  g_assert_cmpint (man->fate, ==, MUSTER_FATE_LIVING);
  g_assert_cmpint (muster_runner_overrule (game, roll, &(MusterThrow){ 2, 6, { 6, 6 } }, NULL), ==,
                   MUSTER_RUN_DONE);
  g_assert_cmpint (man->fate, ==, MUSTER_FATE_DEAD);
  g_assert_true (fixture_event (game, MUSTER_EVENT_DEATH_ROLL, "A")->overruled);
  g_assert_cmpint (muster_game_get_month (game), ==, month + 1);

  g_assert_true (muster_game_undo (game));
  g_assert_cmpint (man->fate, ==, MUSTER_FATE_LIVING);

  muster_runner_overrule (game, roll, NULL, NULL);
  fixture_run_through (game, "fates");
  roll = fixture_event (game, MUSTER_EVENT_DEATH_ROLL, "A");
  while (roll->month != month && muster_runner_step_back (game, NULL))
    roll = fixture_event (game, MUSTER_EVENT_DEATH_ROLL, "A");
  g_assert_cmpstr (roll->dice, ==, natural);
  g_assert_false (roll->overruled);
}

static void
test_decisions_stop_the_step (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "A", "KM", MUSTER_RANK_COLONEL);
  g_autoptr (GPtrArray) questions = NULL;

  fixture_order (game, man, DEATH_DIE, .number = 2);
  fixture_dice (game, "A|death|", "1 1");
  fixture_dice (game, "A|casualty|", "6");

  g_assert_cmpint (muster_runner_run_month (game, MUSTER_DECISIONS_ASK, NULL), ==,
                   MUSTER_RUN_ASKING);
  g_assert_cmpstr (muster_runner_get_next_step (game)->id, ==, "fates");
  g_assert_cmpint (man->damage, ==, 0);

  questions = muster_runner_list_questions (game);
  g_assert_cmpuint (questions->len, ==, 1);
  g_assert_cmpint (
    muster_runner_answer (game, questions->pdata[0], &(MusterAnswer){ .choice = "fly" }, NULL), ==,
    MUSTER_RUN_FAILED);
  muster_runner_answer (game, questions->pdata[0], &(MusterAnswer){ .choice = "strength" }, NULL);
  g_assert_cmpint (muster_runner_run_month (game, MUSTER_DECISIONS_ASK, NULL), ==, MUSTER_RUN_DONE);
  g_assert_cmpint (man->strength, ==, 9);

  muster_runner_answer (game, fixture_event (game, MUSTER_EVENT_SERIOUS_WOUND_DECISION, "A"),
                        &(MusterAnswer){ .choice = "none" }, NULL);
  g_assert_cmpint (man->strength, ==, 10);
}

static void
test_stale_overrule_is_asked_about (void)
{
  g_autoptr (MusterGame) game = fixture_game ();

  fixture_dice (game, "KM|battle-result|", "1 1");

  g_assert_cmpint (muster_runner_run_month (game, MUSTER_DECISIONS_ASK, NULL), ==,
                   MUSTER_RUN_ASKING);
  g_assert_cmpint (muster_runner_accept_defaults (game, NULL), ==, MUSTER_RUN_DONE);
  g_assert_false (fixture_event (game, MUSTER_EVENT_BATTLE_RESULT_ROLL, "KM")->overruled);
}

static void
test_edits_are_applied_again (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "A", "PM", MUSTER_RANK_PRIVATE);
  g_auto (GStrv) waiting = NULL;
  g_autoptr (GPtrArray) notes = NULL;
  int cash;

  fixture_dice (game, "A|death|", "1 1");
  fixture_run_months (game, 1);
  cash = man->cash;
  fixture_set (game, man, "cash", cash + 77);
  fixture_move (game, fixture_unit (game, "RM"), fixture_unit (game, "brigade-1"));
  g_assert_true (muster_note_add (game, man, "Owes me a letter", NULL));

  g_assert_true (muster_runner_rewind (game, NULL));
  waiting = muster_runner_list_waiting (game);
  notes = muster_note_list (game, man);
  g_assert_cmpuint (g_strv_length (waiting), ==, 2);
  g_assert_cmpuint (notes->len, ==, 1);
  g_assert_cmpint (man->cash, ==, 1000);
  g_assert_null (fixture_unit (game, "RM")->brigade[MUSTER_SEASON_THIS]);

  fixture_set (game, man, "cash", 1005);
  fixture_run_months (game, 1);
  g_assert_cmpint (man->cash, ==, cash + 77 + 5);
  g_assert_cmpstr (fixture_unit (game, "RM")->brigade[MUSTER_SEASON_THIS], ==, "brigade-1");
  g_assert_true (muster_game_check_journal (game, NULL));
}

static void
test_edits_that_no_longer_fit_are_listed (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "A", "GR", MUSTER_RANK_PRIVATE);

  fixture_dice (game, "A|death|", "1 1");
  fixture_run_months (game, 1);
  fixture_move (game, man, fixture_post (game, "GR-adjutant"));

  muster_runner_overrule (game, fixture_event (game, MUSTER_EVENT_DEATH_ROLL, "A"),
                          &(MusterThrow){ 2, 6, { 6, 6 } }, NULL);

  g_assert_null (man->post);
  g_assert_true (fixture_holder (game, "GR-adjutant")->is_npc);
  g_assert_cmpstr (fixture_event (game, MUSTER_EVENT_SHEET_EDIT_DROPPED, "A")->what, ==, "post");
}

static void
test_two_months_can_be_rewound (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  MusterMonth first = muster_game_get_month (game);

  g_assert_false (muster_runner_rewind (game, NULL));

  fixture_run_months (game, 2);
  fixture_run_through (game, "results");
  g_assert_true (muster_runner_rewind (game, NULL));
  g_assert_cmpint (muster_game_get_month (game), ==, first + 2);
  g_assert_true (muster_runner_rewind (game, NULL));
  g_assert_cmpint (muster_game_get_month (game), ==, first + 1);
  g_assert_false (muster_runner_rewind (game, NULL));
  g_assert_false (
    muster_runner_can_change (game, fixture_event (game, MUSTER_EVENT_BATTLE_RESULT_ROLL, "KM")));
}

/* With no players, nobody in Paris has anything to do, and the first news is from the front. */
static void
test_quiet_steps_are_passed (void)
{
  g_autoptr (MusterGame) game = fixture_game ();

  g_assert_cmpint (muster_runner_run_to_news (game, NULL), ==, MUSTER_RUN_DONE);
  g_assert_cmpstr (muster_game_get_state (game)->step, ==, "results");

  g_assert_true (muster_runner_back_to_news (game, NULL));
  g_assert_null (muster_game_get_state (game)->step);

  muster_game_undo (game);
  g_assert_cmpstr (muster_game_get_state (game)->step, ==, "results");
  muster_game_undo (game);
  g_assert_null (muster_game_get_state (game)->step);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/runner/correction-keeps-other-dice", test_correction_keeps_other_dice);
  g_test_add_func ("/runner/overrule", test_overrule);
  g_test_add_func ("/runner/decisions", test_decisions_stop_the_step);
  g_test_add_func ("/runner/stale-overrule", test_stale_overrule_is_asked_about);
  g_test_add_func ("/runner/edits-applied-again", test_edits_are_applied_again);
  g_test_add_func ("/runner/edits-dropped", test_edits_that_no_longer_fit_are_listed);
  g_test_add_func ("/runner/two-months", test_two_months_can_be_rewound);
  g_test_add_func ("/runner/quiet-steps", test_quiet_steps_are_passed);

  return g_test_run ();
}
