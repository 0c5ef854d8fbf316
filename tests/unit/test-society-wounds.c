/* SPDX-License-Identifier: MIT */

/* Paris 14 */

#include "config.h"

#include "society-fixture.h"

/* He has 120 less @damage, and yields after losing 60 more. */
static const MusterSheet *
lose_duel (MusterGame *game, int damage, const char *dice)
{
  const MusterSheet *winner = society_man (game, "JdV", 8, 1000);
  const MusterSheet *man = society_man (game, "AdT", 8, 1000);

  fixture_set (game, man, "strength", 12);
  fixture_set (game, man, "damage", damage);
  society_give (game, man, "surrender below 40 points");
  society_script_duel (game, winner, man, 2, 3);
  fixture_dice (game, "AdT|lasting-wound|2-JdV", dice);
  society_run_weeks (game);

  return man;
}

static void
test_p40 (void)
{
  for (int left = 30; left <= 31; left++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = lose_duel (game, 60 - left, "2 2");

    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_SCAR_ROLL, NULL), ==, left == 30);
    g_assert_cmpint (man->strength, ==, left == 30 ? 11 : 12);
    g_assert_cmpint (muster_sheet_get_endurance (man), ==, left);
    g_assert_cmpint (muster_sheet_get_max_endurance (man), ==, left == 30 ? 110 : 120);
  }
}

static void
test_duel_scars_switched_off (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();

  fixture_house_rule (game, "rulings/duel-scars/value", "0");
  g_assert_cmpint (lose_duel (game, 30, "2 2")->strength, ==, 12);
}

/* A casualty roll of 6, and then @dice. */
static void
be_wounded (MusterGame *game, const char *dice)
{
  fixture_dice (game, "AdT|death|", "6 6");
  fixture_dice (game, "AdT|casualty|", "6");
  fixture_dice (game, "AdT|lasting-wound|", dice);
  /* At this result a colonel's 12 is a wound, and not his death. */
  fixture_result (game, "GR", 1);
  fixture_run_through (game, "fates");
}

static void
test_p41 (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_soldier (game, "AdT", 8, "GR", MUSTER_RANK_COLONEL);

  fixture_set (game, man, "constitution", 4);
  be_wounded (game, "1 2");

  g_assert_cmpint (man->constitution, ==, 3);
  g_assert_cmpint (muster_sheet_get_max_endurance (man), ==, 30);
}

static void
test_every_wound (void)
{
  static const struct {
    const char *dice;
    int rapier, sabre, strength, constitution, sp;
  } cases[] = {
    { "1 1", 8, 2, 12, 10, 0 },  { "1 2", 10, 3, 12, 8, 0 },  { "1 3", 10, 3, 11, 10, 0 },
    { "1 4", 9, 2, 12, 10, 0 },  { "1 5", 10, 3, 12, 9, 0 },  { "1 6", 10, 3, 12, 10, 0 },
    { "4 6", 10, 3, 12, 10, 0 }, { "5 6", 10, 3, 12, 10, 1 }, { "6 6", 10, 3, 12, 10, 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_society_game ();
    const MusterSheet *man = society_soldier (game, "AdT", 8, "GR", MUSTER_RANK_COLONEL);

    fixture_set (game, man, "strength", 12);
    fixture_set (game, man, "sabre", 3);
    be_wounded (game, cases[i].dice);
    fixture_run_months (game, 1);

    g_assert_cmpint (man->expertise[MUSTER_WEAPON_RAPIER], ==, cases[i].rapier);
    g_assert_cmpint (man->expertise[MUSTER_WEAPON_SABRE], ==, cases[i].sabre);
    g_assert_cmpint (man->strength, ==, cases[i].strength);
    g_assert_cmpint (man->constitution, ==, cases[i].constitution);
    g_assert_cmpint (society_sum_sp (game, man, MUSTER_EVENT_SCAR_ADMIRED), ==, cases[i].sp);
  }
}

static void
test_one_scar_counts (void)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  const MusterSheet *man = society_soldier (game, "AdT", 8, "GR", MUSTER_RANK_COLONEL);

  for (int month = 1; month <= 2; month++) {
    fixture_set (game, man, "damage", 0);
    be_wounded (game, "6 6");
    fixture_run_months (game, 1);

    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_SCARRED, "AdT"), ==, month);
    g_assert_cmpint (society_sum_sp (game, man, MUSTER_EVENT_SCAR_ADMIRED), ==, month);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/society/wounds/P40", test_p40);
  g_test_add_func ("/society/wounds/duel-scars-switched-off", test_duel_scars_switched_off);
  g_test_add_func ("/society/wounds/P41", test_p41);
  g_test_add_func ("/society/wounds/every-wound", test_every_wound);
  g_test_add_func ("/society/wounds/one-scar-counts", test_one_scar_counts);

  return g_test_run ();
}
