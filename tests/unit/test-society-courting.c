/* SPDX-License-Identifier: MIT */

/* Paris 7: what happens at a lady's door. */

#include "config.h"

#include "muster-ladies.h"
#include "society-fixture.h"

static int
roll_for (MusterGame *game, const MusterLady *lady, const char *quality, int n_dice)
{
  MusterSeed seed =
    muster_game_get_seed (game, MUSTER_MONTH (1, G_DATE_JANUARY), MUSTER_AUDIENCE_GM, NULL);
  g_autofree char *key = g_strjoin ("|", lady->id, "lady", quality, NULL);
  MusterThrow throw = { n_dice, 6 };

  muster_dice_throw (&seed, key, &throw);

  return muster_throw_get_total (&throw);
}

/* A lady's dice cannot be scripted, so every lady of a large game is held against her own. */
static void
test_p19_dice (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  g_autoptr (GPtrArray) ladies = NULL;

  for (int i = 0; i < 40; i++) {
    g_autofree char *id = g_strdup_printf ("G%d", i);

    fixture_man (game, id, NULL, MUSTER_RANK_CIVILIAN);
  }

  ladies = muster_game_list_current (game, &muster_lady_type);
  g_assert_cmpuint (ladies->len, >=, 40);
  MUSTER_FOR_EACH (MusterLady, lady, ladies) {
    g_assert_cmpint (lady->sl, ==, roll_for (game, lady, "sl", 3));
    g_assert_cmpint (lady->is_beautiful, ==, roll_for (game, lady, "beautiful", 1) <= 2);
    g_assert_cmpint (lady->is_influential, ==, roll_for (game, lady, "influential", 1) <= 2);
    g_assert_cmpint (lady->is_wealthy, ==, roll_for (game, lady, "wealthy", 1) <= 2);
  }
}

static void
test_p19 (void)
{
  for (int die = 4; die <= 5; die++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = society_man (game, "AdT", 7, 1000);
    gboolean wins = die == 5;

    society_lady (game, "Roxanne", 11, LADY_BEAUTIFUL | LADY_WEALTHY, NULL);
    society_give (game, man, "Week 1: court Roxanne, spending 99");
    society_roll (game, man, "courting|1", die);
    society_run_weeks (game);

    g_assert_cmpint (man->cash, ==, 1000 - 33);
    g_assert_cmpstr (man->mistress, ==, wins ? "Roxanne" : NULL);
    g_assert_cmpstr (man->favours, ==, wins ? "4" : NULL);

    fixture_run_months (game, 1);
    g_assert_cmpint (man->cash, ==, 1000 - 33 - 14 + (wins ? 8 : 0));
    g_assert_cmpint (man->last_sp, ==, wins ? 2 : -2);
  }
}

static void
test_p20 (void)
{
  for (int die = 1; die <= 2; die++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = society_man (game, "AdT", 5, 1000);
    gboolean wins = die == 2;

    society_lady (game, "Roxanne", 8, LADY_PLAIN, NULL);
    society_give (game, man, "Week 1: court Roxanne, spending 80");
    society_roll (game, man, "courting|1", die);
    society_run_weeks (game);

    g_assert_cmpint (man->cash, ==, 1000 - 72);
    g_assert_cmpstr (man->mistress, ==, wins ? "Roxanne" : NULL);

    fixture_run_months (game, 1);
    g_assert_cmpint (man->cash, ==, 1000 - 72 - 10 - (wins ? 24 : 0));
    g_assert_cmpint (man->last_sp, ==, wins ? 1 : -2);
  }
}

