/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-other.h"
#include "saving.h"

static MusterGame *
start_game (const char *orders)
{
  MusterGame *game = fixture_peaceful_game ();

  fixture_man (game, "AH", NULL, MUSTER_RANK_CIVILIAN);
  fixture_man (game, "PV", NULL, MUSTER_RANK_CIVILIAN);
  fixture_give (game, orders);

  return game;
}

/* The question at which the month stops, or NULL if it runs to its end. */
static const MusterEvent *
run_to_question (MusterGame *game)
{
  g_autoptr (GPtrArray) questions = NULL;

  while (muster_runner_run_month (game, MUSTER_DECISIONS_ASK, NULL) == MUSTER_RUN_ASKING) {
    g_clear_pointer (&questions, g_ptr_array_unref);
    questions = muster_runner_list_questions (game);
    if (((const MusterEvent *) questions->pdata[0])->kind == MUSTER_EVENT_OTHER_ASKED)
      return questions->pdata[0];

    muster_runner_accept_defaults (game, NULL);
  }

  return NULL;
}

static void
answer (MusterGame *game, const MusterEvent *question, MusterAnswer given)
{
  given.choice = "tell-player";
  g_assert_cmpint (muster_runner_answer (game, question, &given, NULL), ==, MUSTER_RUN_DONE);
}

static void
test_dice (void)
{
  g_autoptr (MusterGame) game = start_game ("Character: AH\nWeek 1: other: race the mail coach");
  const MusterEvent *question = run_to_question (game);
  MusterThrow seen = muster_other_peek (game, question, 3, 20);
  g_autofree char *faces = muster_throw_to_string (&seen);
  const MusterEvent *roll;

  answer (game, question, (MusterAnswer){ .n_dice = 3, .sides = 20 });
  g_assert_null (run_to_question (game));
  roll = fixture_event (game, MUSTER_EVENT_OTHER_ROLL, "AH");
  g_assert_cmpstr (roll->dice, ==, faces);
  g_assert_cmpint (roll->sides, ==, 20);

  /* Once the month is over, the card still shows the dice that count. */
  muster_runner_overrule (game, roll, &(MusterThrow){ 3, 20, { 20, 20, 19 } }, NULL);
  seen = muster_other_peek (game, question, 3, 20);
  g_assert_cmpint (muster_throw_get_total (&seen), ==, 59);
}

static void
assert_wager (MusterGame *game, int crowns)
{
  g_assert_cmpint (muster_sheet_lookup (game, "AH")->cash, ==, 1000 + crowns);
  g_assert_cmpint (muster_sheet_lookup (game, "PV")->cash, ==, 1000 - crowns);
}

static void
test_second_man (void)
{
  g_autoptr (MusterGame) game = start_game ("Character: AH\nWeek 1: other: wager with Porthos");
  g_autoptr (MusterGame) reopened = NULL;
  const MusterEvent *question = run_to_question (game);

  answer (
    game, question,
    (MusterAnswer){
      .crowns = 30, .other = "PV", .other_crowns = -30, .other_sp = -1, .n_dice = 2, .sides = 6 });
  reopened = saving_reopen (game);
  muster_runner_run_step (game, MUSTER_DECISIONS_ASK, NULL);
  assert_wager (game, 30);
  g_assert_cmpint (muster_sheet_lookup (game, "PV")->sp, ==, -1);

  g_assert_cmpint (muster_runner_run_step (reopened, MUSTER_DECISIONS_ASK, NULL), ==,
                   MUSTER_RUN_DONE);
  assert_wager (reopened, 30);
  g_assert_cmpstr (fixture_event (reopened, MUSTER_EVENT_OTHER_ROLL, "AH")->dice, ==,
                   fixture_event (game, MUSTER_EVENT_OTHER_ROLL, "AH")->dice);

  muster_game_undo (game);
  assert_wager (game, 0);
  muster_game_undo (game);
  g_assert_null (muster_answer_lookup (game, question));
}

static void
test_ditto (void)
{
  g_autoptr (MusterGame) game =
    start_game ("Character: AH\nWeek 1: other: write verse\nWeek 2: ditto\nWeek 3: other: pray");
  g_autoptr (MusterGame) reopened = NULL;
  const MusterEvent *question = run_to_question (game);

  g_assert_null (muster_other_recall (game, question));
  answer (game, question, (MusterAnswer){ .crowns = -5, .sp = 1, .text = "It scans" });

  question = run_to_question (game);
  g_assert_cmpint (question->number, ==, 3);
  g_assert_null (muster_other_recall (game, question));
  g_assert_cmpint (muster_sheet_lookup (game, "AH")->cash, ==, 990);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_STORY_TOLD, "AH"), ==, 1);

  /* Another month asks again, with the answer ready. */
  fixture_run_months (game, 1);
  reopened = saving_reopen (game);
  fixture_give (reopened, "Character: AH\nWeek 4: other: Write Verse");
  question = run_to_question (reopened);
  g_assert_cmpint (muster_other_recall (reopened, question)->crowns, ==, -5);
  muster_runner_accept_defaults (reopened, NULL);
  g_assert_cmpint (fixture_event (reopened, MUSTER_EVENT_OTHER_DONE, "AH")->sp, ==, 1);
}

static void
test_ditto_with_dice (void)
{
  g_autoptr (MusterGame) game = start_game ("Character: AH\nWeek 1: other: hunt\nWeek 2: ditto");
  const MusterEvent *question;

  answer (game, run_to_question (game), (MusterAnswer){ .sp = 2, .n_dice = 1, .sides = 6 });
  question = run_to_question (game);
  g_assert_cmpint (question->number, ==, 2);
  g_assert_cmpint (muster_other_recall (game, question)->n_dice, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/other/dice", test_dice);
  g_test_add_func ("/other/second-man", test_second_man);
  g_test_add_func ("/other/ditto", test_ditto);
  g_test_add_func ("/other/ditto-with-dice", test_ditto_with_dice);

  return g_test_run ();
}
