/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "combat-fixture.h"

static MusterRuleset *rules;

static void
test_uphill_in_foul_weather (void)
{
  g_autoptr (MusterBattle) battle = combat_begin (
    "mud='true' rain='true' high-wind='true'",
    "<combat-area terrain='high-ground' x='1000' y='945' width='300' depth='100'/>" FOOT ("")
      FOE (990, ""));

  g_assert_cmpint (TARGET_NUMBER (0, MELEE, 1), ==, 3);
  g_assert_cmpint (TARGET_NUMBER (1, MELEE, 0), ==, 7);
  combat_act (battle, SHOT (0, MELEE, 1), "2 4");
  combat_wait_for_round (battle, 2);
  combat_act (battle, SHOT (0, MELEE, 1), "3");
  g_assert_cmpint (HP (1), ==, 105 - 34);
}

static void
test_volleys_and_smoke (void)
{
  g_autoptr (MusterBattle) battle = combat_begin ("", FOOT ("") FOE (790, ""));

  g_assert_cmpint (TARGET_NUMBER (0, SMALL_ARMS, 1), ==, 9);
  combat_refuse (battle, SHOT (1, SMALL_ARMS, 0), "turn has not come");
  combat_act (battle, SHOT (0, SMALL_ARMS, 1), "8 4");
  combat_refuse (battle, SHOT (0, SMALL_ARMS, 1), "has had its action");
  combat_act (battle, SHOT (1, SMALL_ARMS, 0), "20");
  combat_wait_for_round (battle, 2);
  g_assert_cmpint (TARGET_NUMBER (0, SMALL_ARMS, 1), ==, 5);
  combat_act (battle, SHOT (0, SMALL_ARMS, 1), "8");
  g_assert_cmpint (HP (1), ==, 71);

  combat_wait_for_round (battle, 62);
  g_assert_true (GET (0)->has_smoke);
  g_assert_false (GET (1)->has_smoke);
  combat_act (battle, ORDER (0, MOVE, 1000, 1060, 0), NULL);
  combat_wait_for_round (battle, 63);
  combat_act (battle, (MusterBattleAction){ MUSTER_COMBAT_VERB_DONE, MUSTER_SIDE_ATTACKER }, NULL);
  g_assert_cmpint (GET (0)->y, ==, 1060);
  g_assert_false (GET (0)->has_smoke);
}

static void
test_split_attack (void)
{
  g_autoptr (MusterBattle) battle = combat_begin (
    "", OURS ("foot-battalion", 600, "formation='column'") FOE (720, "")
          THEIRS ("foot-company", 90, 920, 900, "") THEIRS ("foot-company", 90, 1080, 900, ""));

  combat_refuse (battle, ORDER (0, ATTACK, MUSTER_ATTACK_SMALL_ARMS, 2, 1, 1), "twice");
  combat_refuse (battle, ORDER (0, ATTACK, MUSTER_ATTACK_SMALL_ARMS, 7), "only 6 targets");
  combat_act (battle, ORDER (0, ATTACK, MUSTER_ATTACK_SMALL_ARMS, 3, 1, 2, 3), "5 3 12 10 6");
  g_assert_cmpint (HP (1), ==, 105 - 26);
  g_assert_cmpint (HP (2), ==, 105);
  g_assert_cmpint (HP (3), ==, 105 - 28);
}

static void
test_lancers_break_a_line (void)
{
  g_autoptr (MusterBattle) battle = combat_begin ("", HORSE ("variant='lancers'") FOE (780, ""));
  MusterTally tally;

  combat_act (battle, ORDER (0, CHARGE, 1), NULL);
  g_assert_cmpint (GET (0)->y, ==, 820);
  combat_end_round (battle, "1 6");
  g_assert_cmpint (TARGET_NUMBER (0, MELEE, 1), ==, 12);
  g_assert_cmpint (muster_combat_aim (battle, GET (0), MUSTER_ATTACK_MELEE, 1, 1).least_damage, ==,
                   132 - 2 * 4);
  combat_act (battle, ORDER (0, ASSAULT, 1), "11 3 10 11");

  tally = muster_battle_count_side (battle, MUSTER_SIDE_DEFENDER);
  g_assert_cmpint (tally.standing, ==, 60);
  g_assert_cmpint (tally.losses[MUSTER_LOSS_DEAD], ==, 15);
  g_assert_cmpint (muster_combat_get_n_units (battle), ==, 4);
  g_assert_cmpint (HP (2), ==, 35);
  g_assert_cmpint (HP (3), ==, 35);
  g_assert_cmpint (GET (2)->condition, ==, MUSTER_CONDITION_STEADY);
  g_assert_cmpint (GET (3)->condition, ==, MUSTER_CONDITION_FLEEING);

  combat_end_round (battle, "6 1");
  combat_end_round (battle, "11 6 1");
  combat_end_round (battle, "11 6 1");
  combat_end_round (battle, "11 6 1");
  g_assert_cmpint (GET (3)->condition, ==, MUSTER_CONDITION_FLED);
}

