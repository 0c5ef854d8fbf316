/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "combat-fixture.h"

#define EFFECT(KIND, ...) \
  muster_area_effect_to_action (&(MusterAreaEffect){ MUSTER_EFFECT_##KIND, __VA_ARGS__ })

/* One roll serves all, with no check, armour or cover, and costs nobody his action. */
static void
test_friend_and_foe (void)
{
  g_autoptr (MusterBattle) battle =
    combat_begin ("", STRUCTURE ("stone-cottage", 940, 30, "") FOOT ("") THEIRS (
                        "horse-company", 90, 1000, 900, "variant='cuirassiers'") FOE (899, ""));

  combat_act (battle, EFFECT (DEADLY_CLOUD, 1000, 955, 45, 2, 10), "3 4");
  g_assert_cmpint (HP (0), ==, 105 - 17);
  g_assert_cmpint (HP (1), ==, 105 - 17);
  g_assert_cmpint (HP (2), ==, 105);
  g_assert_cmpint (STRENGTH (WALL), ==, 400);
  g_assert_true (muster_combat_awaits_order (battle, GET (0)));
}

static void
test_guns_are_destroyed (void)
{
  g_autoptr (MusterBattle) battle = combat_begin ("", BATTERY ("") FOE (200, ""));
  g_autoptr (FixtureScript) script = fixture_script_new ("5 1 1");
  MusterBattleAction bolt = EFFECT (LIGHTNING, 1000, 1000, 60, 1, 170);

  g_assert_true (muster_battle_act (battle, &bolt, &script->dice, NULL));
  g_assert_cmpint (fixture_script_find (script, MUSTER_EVENT_COMBAT_GUNS_DESTROYED, 0)->number, ==,
                   8 - 4);
  g_assert_null (fixture_script_find (script, MUSTER_EVENT_COMBAT_GUNS_ABANDONED, 0));
  g_assert_cmpint (HP (2), ==, 42);
  g_assert_cmpint (HP (3), ==, 42);
}

static void
test_healing (void)
{
  g_autoptr (MusterBattle) battle = combat_begin ("", FOOT ("") FOE (200, ""));

  GET (0)->damage = 10;
  combat_act (battle, EFFECT (HEALING, 1000, 1000, 30, 1), "6");
  g_assert_cmpint (HP (0), ==, 101);
  combat_act (battle, EFFECT (HEALING, 1000, 1000, 30, 1), "6");
  g_assert_cmpint (HP (0), ==, 105);
  combat_refuse (battle, EFFECT (HEALING, 1000, 1000, 30, 1), "Nothing in that area");
}

/* Twelve feet to either side reach four sections of the ten. */
static void
test_fire_on_a_palisade (void)
{
  g_autoptr (MusterBattle) battle =
    combat_begin ("", STRUCTURE ("palisade", 600, 100, "") FOOT ("") FOE (200, ""));
  int n_burning = 0, length = 0;

  combat_act (battle, EFFECT (FIREBALL, 1000, 600, 12, 1, 30), "5");
  MUSTER_FOR_EACH_COMBAT_STRUCTURE (structure, battle) {
    g_assert_cmpint (structure->damage, ==, ABS (structure->patch.x - 1000) < 20 ? 35 : 0);
    n_burning += structure->is_burning;
    length += structure->patch.width;
  }
  g_assert_cmpint (n_burning, ==, 4);
  g_assert_cmpint (length, ==, 100);
}

static void
test_morale_and_the_end (void)
{
  g_autoptr (MusterBattle) battle = combat_begin ("", FOOT ("") FOE (200, ""));

  combat_act (battle, EFFECT (EXPLOSION, 1000, 200, 50, 1), "2 11");
  g_assert_cmpint (GET (1)->formation, ==, MUSTER_FORMATION_SKIRMISH);
  combat_act (battle, EFFECT (FIREBALL, 1000, 200, 50, 1, 50), "1 11");
  g_assert_cmpint (battle->head.outcome, ==, MUSTER_OUTCOME_ATTACKER_WINS);
}

static void
test_refusals (void)
{
  g_autoptr (MusterBattle) battle = combat_begin ("", FOOT ("") FOE (200, ""));

  combat_refuse (battle, EFFECT (FIREBALL, 1000, 600, 20, 6), "Nothing in that area");
  combat_refuse (battle, EFFECT (FIREBALL, -1, 1000, 2000, 6), "off the field");
  combat_refuse (battle, EFFECT (FIREBALL, 1000, 1000, 0, 6), "no such order");
  combat_refuse (battle, EFFECT (FIREBALL, 1000, 1000, 20, 13), "no such order");
  combat_refuse (battle, EFFECT (FIREBALL, 1000, 1000, 20, 6, -1), "no such order");
  combat_refuse (battle,
                 (MusterBattleAction){ MUSTER_COMBAT_VERB_AREA_EFFECT,
                                       .values = { MUSTER_N_EFFECTS, 1000, 1000, 20, 6 } },
                 "no such order");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/unit-combat-effects/friend-and-foe", test_friend_and_foe);
  g_test_add_func ("/unit-combat-effects/guns-are-destroyed", test_guns_are_destroyed);
  g_test_add_func ("/unit-combat-effects/healing", test_healing);
  g_test_add_func ("/unit-combat-effects/fire-on-a-palisade", test_fire_on_a_palisade);
  g_test_add_func ("/unit-combat-effects/morale-and-the-end", test_morale_and_the_end);
  g_test_add_func ("/unit-combat-effects/refusals", test_refusals);

  return g_test_run ();
}
