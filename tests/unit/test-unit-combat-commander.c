/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "combat-fixture.h"
#include "muster-scenario.h"

static void
test_chooses (void)
{
  g_autoptr (MusterBattle) battle = combat_begin (
    "", BATTERY ("") FOE (750, "") UNIT ("attacker", "horse-company", 90, "x='1000' y='1800'")
          UNIT ("attacker", "foot-company", 90, "x='2500' y='2500' in-reserve='true'"));

  g_assert_cmpint (muster_combat_choose_order (battle, GET (0)).values[0], ==,
                   MUSTER_ATTACK_CANISTER);
  g_assert_cmpint (muster_combat_choose_order (battle, GET (1)).verb, ==, MUSTER_COMBAT_VERB_FORM);
  g_assert_cmpint (muster_combat_choose_order (battle, GET (1)).values[0], ==,
                   MUSTER_FORMATION_SQUARE);
  g_assert_cmpint (muster_combat_choose_order (battle, GET (3)).verb, ==, MUSTER_COMBAT_VERB_HOLD);
  GET (2)->condition = MUSTER_CONDITION_FLEEING;
  g_assert_cmpint (muster_combat_choose_order (battle, GET (3)).verb, ==, MUSTER_COMBAT_VERB_MOVE);
}

/* The fixture also checks that men are conserved, and that the battle ends. */
static void
test_beats_chance (void)
{
  g_autoptr (MusterRuleset) rules = muster_ruleset_new_built_in ();
  g_autoptr (GPtrArray) scenarios = muster_scenario_list_bundled (rules);
  int n_battles = 0, n_won = 0;

  MUSTER_FOR_EACH (MusterBattle, scenario, scenarios) {
    for (guint seed = 0; seed < 8 && scenario->system == &muster_combat_system; seed++) {
      MusterSide side = seed % MUSTER_N_SIDES;

      n_battles++;
      n_won += fixture_battle_play (scenario, 1U << muster_side_get_enemy (side), seed) ==
               muster_side_get_victory (side);
    }
  }

  g_test_message ("The commander won %d of %d", n_won, n_battles);
  g_assert_cmpint (n_battles, >=, 16);
  g_assert_cmpint (n_won, >=, n_battles * 3 / 4);
}

static void
fight_out (MusterBattle *battle, guint seed)
{
  MusterBattleDice dice = muster_battle_dice_silent (seed, 0);

  if (!muster_battle_has_started (battle))
    g_assert_true (muster_battle_start (battle, &dice, NULL));
  while (!muster_battle_is_over (battle))
    muster_battle_command (battle, &dice);
}

#define N_SEEDS 40

/* Six minutes on average and never a quarter of an hour, with a fair chance for either side. */
static void
test_scenarios_are_short_and_even (void)
{
  g_autoptr (MusterRuleset) rules = muster_ruleset_new_built_in ();
  g_autoptr (GPtrArray) scenarios = muster_scenario_list_bundled (rules);

  g_assert_cmpuint (scenarios->len, >=, 4);
  MUSTER_FOR_EACH (MusterBattle, scenario, scenarios) {
    int outcomes[MUSTER_N_OUTCOMES] = { 0 }, rounds = 0;

    for (guint seed = 0; seed < N_SEEDS; seed++) {
      g_autoptr (MusterBattle) battle = muster_battle_copy (scenario);

      fight_out (battle, seed);
      g_assert_cmpint (battle->head.round, <, 90);
      rounds += battle->head.round;
      outcomes[battle->head.outcome]++;
    }

    g_test_message ("%s: %d rounds", scenario->head.name, rounds / N_SEEDS);
    g_assert_cmpint (rounds / N_SEEDS, <=, 36);
    g_assert_cmpint (outcomes[MUSTER_OUTCOME_DRAW], ==, 0);
    g_assert_cmpint (outcomes[MUSTER_OUTCOME_ATTACKER_WINS], >=, N_SEEDS / 4);
    g_assert_cmpint (outcomes[MUSTER_OUTCOME_DEFENDER_WINS], >=, N_SEEDS / 4);
  }
}

