/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"
#include "muster-hostility.h"
#include "muster-plan.h"
#include "muster-redeployment.h"
#include "muster-volunteers.h"

#define THIS MUSTER_SEASON_THIS
#define NEXT MUSTER_SEASON_NEXT

static const MusterSheet *
man_with_favours (MusterGame *game, const char *id, const char *favours)
{
  const MusterSheet *man = fixture_man (game, id, NULL, MUSTER_RANK_CIVILIAN);

  g_assert_true (muster_edit_field (game, man, "favours", favours, NULL));

  return man;
}

static const MusterSheet *
man_in_post (MusterGame *game, const char *id, const char *post)
{
  const MusterSheet *man =
    fixture_man (game, id, NULL, muster_post_get_rank (game, fixture_post (game, post)));

  fixture_move (game, man, fixture_post (game, post));

  return man;
}

static void
send_out (MusterGame *game, const char *formation, int force, MusterSeason season)
{
  g_assert_true (muster_edit_force (game, fixture_unit (game, formation), force, season, NULL));
}

static void
assert_war (MusterGame *game, int hostility, int brigades, int forces)
{
  const MusterState *state = muster_game_get_state (game);

  g_assert_cmpint (state->hostility, ==, hostility);
  g_assert_cmpint (state->brigades_wanted, ==, brigades);
  g_assert_cmpint (state->forces_wanted, ==, forces);
}

/* Starts @month at @hostility, with a player as Foreign Minister whose die is scripted. */
static void
start_diplomacy (MusterGame *game, GDateMonth month, int hostility, int ma, const char *die)
{
  fixture_skip_to (game, MUSTER_MONTH (1631, month));
  fixture_set (game, muster_game_get_state (game), "hostility", hostility);
  fixture_set (game, man_in_post (game, "FM", "foreign-minister"), "ma", ma);
  fixture_dice (game, "foreign-minister|diplomacy|", die);
}

static int
get_minister_sp (MusterGame *game)
{
  return fixture_event (game, MUSTER_EVENT_MINISTER_REWARDED, "FM")->sp;
}

static void
assert_summer_plan (MusterGame *game, MusterSeason season)
{
  int n_frontier = 0;

  g_assert_cmpstr (muster_army_get_force_head (game, 1, season)->id, ==, "brigade-4");
  g_assert_cmpstr (muster_army_get_force_head (game, 2, season)->id, ==, "army-2");
  g_assert_cmpint (muster_army_get_force (game, 1)->deployment[season], ==,
                   MUSTER_DEPLOYMENT_FIELD);
  g_assert_cmpint (muster_army_get_force (game, 2)->deployment[season], ==,
                   MUSTER_DEPLOYMENT_ASSAULT);

  for (int number = 4; number <= 8; number++) {
    g_autofree char *id = g_strdup_printf ("brigade-%d", number);
    g_autoptr (GPtrArray) regiments =
      muster_army_list_children (game, fixture_unit (game, id), season);
    MusterMix mix = muster_mix_of_brigade (game, fixture_unit (game, id), season);

    g_assert_cmpuint (regiments->len, ==, 4);
    g_assert_true (
      muster_mix_suits (&mix, muster_game_get_rules (game),
                        muster_army_get_deployment (game, fixture_unit (game, id), season)));
    MUSTER_FOR_EACH (MusterUnitData, regiment, regiments)
      n_frontier += regiment->frontier;
  }

  /* The Frontier, the RNHB and one NPC regiment, beside all seventeen of Paris. */
  g_assert_cmpint (n_frontier, ==, 3);
}