static void
test_square_meets_lancers (void)
{
  g_autoptr (MusterBattle) battle =
    combat_begin ("", HORSE ("variant='lancers'") FOE (780, "formation='square'"));

  combat_act (battle, ORDER (0, CHARGE, 1), NULL);
  combat_act (battle, ORDER (1, SET_BAYONETS, 0), NULL);
  combat_end_round (battle, "6 1");
  g_assert_false (GET (0)->goes_first);
  g_assert_cmpint (TARGET_NUMBER (0, MELEE, 1), ==, 11);
  combat_act (battle, ORDER (0, ASSAULT, 1), "10 3");
  combat_act (battle, SHOT (1, MELEE, 0), "1 5");
  g_assert_cmpint (HP (1), ==, 105 - 33);
  g_assert_cmpint (HP (0), ==, 105 - 35);

  combat_wait_for_round (battle, 3);
  combat_act (battle, SHOT (0, MELEE, 1), "11");
  combat_act (battle, SHOT (1, MELEE, 0), "1 5");
  g_assert_cmpint (HP (0), ==, 70 - 17);
}

static void
test_point_blank_canister (void)
{
  g_autoptr (MusterBattle) battle =
    combat_begin ("", OURS ("gun-squad", 18, "formation='unlimbered'")
                        THEIRS ("foot-platoon", 30, 1000, 735, "") FOE (100, ""));

  combat_refuse (battle, SHOT (0, SHELL, 1), "250 ft away");
  combat_refuse (battle, SHOT (0, HEATED_BALL, 1), "no heated shot");
  combat_act (battle, SHOT (0, CANISTER, 1), "2 3 4 5 15");
  g_assert_cmpint (HP (1), ==, 9);
  g_assert_cmpint (GET (1)->condition, ==, MUSTER_CONDITION_FLEEING);

  combat_end_round (battle, "6 1");
  combat_end_round (battle, "1 6 1");
  combat_wait_for_round (battle, 11);
  combat_refuse (battle, SHOT (0, BALL, 2), "1 more round");
  combat_wait_for_round (battle, 12);
  combat_act (battle, SHOT (0, BALL, 2), "20");
}

#define PALISADE                                                                         \
  "<combat-structure structure='palisade' x='1000' y='515' width='10' depth='2'/>" FOE ( \
    500, "formation='square'")

static void
test_palisade (void)
{
  g_autoptr (MusterBattle) battle = combat_begin ("", BATTERY ("") PALISADE);
  g_autoptr (MusterBattle) missed = muster_battle_copy (battle);
  MusterCombatStructure *wall = muster_combat_lookup_structure (battle, WALL);

  g_assert_cmpint (TARGET_NUMBER (0, BALL, 1), ==, 2);
  combat_refuse (battle, SHOT (0, BALL, 1), "in cover");
  combat_refuse (battle, SHOT (0, GRAPE, WALL), "cannot harm");
  combat_act (missed, SHOT (0, BALL, WALL), "1 1 2 3 4 2");
  g_assert_cmpint (muster_combat_get_unit (missed, 1)->damage, ==, 0);
  combat_act (battle, SHOT (0, BALL, WALL), "1 1 2 3 4 1 1");
  g_assert_cmpint (HP (1), ==, 105 - 60);

  g_assert_cmpint (muster_combat_get_strength (battle, wall), ==, 40);
  g_assert_cmpint (muster_combat_get_cover (battle, wall), ==, 4);
  wall->damage = 50;
  g_assert_cmpint (muster_combat_get_cover (battle, wall), ==, 9);
  wall->damage = 100;
  g_assert_cmpint (muster_combat_get_cover (battle, wall), ==, 2);
}

