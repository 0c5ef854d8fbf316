/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-battle-result.h"
#include "muster-career-records.h"
#include "muster-discipline-records.h"

static void
assert_result (MusterGame *game, const char *unit, int ma, int result)
{
  g_assert_cmpint (
    fixture_total (fixture_event (game, MUSTER_EVENT_BATTLE_RESULT_ROLL, unit)->target), ==, ma);
  g_assert_cmpint (fixture_unit (game, unit)->result, ==, result);
}

static int
get_effective_ma (MusterGame *game, const char *unit)
{
  MusterSum ma;

  g_assert_true (
    muster_front_get_effective_ma (game, fixture_unit (game, unit), MUSTER_SEASON_THIS, &ma));

  return muster_sum_get_total (&ma);
}

/* 4.6.3 */
static void
test_brigade_mix (void)
{
  static const struct {
    MusterDeployment deployment;
    const char *regiments;
    int modifier;
  } cases[] = {
    { MUSTER_DEPLOYMENT_FIELD, "QOC RNHB KM PM", 0 },
    { MUSTER_DEPLOYMENT_ASSAULT, "DG GDMD PLLD KM", 0 },
    { MUSTER_DEPLOYMENT_ASSAULT, "QOC ALC KM PM", -1 },
    { MUSTER_DEPLOYMENT_SIEGE, "QOC KM PM", -1 },
    { MUSTER_DEPLOYMENT_DEFENCE, "QOC KM PM RM", 0 },
  };
  g_autoptr (MusterGame) game = fixture_game ();

  fixture_command (game, "brigade-1", 5, 5);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    fixture_brigade (game, "brigade-1", cases[i].regiments);
    g_assert_true (muster_edit_deployment (game, 1, cases[i].deployment, MUSTER_SEASON_THIS, NULL));
    g_assert_cmpint (get_effective_ma (game, "brigade-1"), ==, 5 + cases[i].modifier);
  }
}

/* 4.7.1 */
static void
test_adjutants (void)
{
  static const int cases[][3] = { { 6, 5, 2 }, { 5, 4, 3 }, { 3, 4, 3 }, { 2, 3, 3 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_game ();

    fixture_command (game, "division-1", 4, cases[i][0]);
    fixture_dice (game, "division-1|battle-result|", "5");
    fixture_run_through (game, "results");
    assert_result (game, "division-1", cases[i][1], cases[i][2]);
  }
}

static MusterGame *
spy_with (const char *discovery)
{
  MusterGame *game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "S", NULL, MUSTER_RANK_LT_GENERAL);

  fixture_move (game, man, fixture_unit (game, "division-1"));
  fixture_command (game, "division-1", 5, 5);
  g_assert_true (muster_edit_field (game, man, "spy", "true", NULL));
  fixture_order (game, man, SPY);
  fixture_dice (game, "division-1|battle-result|", "6");
  fixture_dice (game, "S|spying|", discovery);
  fixture_run_through (game, "results");

  return game;
}

/* 4.7.2 */
static void
test_spies (void)
{
  g_autoptr (MusterGame) safe = spy_with ("5 5");
  g_autoptr (MusterGame) caught = spy_with ("5 6");

  assert_result (safe, "division-1", 6, 1);
  g_assert_null (muster_discipline_get (safe, muster_sheet_lookup (safe, "S"))->charges);
  g_assert_null (
    strstr (fixture_event (safe, MUSTER_EVENT_BATTLE_RESULT_ROLL, "division-1")->target, "spy"));

  assert_result (caught, "division-1", 6, 1);
  g_assert_cmpstr (muster_discipline_get (caught, muster_sheet_lookup (caught, "S"))->charges, ==,
                   "spying");
}

static void
test_only_spies_spy (void)
{
  g_autoptr (MusterGame) game = fixture_game ();

  fixture_order (game, fixture_man (game, "A", "KM", MUSTER_RANK_MAJOR), SPY);
  fixture_run_through (game, "results");

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_NOT_A_SPY, "A"), ==, 1);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_SPYING_ROLL, NULL), ==, 0);
}

/* 4.7.3 */
static void
test_chain_of_command (void)
{
  static const struct {
    const char *unit;
    int ma, adjutant_ma;
    const char *die;
    int effective_ma, result;
  } chain[] = {
    { "army-1", 5, 5, "5", 5, 2 },    { "division-1", 3, 3, "1", 4, 5 },
    { "brigade-1", 6, 6, "3", 5, 4 }, { "KM", 2, 4, "6", 3, 2 },
    { "KM-1", 4, 0, "5", 5, 2 },
  };
  g_autoptr (MusterGame) game = fixture_game ();

  g_assert_true (
    muster_edit_force (game, fixture_unit (game, "army-1"), 1, MUSTER_SEASON_THIS, NULL));
  fixture_brigade (game, "brigade-1", "KM PM RM");
  for (gsize i = 0; i < G_N_ELEMENTS (chain); i++) {
    g_autofree char *key = g_strconcat (chain[i].unit, "|battle-result|", NULL);

    fixture_command (game, chain[i].unit, chain[i].ma, chain[i].adjutant_ma);
    fixture_dice (game, key, chain[i].die);
  }
  fixture_run_through (game, "results");

  for (gsize i = 0; i < G_N_ELEMENTS (chain); i++)
    assert_result (game, chain[i].unit, chain[i].effective_ma, chain[i].result);
}

