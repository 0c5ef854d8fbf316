/* SPDX-License-Identifier: MIT */

/* Paris 12 */

#include "config.h"

#include "muster-discipline-records.h"
#include "society-fixture.h"

typedef struct {
  MusterGame *game;
  const MusterSheet *accused;
  const MusterSheet *commissioner;
} Trial;

static void
trial_clear (Trial *self)
{
  g_object_unref (self->game);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Trial, trial_clear)

/* The start of April, for a man of SL 7 with 1000 crowns who was arrested in March. */
static Trial
trial_new (void)
{
  MusterGame *game = fixture_society_game ();
  Trial self = { game, society_man (game, "AdT", 7, 1000),
                 society_official (game, "JdV", 6, "commissioner") };

  fixture_house_rule (game, "rulings/social-levels/value", "0");
  society_give (game, self.commissioner, "arrest AdT for treason");
  fixture_run_months (game, 1);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_CIVIL_TRIAL_ROLL, NULL), ==, 0);

  return self;
}

static void
hold_trial (const Trial *self, int die)
{
  society_roll (self->game, self->accused, "civil-trial|", die);
  fixture_run_through (self->game, "civil-trials");
}

static int
get_exile (const Trial *self)
{
  return muster_standing_get (self->game, self->accused)->exile;
}

static void
test_p34 (void)
{
  for (int die = 1; die <= 3; die++) {
    g_auto (Trial) trial = trial_new ();

    hold_trial (&trial, die);

    g_assert_cmpint (trial.commissioner->sp, ==, die == 3 ? -4 : 0);
    g_assert_cmpint (society_has_cause (trial.game, trial.accused, trial.commissioner), ==,
                     die == 3);
    g_assert_cmpint (trial.accused->cash, ==, die == 2 ? 1000 - 350 : 1000);
    g_assert_cmpint (get_exile (&trial), ==, die == 1 ? 6 : 0);
  }
}

static void
test_p35 (void)
{
  for (int die = 3; die <= 4; die++) {
    g_auto (Trial) trial = trial_new ();

    society_set (trial.game, trial.accused, "title", "knight");
    society_set (trial.game, trial.commissioner, "favours", "8");
    society_give (trial.game, trial.commissioner, "use favour 8 against AdT at his trial");
    society_roll (trial.game, trial.accused, "pardon|", die);
    hold_trial (&trial, 2);

    g_assert_cmpint (society_get_total (trial.game, trial.accused, MUSTER_EVENT_CIVIL_TRIAL_ROLL),
                     ==, 0);
    g_assert_cmpint (trial.accused->fate, ==, die == 4 ? MUSTER_FATE_LIVING : MUSTER_FATE_DEAD);
    g_assert_cmpint (get_exile (&trial), ==, die == 4 ? 12 : 0);
  }
}

/* A Captain of SL 8, whom his colonel, JdV, has charged in March. */
static const MusterSheet *
charge (MusterGame *game)
{
  const MusterSheet *man = society_soldier (game, "AdT", 8, "RM", MUSTER_RANK_CAPTAIN);

  fixture_house_rule (game, "rulings/social-levels/value", "0");
  society_give (game, society_soldier (game, "JdV", 8, "RM", MUSTER_RANK_COLONEL), "charge AdT");
  fixture_run_months (game, 1);
  g_assert_nonnull (muster_discipline_get (game, man)->charges);

  return man;
}

static void
test_p36 (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = charge (game);

  society_set (game, man, "favours", "4");
  society_give (game, man, "use favour 4 for AdT at his trial");
  society_roll (game, man, "trial|", 3);
  fixture_run_through (game, "trials");

  g_assert_cmpint (society_get_total (game, man, MUSTER_EVENT_TRIAL_ROLL), ==, 5);
  g_assert_cmpstr (fixture_event (game, MUSTER_EVENT_VERDICT_DECISION, "AdT")->outcome, ==,
                   "acquit");
}

