/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-front-odds.h"

#define ASSAULT MUSTER_DEPLOYMENT_ASSAULT
#define DEFENCE MUSTER_DEPLOYMENT_DEFENCE
#define FIELD MUSTER_DEPLOYMENT_FIELD
#define SIEGE MUSTER_DEPLOYMENT_SIEGE

typedef struct {
  const char *row;
  const char *regiment;
  MusterDeployment deployment;
  int result;
  const char *objective;
  int death_die;
  gboolean never_poltroon;
  int endurance_lost;
} Setup;

static MusterFactors
get_station (MusterGame *game, const Setup *setup)
{
  return (MusterFactors){ setup->result,
                          setup->deployment,
                          muster_army_lookup (game, setup->regiment),
                          setup->row,
                          setup->objective,
                          setup->death_die,
                          .never_poltroon = setup->never_poltroon,
                          .endurance_percent = 100 - setup->endurance_lost };
}

static void
assert_targets (MusterGame *game, const Setup *setup, const char *expected)
{
  MusterFactors factors = get_station (game, setup);
  MusterFrontOdds odds = muster_front_get_odds (muster_game_get_rules (game), &factors);
  g_autofree char *targets = g_strdup_printf ("%d/%d/%d/%d", odds.targets[0], odds.targets[1],
                                              odds.targets[2], odds.targets[3]);

  g_assert_cmpstr (targets, ==, expected);
}

/* 4.7.4, 4.7.8, 4.7.9: death, mention, promotion and loot. */
static void
test_targets (void)
{
  static const struct {
    Setup setup;
    const char *targets;
  } cases[] = {
    { { "private", "69th", ASSAULT, 5 }, "5/10/12/6" },
    { { "captain", "KM", FIELD, 3, "mention" }, "12/10/10/7" },
    { { "captain", "KM", FIELD, 3, "promotion" }, "12/12/8/7" },
    { { "army", NULL, SIEGE, 1 }, "12/10/11/12" },
    { { "private", "27th", ASSAULT, 4 }, "8/8/10/5" },
    { { "private", "27th", ASSAULT, 4, NULL, 10 }, "10/10/12/3" },
    { { "private", "27th", ASSAULT, 4, NULL, 10, TRUE }, "8/8/10/5" },
    { { "private", "27th", ASSAULT, 4, NULL, 6 }, "6/6/8/7" },
  };
  g_autoptr (MusterGame) game = fixture_game ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_targets (game, &cases[i].setup, cases[i].targets);
}

/* His plain death target is 18, so setting 12 is six points of bravery that cost nothing. */
static void
test_cap_ruling (void)
{
  const Setup general = { "army", NULL, SIEGE, 1, NULL, 12 };
  g_autoptr (MusterGame) game = fixture_game ();

  assert_targets (game, &general, "12/4/5/18");
  fixture_house_rule (game, "rulings/cap-after-bravery/value", "0");
  assert_targets (game, &general, "12/10/11/12");
}

/* 4.7.10 */
static void
test_wounds (void)
{
  static const int cases[][2] = { { 151, 0 }, { 150, -1 }, { 99, -1 },
                                  { 98, -2 }, { 49, -2 },  { 48, -4 } };
  g_autoptr (MusterGame) game = fixture_game ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    MusterFactors factors = get_station (game, &(Setup){ "private", "27th", ASSAULT, 4 });
    MusterTargets targets;

    factors.endurance_percent = muster_front_get_endurance_percent (cases[i][0], 200);
    targets = muster_front_get_targets (muster_game_get_rules (game), &factors);
    g_assert_cmpint (muster_targets_get (&targets, MUSTER_TARGET_DEATH), ==, 8 + cases[i][1]);
  }
}

/* 4.7.7 */
static void
test_loot (void)
{
  static const int crowns[] = { 0, 42, 126, 168, 210, 210, 210, 252, 336, 420, 630, 0 };
  g_autoptr (MusterRuleset) rules = muster_ruleset_new_built_in ();

  for (int event = 2; event <= 13; event++)
    g_assert_cmpint (muster_front_get_loot (rules, 6, 7, event), ==, crowns[event - 2]);
  g_assert_cmpint (muster_front_get_loot (rules, -1, 12, 12), ==, 0);
}

