/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-charges.h"
#include "muster-mobilisation.h"
#include "muster-plan.h"
#include "muster-warnings.h"
#include "published.h"

/* A player Field Marshal's plan (4.6.2), and the chain of command that comes of it (4.4). */

/* April, with @n_brigades called for in @n_forces, and M's @orders. */
static MusterGame *
create_game (int n_brigades, int n_forces, const char *orders)
{
  MusterGame *game = fixture_game ();
  g_autofree char *text = g_strconcat ("Character: M\n", orders, NULL);

  fixture_move (game, fixture_man (game, "M", NULL, MUSTER_RANK_FIELD_MARSHAL),
                fixture_post (game, "france-commander"));
  fixture_run_months (game, 1);
  fixture_set (game, muster_game_get_state (game), "brigades-wanted", n_brigades);
  fixture_set (game, muster_game_get_state (game), "forces-wanted", n_forces);
  fixture_give (game, text);

  return game;
}

/* @forces has a digit for each of the eight brigades, or a "?" where the staff chooses. */
static void
assert_forces (MusterGame *game, const char *forces)
{
  g_autoptr (GPtrArray) brigades = muster_army_list_level (game, MUSTER_LEVEL_BRIGADE);
  g_autoptr (GString) planned = g_string_new (NULL);

  MUSTER_FOR_EACH (MusterUnitData, brigade, brigades)
    g_string_append_printf (planned, "%d", brigade->force[MUSTER_SEASON_NEXT]);

  g_assert_cmpstr (g_pattern_match_simple (forces, planned->str) ? forces : planned->str, ==,
                   forces);
  g_assert_true (
    muster_mobilisation_equals (muster_mobilisation_of_season (game, MUSTER_SEASON_NEXT),
                                muster_mobilisation_called_for (game)));
}

static void
test_forces (void)
{
  static const struct {
    int n_brigades, n_forces;
    const char *orders, *forces;
    int n_unmet;
  } cases[] = {
    { 5, 2, "send the 4th Brigade as field force 1\nsend the 2nd Army as field force 2",
      "00012222" },
    { 5, 2, "Field Force 2: the 4th Brigade", "00021111" },
    { 2, 1, "send the 4th Division", "00000011" },
    { 2, 1, "send the 3rd Brigade as FF 1, send the 4th Brigade as FF 1", "00110000" },
    { 3, 1, "send the 3rd Division as field force 1\nsend the 8th Brigade as field force 1",
      "00001101" },
    { 3, 2, "send the 1st Brigade\nsend the 3rd Division", "?000??00" },
    { 6, 3,
      "send the 1st Army as field force 3\nsend the 6th Brigade as field force 1\nsend the 7th Brigade",
      "33330120" },
    { 6, 3, "deploy the 2nd Division as field force 3", "??33????" },
    { 2, 1, "assign the KM to the 6th Brigade", "00001100" },
    { 2, 1, "send the 2nd Army", "????????", 1 },
    { 2, 1, "send the 1st Division as field force 2", "????????", 1 },
    { 6, 3,
      "send the 1st Army\nsend the 1st Brigade as field force 1\nsend the 5th Brigade as field force 2",
      "????2???", 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game =
      create_game (cases[i].n_brigades, cases[i].n_forces, cases[i].orders);

    g_test_message ("%s", cases[i].orders);
    fixture_run_through (game, "plan");

    assert_forces (game, cases[i].forces);
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_WISH_UNMET, "M"), ==, cases[i].n_unmet);
  }
}

static void
assert_brigade (MusterGame *game, const char *brigade, MusterSeason season, const char *expected)
{
  g_autoptr (GPtrArray) regiments =
    muster_army_list_children (game, fixture_unit (game, brigade), season);
  g_autoptr (GString) ids = g_string_new (NULL);

  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments)
    g_string_append_printf (ids, "%s ", regiment->id);

  g_assert_cmpstr (g_strchomp (ids->str), ==, expected);
}

static void
test_regiments (void)
{
  g_autoptr (MusterGame) game = create_game (
    2, 1,
    "As general or minister:\n"
    "send the 2nd Division\n"
    "assign the KM to the 3rd Brigade\ngive the Marines to the 3rd Brigade\nput the 13th in the 3rd Brigade\n"
    "attach the QOC to the 4th Brigade\nassign the KM to the 4th Brigade\nassign the CG to the 8th Brigade\n"
    "keep the 27th at home");
  MusterMix mix;
  g_autofree char *report = NULL;

  fixture_order (game, fixture_man (game, "C", "27th", MUSTER_RANK_COLONEL), VOLUNTEER_REGIMENT);
  fixture_run_months (game, 1);

  assert_brigade (game, "brigade-3", MUSTER_SEASON_NEXT, "KM RM 13th");
  g_assert_cmpstr (fixture_unit (game, "QOC")->brigade[MUSTER_SEASON_NEXT], ==, "brigade-4");
  g_assert_null (fixture_unit (game, "27th")->brigade[MUSTER_SEASON_NEXT]);
  mix = muster_mix_of_brigade (game, fixture_unit (game, "brigade-4"), MUSTER_SEASON_NEXT);
  g_assert_true (muster_mix_suits (
    &mix, muster_game_get_rules (game),
    muster_army_get_deployment (game, fixture_unit (game, "brigade-4"), MUSTER_SEASON_NEXT)));
  g_assert_cmpint (muster_mix_get_size (&mix), <=, 4);
  report = published_report (game, "player", "M", MUSTER_MONTH (1630, 4));
  published_assert_has (report, "in none of next season’s field forces");
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_WISH_UNMET, "M"), ==, 2);

  fixture_run_months (game, 1);
  assert_brigade (game, "brigade-3", MUSTER_SEASON_THIS, "KM RM 13th");
}