/* 4.6.5, March to May. */
static void
test_campaign_example (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *general = man_in_post (game, "G", "army-1-commander");
  const MusterSheet *investors[] = { man_with_favours (game, "A", "7 4 4 4"),
                                     man_with_favours (game, "B", "7") };
  const MusterSheet *brigadiers[] = { man_in_post (game, "P", "brigade-5-commander"),
                                      man_in_post (game, "Q", "brigade-6-commander") };
  const MusterUnitData *regiments[3] = { NULL };

  send_out (game, "army-1", 1, THIS);
  send_out (game, "division-2", 0, THIS);
  send_out (game, "brigade-3", 1, THIS);
  fixture_brigade (game, "brigade-3", "RM 53rd ALC");
  start_diplomacy (game, G_DATE_MARCH, 3, 4, "2");
  fixture_dice_of (game, "france|season-hostility|", 3, "2");
  fixture_dice (game, "minister-of-state|hostility-influence|raise", "5");
  fixture_dice (game, "G|death|", "1 1");
  for (int i = 0; i < 2; i++)
    fixture_order (game, investors[i], FAVOUR_HOSTILITY, .number = 7, .word = "raise");
  fixture_result (game, "army-1", 3);
  fixture_run_months (game, 1);
  g_assert_cmpint (get_minister_sp (game), ==, 3);
  assert_war (game, 8, 5, 2);

  fixture_order (game, general, PREFER, .word = "field siege assault defence");
  fixture_dice_of (game, "france|new-force|2", 4, "1");
  fixture_dice (game, "G|death|", "1 1");
  fixture_run_months (game, 1);
  assert_summer_plan (game, NEXT);

  for (int i = 0; i < 3; i++) {
    g_autofree char *id = g_strdup_printf ("brigade-%d", 5 + i);
    g_autoptr (GPtrArray) children =
      muster_army_list_children (game, fixture_unit (game, id), NEXT);

    MUSTER_FOR_EACH (MusterUnitData, regiment, children) {
      if (regiment->arm == MUSTER_ARM_INFANTRY && !regiment->frontier)
        regiments[i] = regiment;
    }
  }

  g_assert_true (regiments[0] && regiments[1] && regiments[2]);

  /* No regiment is left in Paris, so only the players' exchange can succeed. */
  for (int i = 0; i < 3; i++)
    fixture_order (game, investors[0], FAVOUR_RELIEF, .number = 4, .word = "for",
                   .unit = regiments[2]->id, .other_unit = regiments[0]->id);
  for (int i = 0; i < 2; i++)
    fixture_order (game, brigadiers[i], SWAP, .unit = regiments[i]->id,
                   .other_unit = regiments[1 - i]->id);
  {
    g_autofree char *key =
      g_strdup_printf ("brigade-7|relief-influence|%s/%s/for", regiments[2]->id, regiments[0]->id);

    fixture_dice (game, key, "4");
  }
  fixture_run_months (game, 1);

  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_NO_RELIEF, NULL), ==, 1);
  g_assert_cmpstr (regiments[0]->brigade[THIS], ==, "brigade-6");
  g_assert_cmpstr (regiments[1]->brigade[THIS], ==, "brigade-5");
  g_assert_cmpstr (regiments[2]->brigade[THIS], ==, "brigade-7");
  assert_summer_plan (game, THIS);
  g_assert_cmpint (fixture_unit (game, "army-1")->force[THIS], ==, 0);
  g_assert_false (muster_plan_exists (game));
  g_assert_cmpint (muster_service_get_status (game, brigadiers[0]), ==, MUSTER_STATUS_FRONT);
  g_assert_true (muster_service_starts_in_paris (game, brigadiers[0]));
  g_assert_null (investors[1]->favours);
}

/* 4.6.1: hostility is clamped before the Minister of State has his say. */
static void
test_september (void)
{
  g_autoptr (MusterGame) game = fixture_game ();

  start_diplomacy (game, G_DATE_SEPTEMBER, 2, 10, "1");
  fixture_order (game, man_in_post (game, "S", "minister-of-state"), MOVE_HOSTILITY,
                 .word = "raise");
  fixture_result (game, "division-1", 1);
  fixture_run_through (game, "hostility");

  g_assert_cmpint (get_minister_sp (game), ==, 9);
  assert_war (game, 2, 1, 1);
}

static void
test_mean_result_rounds_up (void)
{
  g_autoptr (MusterGame) game = fixture_game ();

  start_diplomacy (game, G_DATE_JUNE, 5, 6, "2");
  send_out (game, "brigade-5", 2, THIS);
  fixture_result (game, "division-1", 3);
  fixture_result (game, "brigade-5", 4);
  fixture_run_through (game, "hostility");

  g_assert_cmpint (get_minister_sp (game), ==, 4);
  assert_war (game, 6, 4, 1);
}

/* June, with an MA of 6, a die of 2 and a result of 3, leaves hostility as it is. */
static MusterGame *
quiet_june (int hostility)
{
  MusterGame *game = fixture_game ();

  start_diplomacy (game, G_DATE_JUNE, hostility, 6, "2");

  return game;
}

static void
test_competing_influence (void)
{
  for (int level = 7; level <= 8; level++) {
    g_autoptr (MusterGame) game = quiet_june (5);

    fixture_order (game, man_with_favours (game, "A", "8"), FAVOUR_HOSTILITY, .number = 8,
                   .word = "raise");
    fixture_order (game, man_with_favours (game, "B", "7 8"), FAVOUR_HOSTILITY, .number = level,
                   .word = "lower");
    fixture_dice (game, "minister-of-state|hostility-influence|raise", "5");
    fixture_dice (game, "minister-of-state|hostility-influence|lower", "6");
    fixture_result (game, "division-1", 3);
    fixture_run_through (game, "hostility");

    g_assert_cmpint (muster_game_get_state (game)->hostility, ==, level == 7 ? 5 : 4);
  }
}

