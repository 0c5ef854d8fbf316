/* SPDX-License-Identifier: MIT */

#include "config.h"

/* An answer holds only while the facts that it was given on are the same. */

#include "config.h"

#include "fixture.h"
#include "muster-inputs.h"
#include "muster-play.h"
#include "muster-turn.h"
#include "saving.h"

#define GAMBLING "Character: A\nWeek 1: other: gamble at the tables"
#define AT_HOME "Character: A\nWeek 1: other: a quiet week at home"

static const MusterAnswer loss = { .choice = "tell-player",
                                   .crowns = -100,
                                   .text = "Lost at the tables." };

static const MusterEvent *
run_to_question (MusterGame *game)
{
  g_autoptr (GPtrArray) questions = NULL;

  g_assert_cmpint (muster_runner_run_month (game, MUSTER_DECISIONS_ASK, NULL), ==,
                   MUSTER_RUN_ASKING);
  questions = muster_runner_list_questions (game);
  g_assert_cmpuint (questions->len, ==, 1);

  return questions->pdata[0];
}

static void
finish_unasked (MusterGame *game)
{
  g_assert_cmpint (muster_runner_run_month (game, MUSTER_DECISIONS_ASK, NULL), ==, MUSTER_RUN_DONE);
}

/* A has lost 100 crowns at the tables, and the month is rewound. */
static MusterGame *
create_game (void)
{
  g_autoptr (MusterGame) game = fixture_game ();

  fixture_man (game, "A", NULL, MUSTER_RANK_CIVILIAN);
  g_assert_true (muster_game_give_orders (game, GAMBLING, NULL));
  g_assert_cmpint (muster_runner_answer (game, run_to_question (game), &loss, NULL), ==,
                   MUSTER_RUN_DONE);
  finish_unasked (game);
  g_assert_true (muster_runner_rewind (game, NULL));

  return saving_reopen (game);
}

static int
get_crowns (MusterGame *game)
{
  return fixture_event (game, MUSTER_EVENT_OTHER_DONE, "A")->crowns;
}

static void
test_same_facts (void)
{
  g_autoptr (MusterGame) game = create_game ();

  g_assert_true (muster_game_give_orders (game, GAMBLING "\nWeek 2: practise rapier", NULL));
  finish_unasked (game);
  g_assert_cmpint (get_crowns (game), ==, -100);
}

static void
test_other_facts_ask_again (void)
{
  g_autoptr (MusterGame) game = create_game ();
  const MusterEvent *question;

  g_assert_true (muster_game_give_orders (game, AT_HOME, NULL));
  question = run_to_question (game);
  g_assert_cmpstr (muster_answer_lookup_outdated (game, question)->text, ==, loss.text);

  muster_runner_answer (game, question, muster_answer_lookup_outdated (game, question), NULL);
  finish_unasked (game);
  g_assert_cmpint (get_crowns (game), ==, -100);
}

static void
test_other_facts_take_the_default (void)
{
  g_autoptr (MusterGame) game = create_game ();

  g_assert_true (muster_game_give_orders (game, AT_HOME, NULL));
  fixture_run_months (game, 1);
  g_assert_cmpint (get_crowns (game), ==, 0);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_STORY_TOLD, "A"), ==, 0);

  g_assert_true (muster_runner_rewind (game, NULL));
  g_assert_true (muster_game_give_orders (game, GAMBLING, NULL));
  finish_unasked (game);
  g_assert_cmpint (get_crowns (game), ==, -100);
}

static void
test_format_1 (void)
{
  g_autoptr (MusterGame) game = create_game ();
  g_autoptr (GRegex) newer = g_regex_new (" (question|proposed)=\"[^\"]*\"", 0, 0, NULL);
  g_autofree char *text = saving_write (game);
  g_autoptr (GString) old = g_string_new (NULL);
  g_autofree char *stripped = g_regex_replace_literal (newer, text, -1, 0, "", 0, NULL);
  g_autoptr (MusterGame) upgraded = NULL, saved = NULL;

  g_string_assign (old, stripped);
  g_assert_cmpuint (g_string_replace (old, "<muster version=\"2\"", "<muster version=\"1\"", 1), ==,
                    1);
  upgraded = saving_read (old->str, NULL);
  saved = saving_reopen (upgraded);

  finish_unasked (upgraded);
  g_assert_cmpint (get_crowns (upgraded), ==, -100);
  g_assert_true (muster_game_give_orders (saved, AT_HOME, NULL));
  run_to_question (saved);
}

static const char *
get_verdict (MusterGame *game, const char *charges, const char *by_dice)
{
  MusterTurn turn = muster_turn_start (game, NULL);
  const char *verdict;

  muster_game_begin_step (game, "trials");
  verdict =
    muster_turn_decide (&turn, MUSTER_ABOUT (VERDICT_DECISION, .who = "A", .other_text = charges),
                        "acquit fine imprison", by_dice)
      .choice;
  g_assert_true (muster_game_commit (game, NULL));

  return verdict;
}

static void
test_unspoken_facts_and_defaults (void)
{
  g_autoptr (MusterGame) game = fixture_game ();

  fixture_man (game, "A", NULL, MUSTER_RANK_CIVILIAN);
  fixture_answer (game, "A|verdict|", "imprison");
  g_assert_cmpstr (get_verdict (game, "spying", "fine"), ==, "imprison");
  g_assert_cmpstr (get_verdict (game, "spying embezzlement", "fine"), ==, "fine");
  g_assert_cmpstr (get_verdict (game, "spying", "acquit"), ==, "acquit");
  g_assert_cmpstr (get_verdict (game, "spying", "fine"), ==, "imprison");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/answers/same-facts", test_same_facts);
  g_test_add_func ("/answers/asked-again", test_other_facts_ask_again);
  g_test_add_func ("/answers/default", test_other_facts_take_the_default);
  g_test_add_func ("/answers/format-1", test_format_1);
  g_test_add_func ("/answers/unspoken-facts", test_unspoken_facts_and_defaults);

  return g_test_run ();
}