static void
test_no_fifth_regiment (void)
{
  g_autoptr (MusterGame) game = create_game (
    1, 1,
    "assign KM to 5th Brigade\nassign CG to 5th Brigade\nassign DG to 5th Brigade\nassign RM to 5th Brigade\nassign PM to 5th Brigade");

  fixture_run_through (game, "plan");

  assert_brigade (game, "brigade-5", MUSTER_SEASON_NEXT, "CG KM DG RM");
  g_assert_cmpstr (fixture_event (game, MUSTER_EVENT_WISH_UNMET, "M")->what, ==, "brigade-full");
}

static void
test_against_gms_plan (void)
{
  for (int keeps = FALSE; keeps <= TRUE; keeps++) {
    g_autoptr (MusterGame) game = create_game (1, 1, "send the 5th Brigade");

    g_assert_true (
      muster_edit_force (game, fixture_unit (game, "brigade-8"), 1, MUSTER_SEASON_NEXT, NULL));
    if (keeps)
      fixture_answer (game, "france|plan-decision|", "keep-plan");
    fixture_run_through (game, "plan");

    assert_forces (game, keeps ? "00000001" : "00001000");
    g_assert_cmpint (fixture_count (game, MUSTER_EVENT_WISH_UNMET, "M"), ==, keeps);
  }
}

/* Whatever he orders, the plan is one that the generation table allows. */
static void
test_random_orders (void)
{
  static const int calls[][2] = { { 1, 1 }, { 2, 2 }, { 3, 1 }, { 3, 2 }, { 3, 3 }, { 4, 1 },
                                  { 4, 3 }, { 5, 2 }, { 5, 3 }, { 6, 2 }, { 6, 3 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (16);

  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++) {
    g_autoptr (MusterGame) game = create_game (calls[i][0], calls[i][1], "Week 1: rest");
    g_autoptr (GPtrArray) regiments = muster_army_list_level (game, MUSTER_LEVEL_REGIMENT);

    for (int round = 0; round < 12; round++) {
      g_autoptr (GPtrArray) formations = muster_army_list_level (
        game, g_rand_int_range (rand, MUSTER_LEVEL_ARMY, MUSTER_LEVEL_REGIMENT));
      const MusterUnitData *formation =
        formations->pdata[g_rand_int_range (rand, 0, (int) formations->len)];
      const MusterUnitData *regiment =
        regiments->pdata[g_rand_int_range (rand, 0, (int) regiments->len)];

      fixture_order (game, muster_sheet_lookup (game, "M"), SEND_FORMATION, .unit = formation->id,
                     .number = g_rand_int_range (rand, 0, MUSTER_N_FORCES + 1));
      fixture_order (game, muster_sheet_lookup (game, "M"), BRIGADE_REGIMENT, .unit = regiment->id,
                     .other_unit = formation->id);
      g_assert_true (muster_plan_suggest (game, NULL));

      assert_forces (game, "????????");
    }
  }
}

static void
test_superior_in_the_field (void)
{
  static const char *const cases[][2] = {
    { "brigade-5-commander", "division-3-commander" },
    { "brigade-8-commander", "army-2-commander" },
    { "brigade-8-adjutant", "brigade-8-commander" },
    { "brigade-7-commander", "division-4-commander" },
    { "army-2-commander", "france-commander" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = create_game (
      3, 1, "send the 3rd Division as field force 1\nsend the 8th Brigade as field force 1");

    fixture_run_months (game, 2);

    g_assert_true (muster_charges_get_auditor (game, fixture_holder (game, cases[i][0])) ==
                   fixture_holder (game, cases[i][1]));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/marshal/forces", test_forces);
  g_test_add_func ("/marshal/regiments", test_regiments);
  g_test_add_func ("/marshal/no-fifth-regiment", test_no_fifth_regiment);
  g_test_add_func ("/marshal/against-gms-plan", test_against_gms_plan);
  g_test_add_func ("/marshal/random-orders", test_random_orders);
  g_test_add_func ("/marshal/superior-in-the-field", test_superior_in_the_field);

  return g_test_run ();
}