static void
test_fire (void)
{
  g_autoptr (MusterBattle) battle = combat_begin ("", BATTERY ("heated-shot='true'") PALISADE);

  combat_act (battle, SHOT (0, HEATED_BALL, WALL), "1 1 2 3 4 20");
  combat_end_round (battle, "5 6 1");
  g_assert_cmpint (muster_combat_lookup_structure (battle, WALL)->damage, ==, 65);
  g_assert_false (GET (0)->has_heated_shot);
}

static void
test_misfire (void)
{
  g_autoptr (MusterBattle) battle = combat_begin ("", BATTERY ("") FOE (200, ""));

  combat_act (battle, SHOT (0, SHELL, 1), "20 1 1 2 3 4 5 6");
  g_assert_cmpint (HP (0), ==, 154);
  g_assert_cmpint (muster_combat_get_guns (battle, GET (0)), ==, 7);
}

static void
test_dissolving (void)
{
  g_autoptr (MusterBattle) battle = combat_begin ("", HORSE ("") FOE (200, ""));

  GET (0)->damage = 105 - 70;
  combat_act (battle, ORDER (0, DISSOLVE, 0), NULL);
  combat_wait_for_round (battle, 10);
  combat_refuse (battle, ORDER (0, HOLD, 0), "finish its manoeuvre");
  combat_wait_for_round (battle, 11);
  g_assert_cmpint (muster_combat_get_n_units (battle), ==, 6);
  for (int i = 2; i < 6; i++)
    g_assert_cmpint (HP (i), ==, i < 4 ? 18 : 17);
}

static void
test_speeds (void)
{
  g_autoptr (MusterBattle) battle = combat_begin (
    "",
    "<combat-area terrain='heavy-forest' x='1000' y='200' width='99' depth='99'/><combat-area terrain='mud' x='1000' y='1000' width='99' depth='99'/><combat-area terrain='dead-cavalry' x='1000' y='1000' width='99' depth='99'/>" HORSE (
      "") FOE (200, ""));

  g_assert_cmpint (GET (0)->formation, ==, MUSTER_FORMATION_SKIRMISH);
  g_assert_cmpint (muster_combat_get_reach (battle, GET (0), FALSE), ==, 25);
  combat_refuse (battle, ORDER (0, FORM, MUSTER_FORMATION_LINE), "Dead cavalry");
  combat_refuse (battle, ORDER (0, FORM, MUSTER_FORMATION_SQUARE), "no such formation");
  combat_refuse (battle, ORDER (0, CHARGE, 1), "Line or Wedge");
  combat_refuse (battle, ORDER (0, MOVE, 9000, 0, 0), "off the field");
  GET (1)->formation = MUSTER_FORMATION_SQUARE;
  g_assert_cmpint (muster_combat_get_reach (battle, GET (1), FALSE), ==, 5);
}

static void
test_order_check (void)
{
  g_autoptr (MusterBattle) battle = combat_begin (
    "", HORSE ("variant='cossacks' player-officer='true' charisma='14'") FOE (200, ""));

  combat_act (battle, ORDER (0, MOVE, 1000, 500, 0), "10");
  combat_wait_for_round (battle, 2);
  combat_act (battle, ORDER (0, HOLD, 0), "11");
  g_assert_cmpint (GET (0)->y, ==, 1000 - 2 * 60);
}

static void
test_target_numbers (void)
{
  static const struct {
    const char *units;
    MusterAttack weapon;
    int wanted;
  } cases[] = {
    { FOOT ("variant='grenadiers'") FOE (935, ""), MUSTER_ATTACK_GRENADES, 13 },
    { FOOT ("variant='foot-mamluks' sick='true'") FOE (990, ""), MUSTER_ATTACK_MELEE, 9 },
    { FOOT ("variant='air-rifles' marksmen='true'") FOE (700, ""), MUSTER_ATTACK_SMALL_ARMS, 14 },
    { FOOT ("") FOE (950, "variant='voltigeurs' formation='skirmish'"), MUSTER_ATTACK_SMALL_ARMS,
      7 },
    { FOOT ("") THEIRS ("horse-troop", 30, 1000, 950, "variant='cuirassiers'"),
      MUSTER_ATTACK_SMALL_ARMS, 6 },
    { BATTERY ("") THEIRS ("horse-troop", 30, 1000, 500, "variant='cuirassiers'"),
      MUSTER_ATTACK_BALL, 13 },
    { BATTERY ("variant='rocket-artillery'") FOE (200, "formation='skirmish'"),
      MUSTER_ATTACK_ROCKETS, 5 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterBattle) battle = combat_begin ("", cases[i].units);

    g_assert_true (muster_combat_judge_attack (battle, GET (0), cases[i].weapon, 1, NULL));
    g_assert_cmpint (combat_get_target_number (battle, 0, cases[i].weapon, 1), ==, cases[i].wanted);
  }
}