static void
test_judge_advocate (void)
{
  static const struct {
    const char *judge, *orders;
    int die;
    const char *verdict;
  } cases[] = {
    { "PdF", "acquit AdT", 1, "acquit" },
    { "PdF", "sentence AdT to a fine", 6, "fine" },
    { "PdF", "sentence AdT to dismissal", 6, "dismiss" },
    { "PdF", "sentence AdT to exile", 6, "acquit" },
    { "JdV", "sentence AdT to a fine", 6, "acquit" },
    { "AdT", "acquit AdT", 1, "fine" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = charge (game), *judge;

    society_soldier (game, "PdF", 8, NULL, MUSTER_RANK_BRIGADIER_GENERAL);
    judge = muster_sheet_lookup (game, cases[i].judge);
    fixture_move (game, judge, fixture_post (game, "judge-advocate"));
    society_give (game, judge, cases[i].orders);
    society_roll (game, man, "trial|", cases[i].die);
    fixture_run_through (game, "trials");

    g_assert_cmpstr (fixture_event (game, MUSTER_EVENT_VERDICT_DECISION, "AdT")->outcome, ==,
                     cases[i].verdict);
  }
}

static void
test_player_judges (void)
{
  static const struct {
    const char *orders, *answer;
    int exile, cash;
  } cases[] = {
    { "acquit AdT", NULL, 0, 1000 },
    { "sentence AdT to exile", NULL, 6, 1000 },
    { "sentence AdT to death", NULL, 12, 1000 },
    { "sentence AdT to exile", "acquit", 0, 1000 },
    { "Week 1: rest", NULL, 0, 1000 - 350 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (Trial) trial = trial_new ();

    society_give (trial.game, society_official (trial.game, "PdF", 12, "minister-of-state"),
                  cases[i].orders);
    if (cases[i].answer != NULL)
      fixture_answer (trial.game, "AdT|civil-verdict|", cases[i].answer);
    society_roll (trial.game, trial.accused, "pardon|", 5);
    hold_trial (&trial, 2);

    g_assert_cmpint (get_exile (&trial), ==, cases[i].exile);
    g_assert_cmpint (trial.accused->cash, ==, cases[i].cash);
  }
}

static void
test_word_of_justice (void)
{
  static const struct {
    gboolean is_player;
    const char *orders, *die;
    int word;
  } cases[] = {
    { TRUE, "speak for AdT", "1", 1 },
    { TRUE, "speak against AdT", "1", -1 },
    { FALSE, "speak for AdT", "6", 0 },
    { FALSE, "use favour 7 to have Justice speak for AdT", "6", 1 },
    { FALSE, "use favour 7 to have Justice speak for AdT", "5", 0 },
    { FALSE, "use favour 7 to have Justice speak against AdT", "6", -1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (Trial) trial = trial_new ();
    const MusterSheet *man = society_official (
      trial.game, "PdF", 8, cases[i].is_player ? "minister-of-justice" : "chancellor");

    society_set (trial.game, man, "favours", "7");
    society_give (trial.game, man, cases[i].orders);
    fixture_dice (trial.game, "minister-of-justice|power|for-AdT", cases[i].die);
    fixture_dice (trial.game, "minister-of-justice|power|against-AdT", cases[i].die);
    hold_trial (&trial, 4);

    g_assert_cmpint (society_get_total (trial.game, trial.accused, MUSTER_EVENT_CIVIL_TRIAL_ROLL),
                     ==, 4 + cases[i].word);
  }
}

static void
test_pardon_by_favour (void)
{
  g_auto (Trial) trial = trial_new ();

  society_set (trial.game, trial.accused, "favours", "9");
  society_give (trial.game, trial.accused, "use favour 9 for AdT's pardon");
  fixture_answer (trial.game, "AdT|civil-verdict|", "death");
  society_roll (trial.game, trial.accused, "pardon|", 4);
  hold_trial (&trial, 6);

  g_assert_cmpint (get_exile (&trial), ==, 12);
}

static void
test_fine_cannot_be_declined (void)
{
  g_auto (Trial) trial = trial_new ();

  fixture_set (trial.game, trial.accused, "cash", 100);
  hold_trial (&trial, 2);

  g_assert_cmpint (trial.accused->cash, ==, -250);
}

static void
test_accused_cannot_volunteer (void)
{
  g_auto (Trial) trial = trial_new ();

  society_give (trial.game, trial.accused, "volunteer for the Frontier");
  hold_trial (&trial, 3);

  g_assert_cmpstr (society_get_bar (trial.game, trial.accused), ==, "under-arrest");
}

static void
test_trial_waits (void)
{
  g_auto (Trial) trial = trial_new ();

  society_set (trial.game, trial.accused, "fate", "captive");
  fixture_run_months (trial.game, 1);
  g_assert_cmpint (fixture_count (trial.game, MUSTER_EVENT_CIVIL_TRIAL_ROLL, "AdT"), ==, 0);

  society_set (trial.game, trial.accused, "fate", "living");
  hold_trial (&trial, 3);
  g_assert_cmpint (fixture_count (trial.game, MUSTER_EVENT_CLEARED_OF_TREASON, "AdT"), ==, 1);
}

static void
test_limits_of_arrest (void)
{
  static const struct {
    const char *orders, *bar;
  } months[] = {
    { "arrest PdF for treason", "one-arrest" },
    { "arrest PdF for treason", "one-arrest" },
    { "arrest GdM for treason", "beyond-arrest" },
    { "arrest HdB for treason", "beyond-arrest" },
  };
  g_auto (Trial) trial = trial_new ();

  society_man (trial.game, "PdF", 5, 1000);
  society_official (trial.game, "GdM", 12, "minister-of-state");
  society_set (trial.game, society_man (trial.game, "HdB", 5, 1000), "fate", "captive");
  society_roll (trial.game, trial.accused, "civil-trial|", 2);
  for (gsize i = 0; i < G_N_ELEMENTS (months); i++) {
    society_give (trial.game, trial.commissioner, months[i].orders);
    fixture_run_months (trial.game, 1);
    g_assert_cmpstr (society_get_bar (trial.game, trial.commissioner), ==, months[i].bar);
    g_assert_cmpint (fixture_count (trial.game, MUSTER_EVENT_ARRESTED, NULL), ==, 1);
  }

  society_give (trial.game, trial.commissioner, "arrest PdF for treason");
  fixture_run_months (trial.game, 1);
  g_assert_cmpint (fixture_count (trial.game, MUSTER_EVENT_ARRESTED, "PdF"), ==, 1);
}

static void
test_npc_arrests (void)
{
  for (int die = 5; die <= 6; die++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *enemy = society_man (game, "JdV", 5, 1000);

    society_man (game, "AdT", 7, 1000);
    society_set (game, enemy, "favours", "7");
    society_give (game, enemy, "use favour 7 to have AdT arrested");
    fixture_dice (game, "commissioner|power|for-AdT", die == 6 ? "6" : "5");
    fixture_run_months (game, 1);

    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_ARRESTED, "AdT"), ==, die == 6);
    /* A.6 */
    g_assert_false (
      muster_event_is_visible_to (fixture_event (game, MUSTER_EVENT_FAVOUR_SPENT, "JdV"), "AdT"));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/society/trials/P34", test_p34);
  g_test_add_func ("/society/trials/P35", test_p35);
  g_test_add_func ("/society/trials/P36", test_p36);
  g_test_add_func ("/society/trials/judge-advocate", test_judge_advocate);
  g_test_add_func ("/society/trials/player-judges", test_player_judges);
  g_test_add_func ("/society/trials/word-of-justice", test_word_of_justice);
  g_test_add_func ("/society/trials/pardon-by-favour", test_pardon_by_favour);
  g_test_add_func ("/society/trials/fine-cannot-be-declined", test_fine_cannot_be_declined);
  g_test_add_func ("/society/trials/accused-cannot-volunteer", test_accused_cannot_volunteer);
  g_test_add_func ("/society/trials/trial-waits", test_trial_waits);
  g_test_add_func ("/society/trials/limits-of-arrest", test_limits_of_arrest);
  g_test_add_func ("/society/trials/npc-arrests", test_npc_arrests);

  return g_test_run ();
}