/* 4.6.4 */
static void
test_battalions_left_home (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *major = fixture_man (game, "M", "KM", MUSTER_RANK_MAJOR);

  fixture_command (game, "KM", 4, 4);
  fixture_set (game, fixture_unit (game, "KM"), "battalions-home", 1);
  g_assert_cmpint (get_effective_ma (game, "KM"), ==, 4);
  fixture_set (game, fixture_unit (game, "KM"), "battalions-home", 2);
  g_assert_cmpint (get_effective_ma (game, "KM"), ==, 3);

  fixture_run_through (game, "fates");
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_BATTLE_RESULT_ROLL, "KM-1"), ==, 1);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_BATTLE_RESULT_ROLL, "KM-2"), ==, 0);
  g_assert_cmpint (muster_service_get_status (game, major), ==, MUSTER_STATUS_PARIS);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_DEATH_ROLL, "M"), ==, 0);
}

/* With MA 6 and no modifiers, a die of 5 gives Battle Result 2 and a die of 4 gives 3. */
static int
gain_for_month (MusterGame *game, const MusterSheet *major, const char *experience, const char *die)
{
  static const char *const superiors[] = { "division-1", "brigade-1", "KM" };

  for (gsize i = 0; i < G_N_ELEMENTS (superiors); i++) {
    g_autofree char *key = g_strconcat (superiors[i], "|battle-result|", NULL);

    fixture_command (game, superiors[i], 6, 6);
    fixture_dice (game, key, "4");
  }
  fixture_set (game, major, "ma", 6);
  fixture_dice (game, "KM-2|battle-result|", die);
  fixture_dice (game, "M|death|", "1 1");
  fixture_dice (game, "M|experience|", experience);
  fixture_run_months (game, 1);

  return major->ma - 6;
}

/* 4.1.2 */
static void
test_experience (void)
{
  static const struct {
    const char *experience, *die;
    int gain;
  } cases[] = { { "5 6", "4", 1 }, { "5 5", "4", 0 }, { "2 3", "5", 1 }, { "6 6", "5", 1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterSheet *major = fixture_man (game, "M", "KM", MUSTER_RANK_MAJOR);

    g_assert_cmpint (gain_for_month (game, major, cases[i].experience, cases[i].die), ==,
                     cases[i].gain);
  }
}

/* 4.1.2: at most one gain a month, whatever gave the first. */
static void
test_one_gain_a_month (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *major = fixture_man (game, "M", "KM", MUSTER_RANK_MAJOR);

  muster_game_begin (game, "Exam");
  MUSTER_EDIT (game, muster_career_get (game, major))->ma_gained = muster_game_get_month (game);
  g_assert_true (muster_game_commit (game, NULL));
  g_assert_cmpint (gain_for_month (game, major, "6 6", "4"), ==, 0);
  g_assert_cmpint (gain_for_month (game, major, "6 6", "4"), ==, 1);
}

static void
test_outshining_counts_once_a_season (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *major = fixture_man (game, "M", "KM", MUSTER_RANK_MAJOR);

  g_assert_cmpint (gain_for_month (game, major, "2 3", "5"), ==, 1);
  /* Result 2 gives 10; Defence, the regiment and outshining take one each. */
  g_assert_cmpint (fixture_total (fixture_event (game, MUSTER_EVENT_MENTION_ROLL, "M")->target), ==,
                   7);
  g_assert_cmpint (gain_for_month (game, major, "2 3", "5"), ==, 0);
  g_assert_cmpint (fixture_total (fixture_event (game, MUSTER_EVENT_MENTION_ROLL, "M")->target), ==,
                   8);
}

/* 4.2.1, 4.2.3 */
static void
test_successors (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *colonel = fixture_man (game, "C", "GR", MUSTER_RANK_COLONEL);
  const MusterSheet *deputy = fixture_man (game, "D", "GR", MUSTER_RANK_LT_COLONEL);
  const MusterPost *post = fixture_post (game, "GR-commander");

  fixture_house_rule (game, "rulings/npcs-die/value", NULL);
  fixture_order (game, colonel, DEATH_DIE, .number = 2);
  fixture_dice (game, "C|death|", "6 6");
  fixture_dice (game, "D|death|", "1 1");
  fixture_run_months (game, 1);
  g_assert_null (post->holder);
  g_assert_cmpstr (post->acting, ==, "D");

  fixture_order (game, deputy, DEATH_DIE, .number = 2);
  fixture_dice (game, "D|death|", "6 6");
  fixture_run_months (game, 1);
  g_assert_null (post->holder);
  g_assert_true (muster_post_get_officer (game, post)->is_npc);

  fixture_run_months (game, 1);
  g_assert_cmpint (fixture_holder (game, post->id)->rank, ==, MUSTER_RANK_COLONEL);
  g_assert_null (post->acting);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/results/brigade-mix", test_brigade_mix);
  g_test_add_func ("/results/adjutants", test_adjutants);
  g_test_add_func ("/results/spies", test_spies);
  g_test_add_func ("/results/only-spies-spy", test_only_spies_spy);
  g_test_add_func ("/results/chain-of-command", test_chain_of_command);
  g_test_add_func ("/results/battalions-left-home", test_battalions_left_home);
  g_test_add_func ("/results/experience", test_experience);
  g_test_add_func ("/results/one-gain-a-month", test_one_gain_a_month);
  g_test_add_func ("/results/outshining", test_outshining_counts_once_a_season);
  g_test_add_func ("/results/successors", test_successors);

  return g_test_run ();
}