static void
test_bad_scenarios (void)
{
  static const char *const cases[][2] = {
    { FOOT ("variant='lancers'") FOE (200, ""), "another arm" },
    { FOOT ("formation='wedge'") FOE (200, ""), "no such formation" },
    { FOOT ("") FOE (4000, ""), "off the field" },
    { OURS ("foot-company", 500, "") FOE (200, ""), "from 60 to 120" },
    { BATTERY ("guns='3'") FOE (200, ""), "from 8 to 12" },
    { "<combat-area terrain='swamp' x='1000' y='1000' width='9' depth='9'/>" BATTERY ("")
        FOE (200, ""),
      "Guns cannot stand" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (combat_parse ("", cases[i][0], &error));
    g_assert_nonnull (strstr (error->message, cases[i][1]));
  }
}

static void
test_any_levy_can_fight (void)
{
  static const int strengths[] = { 1, 7, 130, 250, 355, 600, 730, 2400 };

  for (guint i = 0; i < G_N_ELEMENTS (strengths); i++) {
    g_autoptr (MusterBattle) battle = muster_battle_new (&muster_combat_system, rules);
    MusterContingent foot = { "Foot", .troop_class = MUSTER_CLASS_MI, .men = strengths[i],
                              .n_companies = 6 };
    MusterContingent horse = { "Horse", .troop_class = MUSTER_CLASS_MC, .men = strengths[i],
                               .n_companies = 6 };

    muster_combat_system.enlist (battle, MUSTER_SIDE_ATTACKER, &(MusterLevy){ 3, 11, 1, &foot });
    muster_combat_system.enlist (battle, MUSTER_SIDE_DEFENDER, &(MusterLevy){ 3, 11, 1, &horse });
    for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
      g_assert_cmpint (muster_battle_count_side (battle, side).men, ==, strengths[i]);
    g_assert_cmpint (fixture_battle_play (battle, i == 2 ? 3 : 0, i), !=, MUSTER_OUTCOME_UNDECIDED);
  }
}

int
main (int argc, char **argv)
{
  g_autoptr (MusterRuleset) built_in = NULL;

  g_test_init (&argc, &argv, NULL);
  rules = built_in = muster_ruleset_new_built_in ();

  g_test_add_func ("/unit-combat/uphill-in-foul-weather", test_uphill_in_foul_weather);
  g_test_add_func ("/unit-combat/volleys-and-smoke", test_volleys_and_smoke);
  g_test_add_func ("/unit-combat/split-attack", test_split_attack);
  g_test_add_func ("/unit-combat/lancers-break-a-line", test_lancers_break_a_line);
  g_test_add_func ("/unit-combat/square-meets-lancers", test_square_meets_lancers);
  g_test_add_func ("/unit-combat/point-blank-canister", test_point_blank_canister);
  g_test_add_func ("/unit-combat/palisade", test_palisade);
  g_test_add_func ("/unit-combat/fire", test_fire);
  g_test_add_func ("/unit-combat/misfire", test_misfire);
  g_test_add_func ("/unit-combat/dissolving", test_dissolving);
  g_test_add_func ("/unit-combat/speeds", test_speeds);
  g_test_add_func ("/unit-combat/order-check", test_order_check);
  g_test_add_func ("/unit-combat/target-numbers", test_target_numbers);
  g_test_add_func ("/unit-combat/bad-scenarios", test_bad_scenarios);
  g_test_add_func ("/unit-combat/any-levy-can-fight", test_any_levy_can_fight);

  return g_test_run ();
}
