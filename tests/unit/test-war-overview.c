/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-mobilisation.h"
#include "muster-plan.h"
#include "muster-volunteers.h"
#include "muster-war-calendar.h"
#include "muster-war-series.h"

#define MARCH MUSTER_MONTH (1630, 3)

static const MusterCalendarEntry *
find_entry (const GPtrArray *entries, MusterMonth month, const char *title)
{
  MUSTER_FOR_EACH (MusterCalendarEntry, entry, entries) {
    if (entry->month == month && g_str_equal (entry->title, title))
      return entry;
  }

  g_assert_not_reached ();
}

static void
test_calendar (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *minister = fixture_man (game, "MW", NULL, MUSTER_RANK_CIVILIAN);
  g_autoptr (GPtrArray) before = NULL, after = NULL, june = NULL;
  const MusterCalendarEntry *entry;

  fixture_move (game, minister, fixture_post (game, "minister-of-war"));
  before = muster_war_calendar_list (game);
  MUSTER_FOR_EACH (MusterCalendarEntry, each, before) {
    g_assert_false (each->is_decided);
    g_assert_null (each->outcome);
  }
  g_assert_true (
    g_str_has_suffix (find_entry (before, MARCH, "Mobilisation")->deciders, minister->name));

  /* From 10, nothing that March can bring takes a poor diplomat's hostility down. */
  fixture_set (game, muster_game_get_state (game), "hostility", 10);
  fixture_set (game, fixture_holder (game, "foreign-minister"), "ma", 1);
  fixture_run_months (game, 1);
  fixture_run_through (game, "plan");
  after = muster_war_calendar_list (game);

  entry = find_entry (after, MARCH, "Mobilisation");
  g_assert_true (entry->is_decided);
  g_assert_cmpstr (
    entry->outcome, ==,
    "The King calls for 6 brigades next season.\nThe Minister of War orders 2 field forces.");
  entry = find_entry (after, MARCH + 1, "Deployments");
  g_assert_true (entry->is_decided);
  g_assert_nonnull (strstr (entry->outcome, "\nDeployment of the new Field Force 2: "));
  g_assert_false (find_entry (after, MARCH + 1, "Formations and regiments")->is_decided);
  g_assert_false (find_entry (after, MARCH + 2, "Reliefs in the plan")->is_decided);

  fixture_run_months (game, 2);
  june = muster_war_calendar_list (game);
  g_assert_false (find_entry (june, MARCH + 3, "Hostility")->is_decided);
}

static void
test_series (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (GArray) none = muster_war_list_months (game);

  g_assert_cmpuint (none->len, ==, 0);

  for (guint i = 0; i < 12; i++) {
    MusterWarMonth expected = {
      .n_brigades = muster_mobilisation_of_season (game, MUSTER_SEASON_THIS).n_brigades
    };
    g_autoptr (GArray) months = NULL;

    fixture_run_through (game, "results");
    for (int number = 1; number <= MUSTER_N_FORCES; number++) {
      const MusterUnitData *head = muster_army_get_force_head (game, number, MUSTER_SEASON_THIS);

      expected.results[number - 1] = head ? head->result : 0;
    }
    fixture_run_through (game, "close");
    expected.month = MARCH + (int) i;
    expected.hostility = muster_game_get_state (game)->hostility;

    months = muster_war_list_months (game);
    g_assert_cmpuint (months->len, ==, i + 1);
    g_assert_cmpmem (&g_array_index (months, MusterWarMonth, i), sizeof expected, &expected,
                     sizeof expected);
  }

  g_assert_cmpfloat (muster_war_month_get_mean_result (&(MusterWarMonth){ .results = { 2, 0, 5 } }),
                     ==, 3.5);
  g_assert_cmpfloat (muster_war_month_get_mean_result (&(MusterWarMonth){ 0 }), ==, 0);
}

static void
assert_first_warning (MusterGame *game, const char *text)
{
  g_autoptr (GPtrArray) warnings = muster_mobilisation_list_plan_warnings (game);

  g_assert_cmpstr (warnings->len ? ((MusterWarning *) warnings->pdata[0])->text : NULL, ==, text);
}

static void
test_plan_warnings (void)
{
  g_autoptr (MusterGame) game = fixture_game ();

  assert_first_warning (game, "No field force is planned, so the army will stay where it is");
  g_assert_true (muster_plan_suggest (game, NULL));
  assert_first_warning (game, NULL);

  fixture_set (game, muster_game_get_state (game), "hostility", 7);
  assert_first_warning (
    game,
    "The plan has 2 brigades in 1 field force, but the mobilisation calls for 4 brigades in 2 field forces");

  fixture_set (game, muster_game_get_state (game), "brigades-wanted", 2);
  fixture_set (game, muster_game_get_state (game), "forces-wanted", 1);
  assert_first_warning (game, NULL);
}

static void
test_relief_asked (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *brigadier = fixture_man (game, "BG", NULL, MUSTER_RANK_BRIGADIER_GENERAL);

  fixture_move (game, brigadier, fixture_post (game, "brigade-1-commander"));
  fixture_order (game, brigadier, RELIEVE, .unit = "PM", .other_unit = "RM");
  g_assert_true (muster_volunteers_is_relief_asked (game, fixture_unit (game, "PM")));
  g_assert_false (muster_volunteers_is_relief_asked (game, fixture_unit (game, "KM")));
  g_assert_false (muster_volunteers_is_relief_asked (game, fixture_unit (game, "RM")));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/war-overview/calendar", test_calendar);
  g_test_add_func ("/war-overview/series", test_series);
  g_test_add_func ("/war-overview/plan-warnings", test_plan_warnings);
  g_test_add_func ("/war-overview/relief-asked", test_relief_asked);

  return g_test_run ();
}