/* 4.6.2 */
static void
test_minister_of_war (void)
{
  static const struct {
    int hostility;
    const char *order;
    int forces;
  } cases[] = {
    { 2, "raise", 1 },  { 8, "lower", 2 }, { 10, "lower", 2 }, { 7, "lower", 1 },
    { 10, "raise", 3 }, { 3, "lower", 1 }, { 3, "raise", 2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = quiet_june (cases[i].hostility);

    fixture_order (game, man_in_post (game, "W", "minister-of-war"), MOVE_FORCES,
                   .word = cases[i].order);
    fixture_result (game, "division-1", 3);
    fixture_run_through (game, "hostility");

    g_assert_cmpint (muster_game_get_state (game)->forces_wanted, ==, cases[i].forces);
  }
}

static void
test_redeployment (void)
{
  static const struct {
    MusterDeployment current;
    int result;
    const char *preferences;
    MusterDeployment next;
  } cases[] = {
    { MUSTER_DEPLOYMENT_DEFENCE, 3, "field siege assault defence", MUSTER_DEPLOYMENT_FIELD },
    { MUSTER_DEPLOYMENT_FIELD, 4, "assault siege defence field", MUSTER_DEPLOYMENT_SIEGE },
    { MUSTER_DEPLOYMENT_FIELD, 4, NULL, MUSTER_DEPLOYMENT_FIELD },
    { MUSTER_DEPLOYMENT_ASSAULT, 6, "assault siege field defence", MUSTER_DEPLOYMENT_FIELD },
  };
  g_autoptr (MusterRuleset) rules = muster_ruleset_new_built_in ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (
      muster_redeployment_look_up (rules, cases[i].current, cases[i].result, cases[i].preferences),
      ==, cases[i].next);
}

/* Runs April, when one brigade is wanted for the summer. */
static const char *
choose_brigade (MusterGame *game)
{
  fixture_set (game, muster_game_get_state (game), "hostility", 1);
  fixture_run_through (game, "plan");

  return muster_army_get_force_head (game, 1, NEXT)->id;
}

/* 4.6.4: influence, then volunteers at home, then volunteers at the front, then those at home. */
static void
test_five_criteria (void)
{
  static const char *const expected[] = { "brigade-2", "brigade-6", "brigade-1", "brigade-8" };

  for (int criterion = 0; criterion < 4; criterion++) {
    g_autoptr (MusterGame) game = fixture_game ();

    fixture_skip_to (game, MUSTER_MONTH (1630, G_DATE_APRIL));
    if (criterion <= 0) {
      fixture_order (game, man_with_favours (game, "A", "7"), FAVOUR_FORMATION, .number = 7,
                     .word = "for", .unit = "brigade-2");
      fixture_dice (game, "brigade-2|formation-influence|for", "6");
    }
    if (criterion <= 1)
      fixture_order (game, man_in_post (game, "H", "brigade-6-commander"), VOLUNTEER_FORMATION);
    if (criterion <= 2) {
      fixture_order (game, man_in_post (game, "F", "brigade-1-commander"), VOLUNTEER_FORMATION);
      fixture_dice (game, "F|death|", "1 1");
    } else {
      send_out (game, "army-1", 1, THIS);
      send_out (game, "division-3", 2, THIS);
      send_out (game, "brigade-7", 3, THIS);
    }

    g_assert_cmpstr (choose_brigade (game), ==, expected[criterion]);
  }
}

static void
test_plan_of_the_gm_is_kept (void)
{
  for (int keep = FALSE; keep <= TRUE; keep++) {
    g_autoptr (MusterGame) game = fixture_game ();

    fixture_skip_to (game, MUSTER_MONTH (1630, G_DATE_APRIL));
    send_out (game, "brigade-1", 1, NEXT);
    if (!keep)
      fixture_answer (game, "france|plan-decision|", "take-proposal");

    g_assert_cmpint (g_str_equal (choose_brigade (game), "brigade-1"), ==, keep);
  }
}

static void
test_player_marshal_is_waited_for (void)
{
  g_autoptr (MusterGame) game = fixture_game ();

  fixture_skip_to (game, MUSTER_MONTH (1630, G_DATE_APRIL));
  man_in_post (game, "M", "france-commander");

  g_assert_cmpint (muster_runner_run_month (game, MUSTER_DECISIONS_ASK, NULL), ==,
                   MUSTER_RUN_ASKING);
  g_assert_cmpstr (muster_runner_get_next_step (game)->id, ==, "dispositions");
  g_assert_true (muster_plan_exists (game));

  send_out (game, "brigade-1", 3, NEXT);
  muster_runner_accept_defaults (game, NULL);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_FORCE_PLANNED, "brigade-1"), ==, 1);
}