static void
test_exact_odds (void)
{
  static const struct {
    Setup setup;
    int death, mention, loot;
    int dead_in_36, captured_in_72, mention_or_equal_in_36;
    double overall_mention, overall_loot;
  } cases[] = {
    { { "private", "69th", ASSAULT, 5 }, 5, 10, 6, 26, 4, 6, 0.01852, 49.259 },
    { { "private", "13th", DEFENCE, 6 }, 6, 10, -1, 21, 5, 6, 0.02894, 0 },
    { { "subaltern", "FR", SIEGE, 4 }, 10, 11, 4, 3, 3, 3, 0.02431, 129.306 },
    { { "captain", "KM", FIELD, 3, "mention" }, 12, 10, 7, 0, 1, 6, 0.08218, 255.019 },
    { { "captain", "RNHB", ASSAULT, 3, .endurance_lost = 60 },
      7,
      7,
      9,
      15,
      6,
      21,
      0.20833,
      166.250 },
    { { "private", "27th", ASSAULT, 4, NULL, 10 }, 10, 10, 3, 3, 3, 6, 0.07292, 96.979 },
  };
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (MusterGame) lenient = fixture_game ();

  fixture_house_rule (lenient, "rulings/mention-above/value", "0");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    MusterFactors factors = get_station (game, &cases[i].setup);
    MusterFrontOdds odds = muster_front_get_odds (muster_game_get_rules (game), &factors);

    g_assert_cmpint (odds.targets[MUSTER_TARGET_DEATH], ==, cases[i].death);
    g_assert_cmpint (odds.targets[MUSTER_TARGET_MENTION], ==, cases[i].mention);
    g_assert_cmpint (odds.targets[MUSTER_TARGET_LOOT], ==, cases[i].loot);
    g_assert_cmpfloat_with_epsilon (odds.dead, cases[i].dead_in_36 / 36.0, 1e-12);
    g_assert_cmpfloat_with_epsilon (odds.captured, cases[i].captured_in_72 / 72.0, 1e-12);
    g_assert_cmpfloat_with_epsilon (odds.mention, cases[i].overall_mention, 5e-6);
    g_assert_cmpfloat_with_epsilon (odds.loot, cases[i].overall_loot, 5e-4);

    odds = muster_front_get_odds (muster_game_get_rules (lenient), &factors);
    g_assert_cmpfloat_with_epsilon (odds.mention / (1 - odds.dead - odds.captured),
                                    cases[i].mention_or_equal_in_36 / 36.0, 1e-12);
  }
}

static void
test_plunder_odds (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  MusterFactors factors = get_station (game, &(Setup){ "captain", "KM", FIELD, 3, "plunder" });
  MusterFrontOdds odds = muster_front_get_odds (muster_game_get_rules (game), &factors);

  g_assert_cmpint (odds.targets[MUSTER_TARGET_LOOT], ==, 9);
  g_assert_cmpfloat_with_epsilon (odds.loot, 9 * 42 * 71 / 72.0, 1e-9);
}

static void
test_rows_follow_posts (void)
{
  static const char *const cases[][2] = {
    { "army-1-adjutant", "army" },      { "KM-adjutant", "colonel" },
    { "KM-1-commander", "lt-colonel" }, { "KM-3-commander", "major" },
    { "KM-C-commander", "captain" },
  };
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "A", "KM", MUSTER_RANK_CAPTAIN);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    MusterFactors factors;

    fixture_move (game, man, fixture_post (game, cases[i][0]));
    g_assert_true (muster_front_get_factors (game, man, &factors));
    g_assert_cmpstr (factors.post_row, ==, cases[i][1]);
    g_assert_true (factors.regiment == (i == 0 ? NULL : fixture_unit (game, "KM")));
  }

  g_assert_cmpstr (muster_front_get_result_unit (game, man)->id, ==, "KM-2");
  fixture_house_rule (game, "rulings/battalion-result/value", "0");
  g_assert_cmpstr (muster_front_get_result_unit (game, man)->id, ==, "KM");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/targets/cases", test_targets);
  g_test_add_func ("/targets/cap-ruling", test_cap_ruling);
  g_test_add_func ("/targets/wounds", test_wounds);
  g_test_add_func ("/targets/loot", test_loot);
  g_test_add_func ("/targets/exact-odds", test_exact_odds);
  g_test_add_func ("/targets/plunder-odds", test_plunder_odds);
  g_test_add_func ("/targets/rows-follow-posts", test_rows_follow_posts);

  return g_test_run ();
}
