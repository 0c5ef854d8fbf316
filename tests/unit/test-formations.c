/* SPDX-License-Identifier: MIT */

/* An army of the GM's own shape, and regiments with figures of their own. */

#include "config.h"

#include "muster-house-rules.h"
#include "muster-mobilisation.h"
#include "muster-prices.h"
#include "published.h"
#include "saving.h"

#define THIS MUSTER_SEASON_THIS
#define APRIL MUSTER_MONTH (1630, 4)

static const MusterUnitData *
raise_formation (MusterGame *game, MusterLevel level, const char *name, const char *parent)
{
  g_autoptr (GError) error = NULL;
  const MusterUnitData *formation =
    muster_edit_add_formation (game, level, name, fixture_unit (game, parent), &error);

  g_assert_no_error (error);

  return formation;
}

static void
disband (MusterGame *game, const char *formations)
{
  g_auto (GStrv) ids = g_strsplit (formations, " ", -1);

  for (char **id = ids; *id != NULL; id++)
    g_assert_true (muster_edit_disband_formation (game, fixture_unit (game, *id), NULL));
}

static void
test_raise (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (MusterGame) reopened = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *gazette = NULL;

  fixture_run_months (game, 1);
  g_assert_cmpstr (raise_formation (game, MUSTER_LEVEL_BRIGADE, " Swiss & Co ", "army-2")->id, ==,
                   "brigade-9");
  g_assert_true (fixture_holder (game, "brigade-9-commander")->is_npc);
  g_assert_cmpint (fixture_holder (game, "brigade-9-commander")->rank, ==,
                   MUSTER_RANK_BRIGADIER_GENERAL);

  g_assert_null (muster_edit_add_formation (game, MUSTER_LEVEL_ARMY, "swiss & co",
                                            fixture_unit (game, "france"), &error));
  g_assert_cmpstr (error->message, ==, "The name “Swiss & Co” is taken");
  g_assert_null (muster_edit_add_formation (game, MUSTER_LEVEL_ARMY, "Big",
                                            fixture_unit (game, "division-1"), NULL));

  reopened = saving_reopen (game);
  g_assert_cmpstr (fixture_unit (reopened, "brigade-9")->parent, ==, "army-2");
  fixture_run_months (reopened, 1);
  gazette = published_report (reopened, "gazette", NULL, APRIL);
  published_assert_has (gazette, "The army has a new formation: the Swiss & Co.");

  g_assert_true (muster_game_undo (game));
  g_assert_null (muster_army_lookup (game, "brigade-9"));
}

static void
test_move (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterUnitData *brigade = fixture_unit (game, "brigade-2");
  g_auto (MusterJudgement) home =
    muster_move_judge (game, &(MusterMove){ brigade, fixture_unit (game, "division-3") });
  g_auto (MusterJudgement) under_equal =
    muster_move_judge (game, &(MusterMove){ brigade, fixture_unit (game, "brigade-1") });

  g_assert_cmpstr (home.effect, ==,
                   "The 2nd Brigade would answer to the 3rd Division, and come home");
  g_assert_cmpint (under_equal.verdict, ==, MUSTER_VERDICT_IMPOSSIBLE);

  fixture_move (game, brigade, fixture_unit (game, "division-3"));
  g_assert_false (muster_army_is_in_field (game, fixture_unit (game, "GR")));
  fixture_move (game, brigade, fixture_unit (game, "division-1"));
  g_assert_true (muster_army_is_in_field (game, fixture_unit (game, "GR")));
}

static void
test_disband (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = fixture_man (game, "B", NULL, MUSTER_RANK_BRIGADIER_GENERAL);
  g_autofree char *before = NULL;

  fixture_move (game, man, fixture_post (game, "brigade-1-commander"));
  before = saving_write (game);

  disband (game, "division-1 brigade-1");
  g_assert_cmpstr (fixture_unit (game, "brigade-2")->parent, ==, "army-1");
  g_assert_null (fixture_unit (game, "KM")->brigade[THIS]);
  g_assert_null (man->post);
  g_assert_cmpint (man->rank, ==, MUSTER_RANK_BRIGADIER_GENERAL);
  g_assert_false (muster_edit_disband_formation (game, fixture_unit (game, "france"), NULL));

  g_assert_true (muster_game_undo (game) && muster_game_undo (game));
  saving_assert_is (game, before);
}

/* Runs April, in which @n_brigades are called for in one force, and counts those planned. */
static int
plan (MusterGame *game, int n_brigades)
{
  g_autoptr (GPtrArray) brigades = NULL;
  int n_planned = 0;

  fixture_run_months (game, 1);
  fixture_set (game, muster_game_get_state (game), "brigades-wanted", n_brigades);
  fixture_set (game, muster_game_get_state (game), "forces-wanted", 1);
  fixture_run_months (game, 1);

  brigades = muster_army_list_level (game, MUSTER_LEVEL_BRIGADE);
  MUSTER_FOR_EACH (MusterUnitData, brigade, brigades)
    n_planned += brigade->force[MUSTER_SEASON_NEXT] != 0;

  return n_planned;
}