static void
test_holds_only_good_ground (void)
{
  g_autoptr (MusterBattle) battle = combat_begin ("", FOOT ("") FOE (200, ""));

  g_assert_cmpint (muster_combat_choose_order (battle, GET (1)).verb, ==, MUSTER_COMBAT_VERB_MOVE);
  muster_combat_add_area (battle, MUSTER_TERRAIN_HIGH_GROUND, 1000, 200);
  g_assert_cmpint (muster_combat_choose_order (battle, GET (1)).verb, ==, MUSTER_COMBAT_VERB_HOLD);
}

static void
test_concedes_a_lost_battle (void)
{
  g_autoptr (MusterBattle) battle =
    combat_begin ("", FOOT ("") FOE (200, "") THEIRS ("foot-company", 90, 1200, 200, "")
                        UNIT ("attacker", "foot-company", 90, "x='1200' y='1000'"));
  g_autoptr (FixtureScript) script = fixture_script_new (NULL);

  g_assert_false (muster_combat_concedes (battle, MUSTER_SIDE_ATTACKER));
  GET (3)->condition = MUSTER_CONDITION_FLED;
  g_assert_false (muster_combat_concedes (battle, MUSTER_SIDE_DEFENDER));
  muster_battle_command (battle, &script->dice);
  g_assert_nonnull (fixture_script_find (script, MUSTER_EVENT_BATTLE_WITHDRAWAL, 0));
  g_assert_cmpint (battle->head.outcome, ==, MUSTER_OUTCOME_DEFENDER_WINS);
}

/* Nobody can hit through these at long range, so any harm shows that the sides met. */
static void
test_gets_past_walls (void)
{
  static const char *const fields[] = {
    STRUCTURE ("stone-wall", 850, 600, "") FOOT ("") FOE (700, ""),
    STRUCTURE ("stone-wall", 850, 600, "") STRUCTURE ("stone-wall", 650, 600, "facing='90'")
      HORSE ("") THEIRS ("horse-company", 90, 1200, 700, ""),
    STRUCTURE ("palisade", 900, 4100, "") FOOT ("variant='sappers'") FOE (700, ""),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++) {
    g_autoptr (MusterBattle) battle = combat_begin ("", fields[i]);

    fight_out (battle, 1);
    g_test_message ("Field %zu: %d rounds", i, battle->head.round);
    g_assert_cmpint (GET (0)->damage + GET (1)->damage, >, 0);
    g_assert_cmpint (battle->head.round, <, 90);
  }
}

static void
test_gives_up_a_hopeless_attack (void)
{
  g_autoptr (MusterBattle) battle =
    combat_begin ("", STRUCTURE ("stone-wall", 900, 4100, "") FOOT ("") FOE (700, ""));

  fight_out (battle, 1);
  g_assert_cmpint (battle->head.outcome, ==, MUSTER_OUTCOME_DEFENDER_WINS);
  g_assert_cmpint (battle->head.round, <, 60);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/unit-combat-commander/chooses", test_chooses);
  g_test_add_func ("/unit-combat-commander/beats-chance", test_beats_chance);
  g_test_add_func ("/unit-combat-commander/scenarios-are-short-and-even",
                   test_scenarios_are_short_and_even);
  g_test_add_func ("/unit-combat-commander/holds-only-good-ground", test_holds_only_good_ground);
  g_test_add_func ("/unit-combat-commander/concedes-a-lost-battle", test_concedes_a_lost_battle);
  g_test_add_func ("/unit-combat-commander/gets-past-walls", test_gets_past_walls);
  g_test_add_func ("/unit-combat-commander/gives-up-a-hopeless-attack",
                   test_gives_up_a_hopeless_attack);

  return g_test_run ();
}