static void
test_p21 (void)
{
  for (int withdraws = FALSE; withdraws <= TRUE; withdraws++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *a = society_man (game, "AdT", 7, 1000);
    const MusterSheet *b = society_man (game, "JdV", 4, 1000);
    const MusterLady *lady = society_lady (game, "Roxanne", 6, LADY_PLAIN, NULL);

    society_give (
      game, a, withdraws ? "Week 1: court Roxanne, withdraw if rivalled" : "Week 1: court Roxanne");
    society_give (game, b, "Week 1: court Roxanne");
    society_roll (game, b, "courting|1", 4);
    society_run_weeks (game);

    g_assert_cmpint (a->cash, ==, 1000 - 18);
    g_assert_cmpint (b->cash, ==, 1000 - 18);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_COURTING_ROLL, NULL), ==, withdraws);
    g_assert_cmpint (society_has_cause (game, a, b), ==, !withdraws);
    g_assert_cmpint (society_has_cause (game, b, a), ==, !withdraws);
    g_assert_cmpint (a->sp, ==, withdraws ? -3 : 0);
    g_assert_cmpstr (lady->lover, ==, withdraws ? "JdV" : NULL);
  }
}

static void
test_p22 (void)
{
  for (int die = 4; die <= 5; die++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *a = society_man (game, "AdT", 6, 1000);
    const MusterSheet *b = society_man (game, "JdV", 6, 1000);
    const MusterLady *lady = society_lady (game, "Roxanne", 6, LADY_PLAIN, b);

    society_give (game, a, "Week 1: court Roxanne");
    society_give (game, b, "Before the month: give my mistress 18 crowns");
    society_roll (game, a, "courting|1", 3);
    society_roll (game, a, "indiscretion|1", die);
    society_run_weeks (game);

    g_assert_cmpstr (lady->lover, ==, "JdV");
    g_assert_cmpint (b->cash, ==, 1000 - 18);
    g_assert_cmpint (society_has_cause (game, b, a), ==, die == 5);
    g_assert_false (society_has_cause (game, a, b));
  }
}

static void
test_roll_needed (void)
{
  /* From 7 below her to 4 above. */
  static const int needed[] = { 0, 6, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2 };

  for (int i = 0; i < (int) G_N_ELEMENTS (needed); i++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = society_man (game, "AdT", 3 + i, 1000);

    society_lady (game, "Roxanne", 10, LADY_PLAIN, NULL);
    society_give (game, man, "Week 1: court Roxanne");
    fixture_run_through (game, "week-1");

    if (needed[i] == 0)
      g_assert_cmpstr (society_get_bar (game, man), ==, "lady-too-high");
    else
      g_assert_cmpint (
        fixture_total (fixture_event (game, MUSTER_EVENT_COURTING_ROLL, "AdT")->target), ==,
        needed[i]);
  }
}

static void
test_natural_one_fails (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_man (game, "AdT", 12, 50);

  /* His purse runs to three gifts. */
  society_lady (game, "Roxanne", 4, LADY_PLAIN, NULL);
  society_give (game, man, "Week 1: court Roxanne, spending 500");
  society_roll (game, man, "courting|1", 1);
  society_run_weeks (game);

  g_assert_cmpint (society_get_total (game, man, MUSTER_EVENT_COURTING_ROLL), ==, 1 + 3);
  g_assert_cmpint (man->cash, ==, 2);
  g_assert_null (man->mistress);
}

static void
test_her_lover_is_with_her (void)
{
  for (int is_out = FALSE; is_out <= TRUE; is_out++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *caller = society_man (game, "AdT", 6, 1000);
    const MusterSheet *lover = society_member (game, "JdV", 6, "red-phillips");

    society_lady (game, "Roxanne", 6, LADY_PLAIN, lover);
    society_give (game, caller, "Week 1: court Roxanne, else rest");
    society_give (game, lover,
                  is_out ? "Week 1: visit my club with my mistress" : "Week 1: visit my mistress");
    society_run_weeks (game);

    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_COURTING_ROLL, NULL), ==, 0);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_RESTED, "AdT"), ==, 0);
    g_assert_cmpint (caller->cash, ==, is_out ? 1000 : 1000 - 18);
    g_assert_cmpint (society_has_cause (game, lover, caller), ==, !is_out);
  }
}