static void
test_plan_without_divisions (void)
{
  g_autoptr (MusterGame) game = fixture_game ();

  disband (game, "division-1 division-2 division-3 division-4");
  g_assert_cmpint (plan (game, 3), ==, 3);
  g_assert_cmpint (muster_army_get_force_head (game, 1, MUSTER_SEASON_NEXT)->level, ==,
                   MUSTER_LEVEL_ARMY);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_PLAN_SHORT, NULL), ==, 0);
  fixture_run_months (game, 3);
}

static void
test_plan_with_a_large_division (void)
{
  g_autoptr (MusterGame) game = fixture_game ();

  raise_formation (game, MUSTER_LEVEL_BRIGADE, "Swiss Brigade", "division-4");
  g_assert_cmpint (plan (game, 3), ==, 3);
  fixture_run_months (game, 3);
}

static void
test_plan_falls_short (void)
{
  g_autoptr (MusterGame) game = fixture_game ();

  disband (game, "brigade-3 brigade-4 brigade-5 brigade-6 brigade-7 brigade-8");
  g_assert_cmpint (plan (game, 4), ==, 2);
  g_assert_cmpint (fixture_event (game, MUSTER_EVENT_PLAN_SHORT, NULL)->number, ==, 2);
  fixture_run_months (game, 3);
}

static void
test_no_formations (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autofree char *list = NULL;

  disband (game, "army-1 army-2 division-1 division-2 division-3 division-4 brigade-1 brigade-2 "
                 "brigade-3 brigade-4 brigade-5 brigade-6 brigade-7 brigade-8");
  g_assert_cmpint (plan (game, 2), ==, 0);
  g_assert_cmpint (fixture_event (game, MUSTER_EVENT_PLAN_SHORT, NULL)->number, ==, 2);
  fixture_run_months (game, 3);
  list = published_report (game, "army", NULL, MUSTER_MONTH_NONE);
  published_assert_has (list, "King's Musketeers");
}

static GPtrArray *
list_units (MusterGame *game, const char *words)
{
  g_auto (GStrv) ids = g_strsplit (words, " ", -1);
  GPtrArray *units = g_ptr_array_new ();

  for (char **id = ids; *id != NULL; id++)
    g_ptr_array_add (units, (gpointer) fixture_unit (game, *id));

  return units;
}

static void
test_several_at_once (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  g_autoptr (GPtrArray) guards = list_units (game, "RFG CG KM");
  g_autoptr (GPtrArray) mixed = list_units (game, "RM division-2");
  g_autofree char *before = saving_write (game);

  /* The Musketeers are there already. */
  g_assert_true (
    muster_moves_make (game, &(MusterMoves){ guards, fixture_unit (game, "brigade-1") }, NULL));
  MUSTER_FOR_EACH (MusterUnitData, regiment, guards)
    g_assert_cmpstr (regiment->brigade[THIS], ==, "brigade-1");
  g_assert_true (muster_game_undo (game));
  saving_assert_is (game, before);

  g_assert_false (
    muster_moves_make (game, &(MusterMoves){ mixed, fixture_unit (game, "brigade-1") }, NULL));
  saving_assert_is (game, before);
}

static int
get_price (MusterGame *game, const char *regiment)
{
  return muster_prices_get_rank (muster_game_get_rules (game), fixture_unit (game, regiment),
                                 MUSTER_RANK_CAPTAIN, FALSE);
}

static void
test_own_figures (void)
{
  g_autoptr (MusterGame) first = fixture_game ();
  g_autoptr (MusterGame) game = NULL;
  g_autofree char *place = NULL;

  fixture_house_rule (first, "rank-price/PM/captain", "123");
  g_assert_nonnull (muster_edit_add_regiment (first, "RdN", "Navarre", "PM", NULL));
  g_assert_cmpint (get_price (first, "RdN"), ==, 123);

  fixture_house_rule (first, "rank-price/RdN/captain", "321");
  fixture_house_rule (first, "rank-price/PM/captain", "50");
  game = saving_reopen (first);
  g_assert_cmpint (get_price (game, "RdN"), ==, 321);
  g_assert_cmpint (get_price (game, "PM"), ==, 50);

  g_assert_true (muster_edit_field (game, fixture_unit (game, "PM"), "name", "Picards", NULL));
  place = muster_house_rules_dup_place (game, "rank-price/PM/captain");
  published_assert_has (place, "Picards");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/formations/raise", test_raise);
  g_test_add_func ("/formations/move", test_move);
  g_test_add_func ("/formations/disband", test_disband);
  g_test_add_func ("/formations/plan-without-divisions", test_plan_without_divisions);
  g_test_add_func ("/formations/plan-with-a-large-division", test_plan_with_a_large_division);
  g_test_add_func ("/formations/plan-falls-short", test_plan_falls_short);
  g_test_add_func ("/formations/no-formations", test_no_formations);
  g_test_add_func ("/formations/several-at-once", test_several_at_once);
  g_test_add_func ("/formations/own-figures", test_own_figures);

  return g_test_run ();
}