/* 4.6.4: the brigadier asks for the Archduke's. @out are the other cavalry that is not in Paris. */
static void
test_reliefs (void)
{
  static const struct {
    const char *out, *volunteer, *relief;
  } cases[] = {
    { "DG", "ALC", "ALC" },
    { "DG", "CPC", "CPC" },
    { "QOC ALC CPC GDMD PLLD", NULL, "DG" },
    { "DG QOC ALC CPC GDMD PLLD", NULL, NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterGame) game = fixture_game ();
    const MusterUnitData *relief = muster_army_lookup (game, cases[i].relief);

    fixture_brigade (game, "brigade-1", "KM PM RM");
    fixture_brigade (game, "brigade-2", cases[i].out);
    fixture_order (game, man_in_post (game, "B", "brigade-1-commander"), RELIEVE, .unit = "KM",
                   .other_unit = "ALC");
    fixture_dice (game, "B|death|", "1 1");
    if (cases[i].volunteer != NULL)
      fixture_order (game, fixture_man (game, "C", cases[i].volunteer, MUSTER_RANK_COLONEL),
                     VOLUNTEER_REGIMENT, .number = 1);

    fixture_run_through (game, "prerogatives");
    g_assert_cmpstr (fixture_unit (game, "KM")->brigade[THIS], ==, "brigade-1");

    fixture_run_months (game, 1);
    g_assert_cmpint (fixture_unit (game, "KM")->brigade[THIS] == NULL, ==, relief != NULL);
    if (relief != NULL) {
      g_assert_cmpstr (relief->brigade[THIS], ==, "brigade-1");
      g_assert_cmpint (relief->battalions_home, ==, cases[i].volunteer ? 2 : 0);
    }
  }
}

static void
test_favours_come_and_go (void)
{
  g_autoptr (MusterGame) game = fixture_game ();
  const MusterSheet *man = man_with_favours (game, "A", "3");

  fixture_set (game, man, "sl", 13);
  fixture_order (game, man, COMBINE_FAVOURS, .number = 3);
  fixture_order (game, man, COMBINE_FAVOURS, .number = 4);
  fixture_order (game, man, FAVOUR_HOSTILITY, .number = 4, .word = "raise");
  fixture_order (game, man, FAVOUR_FORMATION, .number = 4, .word = "for", .unit = "army-2");
  fixture_order (game, man, MOVE_HOSTILITY, .word = "raise");
  fixture_run_months (game, 2);

  g_assert_cmpstr (man->favours, ==, "4");
  g_assert_cmpint (fixture_event (game, MUSTER_EVENT_FAVOURS_NOT_COMBINED, "A")->number, ==, 4);
  g_assert_cmpint (fixture_event (game, MUSTER_EVENT_FAVOUR_TOO_SMALL, "A")->number, ==, 7);
  g_assert_cmpint (fixture_count (game, MUSTER_EVENT_FAVOUR_UNUSED, "A"), ==, 1);
  g_assert_cmpstr (fixture_event (game, MUSTER_EVENT_NOT_HIS_TO_ORDER, "A")->what, ==,
                   "needs-minister-of-state");

  fixture_run_months (game, 1);
  g_assert_null (man->favours);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/war/campaign-example", test_campaign_example);
  g_test_add_func ("/war/september", test_september);
  g_test_add_func ("/war/mean-result", test_mean_result_rounds_up);
  g_test_add_func ("/war/competing-influence", test_competing_influence);
  g_test_add_func ("/war/minister-of-war", test_minister_of_war);
  g_test_add_func ("/war/redeployment", test_redeployment);
  g_test_add_func ("/war/five-criteria", test_five_criteria);
  g_test_add_func ("/war/plan-of-the-gm", test_plan_of_the_gm_is_kept);
  g_test_add_func ("/war/player-marshal", test_player_marshal_is_waited_for);
  g_test_add_func ("/war/reliefs", test_reliefs);
  g_test_add_func ("/war/favours", test_favours_come_and_go);

  return g_test_run ();
}