static void
test_won_from_a_man_at_the_front (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_man (game, "AdT", 6, 1000);
  const MusterSheet *absent = society_soldier (game, "JdV", 6, "GR", MUSTER_RANK_PRIVATE);
  const MusterLady *former = society_lady (game, "Sylvie", 6, LADY_PLAIN, man);
  const MusterLady *lady = society_lady (game, "Roxanne", 6, LADY_PLAIN, absent);

  society_give (game, man, "Week 1: court Roxanne");
  society_roll (game, man, "courting|1", 3);
  society_run_weeks (game);

  g_assert_cmpstr (lady->lover, ==, "AdT");
  g_assert_null (former->lover);
  g_assert_null (absent->mistress);
  g_assert_true (society_has_cause (game, absent, man));
}

static void
test_indiscretion_costs_his_mistress (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_man (game, "AdT", 6, 1000);

  society_lady (game, "Sylvie", 6, LADY_PLAIN, man);
  society_lady (game, "Roxanne", 6, LADY_PLAIN, NULL);
  society_give (game, man, "Week 1: court Roxanne\nWeek 2: court Roxanne");
  society_roll (game, man, "courting|1", 2);
  society_roll (game, man, "indiscretion|1", 5);
  society_roll (game, man, "courting|2", 2);
  society_run_weeks (game);

  g_assert_null (man->mistress);
  /* By the second week neither has a lover. */
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_INDISCRETION_ROLL, "AdT"), ==, 1);
}

static void
test_gifts_last_a_month (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *a = society_man (game, "AdT", 6, 1000);
  const MusterSheet *b = society_man (game, "JdV", 6, 1000);

  society_lady (game, "Roxanne", 6, LADY_PLAIN, b);
  society_give (game, b, "give my mistress 53 crowns");
  for (int month = 0; month < 2; month++) {
    society_give (game, a, "Week 1: court Roxanne");
    society_roll (game, a, "courting|1", 1);
    fixture_run_months (game, 1);

    g_assert_cmpint (society_get_total (game, a, MUSTER_EVENT_COURTING_ROLL), ==,
                     month == 0 ? 1 - 2 : 1);
  }
}

static void
test_rival_beaten (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *a = society_man (game, "AdT", 8, 1000);
  const MusterSheet *b = society_man (game, "JdV", 8, 1000);

  society_lady (game, "Roxanne", 6, LADY_PLAIN, NULL);
  society_give (game, a, "Week 1: court Roxanne");
  society_give (game, b, "Week 1: court Roxanne");
  fixture_run_months (game, 1);

  society_give (game, a, "Week 2: court Roxanne\nWeek 3: court Roxanne");
  society_give (game, b, "Week 4: court Roxanne");
  society_script_duel (game, a, b, 2, 3);
  society_roll (game, a, "courting|2", 1);
  society_roll (game, a, "courting|3", 1);
  society_roll (game, b, "courting|4", 1);

  fixture_run_through (game, "week-2");
  g_assert_cmpint (society_get_total (game, a, MUSTER_EVENT_COURTING_ROLL), ==, 1 + 1);
  society_run_weeks (game);
  g_assert_cmpint (society_get_total (game, a, MUSTER_EVENT_COURTING_ROLL), ==, 1);
  g_assert_cmpint (society_get_total (game, b, MUSTER_EVENT_COURTING_ROLL), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/society/courting/P19-dice", test_p19_dice);
  g_test_add_func ("/society/courting/P19", test_p19);
  g_test_add_func ("/society/courting/P20", test_p20);
  g_test_add_func ("/society/courting/P21", test_p21);
  g_test_add_func ("/society/courting/P22", test_p22);
  g_test_add_func ("/society/courting/roll-needed", test_roll_needed);
  g_test_add_func ("/society/courting/natural-one-fails", test_natural_one_fails);
  g_test_add_func ("/society/courting/her-lover-is-with-her", test_her_lover_is_with_her);
  g_test_add_func ("/society/courting/won-from-a-man-at-the-front",
                   test_won_from_a_man_at_the_front);
  g_test_add_func ("/society/courting/indiscretion-costs-his-mistress",
                   test_indiscretion_costs_his_mistress);
  g_test_add_func ("/society/courting/gifts-last-a-month", test_gifts_last_a_month);
  g_test_add_func ("/society/courting/rival-beaten", test_rival_beaten);

  return g_test_run ();
}
