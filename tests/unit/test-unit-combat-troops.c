/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "combat-fixture.h"

/* What sets each size, kind of troops and weapon apart. The figures are the rule text's. */

/* Hit points, then width, depth and rounds to form in each formation. */
static void
test_sizes (void)
{
  /* clang-format off */
  static const struct {
    int hit_points;
    int forms[MUSTER_N_FORMATIONS][3];
  } sizes[MUSTER_N_SIZES] = {
    { 525, { { 500, 10, 6 }, { 10, 500, 6 }, { 60, 60, 10 }, { 0 }, { 500, 50, 6 } } },
    { 105, { { 100, 10, 4 }, { 10, 100, 4 }, { 15, 15, 6 }, { 0 }, { 100, 50, 4 } } },
    { 35, { { 35, 10, 2 }, { 5, 30, 2 }, { 10, 10, 3 }, { 0 }, { 35, 50, 2 } } },
    { 21, { { 15, 10, 1 }, { 10, 20, 1 }, { 8, 8, 2 }, { 0 }, { 15, 50, 1 } } },
    { 210, { { 300, 20, 10 }, { 0 }, { 0 }, { 80, 80, 10 }, { 300, 100, 3 } } },
    { 105, { { 150, 20, 10 }, { 0 }, { 0 }, { 60, 60, 10 }, { 150, 100, 3 } } },
    { 35, { { 45, 20, 10 }, { 0 }, { 0 }, { 30, 30, 10 }, { 80, 40, 3 } } },
    { 21, { { 20, 20, 10 }, { 0 }, { 0 }, { 20, 20, 10 }, { 50, 30, 3 } } },
    { 175, { [MUSTER_FORMATION_UNLIMBERED] = { 100, 100, 3 }, { 100, 100, 3 } } },
    { 42, { [MUSTER_FORMATION_UNLIMBERED] = { 20, 20, 3 }, { 20, 20, 3 } } },
  };
  /* clang-format on */
  g_autoptr (MusterBattle) outset = combat_begin ("", FOOT ("") FOE (200, ""));

  for (MusterSize size = 0; size < MUSTER_N_SIZES; size++) {
    for (MusterFormation formation = 0; formation < MUSTER_N_FORMATIONS; formation++) {
      g_autoptr (MusterBattle) battle = muster_battle_copy (outset);
      const int *form = sizes[size].forms[formation];

      muster_combat_set_size (battle, GET (0), size);
      g_assert_cmpint (HP (0), ==, sizes[size].hit_points);
      if (form[0] == 0) {
        combat_refuse (battle, ORDER (0, FORM, formation), "no such formation");
        continue;
      }

      while (GET (0)->formation == formation ||
             !muster_combat_has_formation (battle, GET (0), GET (0)->formation))
        GET (0)->formation = (GET (0)->formation + 1) % MUSTER_N_FORMATIONS;
      combat_act (battle, ORDER (0, FORM, formation), NULL);
      combat_wait_for_round (battle, form[2]);
      g_assert_cmpint (GET (0)->formation, !=, formation);
      combat_wait_for_round (battle, form[2] + 1);
      g_assert_cmpint (muster_combat_get_footprint (battle, GET (0)).width, ==, form[0]);
      g_assert_cmpint (muster_combat_get_footprint (battle, GET (0)).depth, ==, form[1]);
    }
  }
}

static void
test_breaking (void)
{
  static const struct {
    int men, n_parts, survivors, debris;
  } cases[MUSTER_N_SIZES] = {
    { 500, 3, 300, 500 }, { 90, 2, 60, 100 },  { 30, 1, 15, 35 }, { 12, 0, 5, 15 },
    { 200, 1, 100, 500 }, { 100, 2, 50, 300 }, { 30, 1, 10, 60 }, { 12, 0, 5, 40 },
    { 80, 2, 40, 0 },     { 18, 0, 6, 0 },
  };

  for (MusterSize size = 0; size < MUSTER_N_SIZES; size++) {
    g_autoptr (MusterBattle) battle = combat_begin ("", FOOT ("") FOE (700, ""));
    g_autofree char *faces = g_strdup_printf ("1 1%.*s", 2 * cases[size].n_parts, " 1 1 1");
    const MusterCombatArea *dead;

    muster_combat_set_size (battle, GET (1), size);
    GET (1)->men = cases[size].men;
    GET (1)->damage = HP (1) - 1;
    combat_act (battle, SHOT (0, SMALL_ARMS, 1), faces);

    dead = muster_battle_lookup_part (battle, &muster_combat_area_type, 0);
    g_assert_cmpint (muster_combat_get_n_units (battle), ==, 2 + cases[size].n_parts);
    g_assert_cmpint (muster_battle_count_side (battle, MUSTER_SIDE_DEFENDER).standing, ==,
                     cases[size].survivors);
    g_assert_cmpint (dead ? dead->patch.width : 0, ==, cases[size].debris);
  }
}

static void
test_speeds_and_dice (void)
{
  static const struct {
    const char *units;
    int speed, n_dice;
  } cases[] = {
    { FOOT (""), 6, 1 },
    { FOOT ("formation='column'"), 9, 1 },
    { FOOT ("formation='square'"), 3, 1 },
    { FOOT ("formation='skirmish'"), 9, 1 },
    { FOOT ("variant='foot-chasseurs'"), 7, 1 },
    { FOOT ("variant='foot-chasseurs' formation='column'"), 10, 1 },
    { FOOT ("variant='riflemen'"), 10, 1 },
    { HORSE (""), 12, 1 },
    { HORSE ("variant='cuirassiers'"), 11, 1 },
    { HORSE ("variant='horse-chasseurs'"), 13, 1 },
    { HORSE ("variant='hussars'"), 13, 1 },
    { BATTERY (""), 3, 4 },
    { BATTERY ("variant='light-guns'"), 5, 3 },
    { BATTERY ("variant='heavy-guns'"), 2, 5 },
    { BATTERY ("variant='horse-guns'"), 9, 2 },
    { BATTERY ("variant='siege-guns'"), 1, 10 },
    { OURS ("gun-battery", 80, "formation='hauled' variant='siege-guns'"), 6, 10 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *units = g_strconcat (cases[i].units, FOE (200, ""), NULL);
    g_autoptr (MusterBattle) battle = combat_begin ("", units);

    g_assert_cmpint (muster_combat_aim (battle, GET (0), MUSTER_ATTACK_BALL, 1, 1).n_dice, ==,
                     cases[i].n_dice);
    combat_act (battle, ORDER (0, MOVE, 1000, 300, 0), NULL);
    g_assert_cmpfloat (1000 - GET (0)->y, ==, 5.0 * cases[i].speed);
  }
}

static void
test_gallop (void)
{
  g_autoptr (MusterBattle) battle = combat_begin (
    "", "<combat-area terrain='rocky-ground' x='1000' y='700' width='300' depth='100'/>" HORSE ("")
          FOE (200, ""));

  combat_act (battle, ORDER (0, GALLOP, 1000, 300, 0), NULL);
  g_assert_cmpint (GET (0)->y, ==, 1000 - 180);
  combat_refuse (battle, ORDER (1, GALLOP, 1000, 900, 180), "Only cavalry");
  combat_wait_for_round (battle, 2);
  combat_refuse (battle, ORDER (0, CHARGE, 1), "over that ground");
}

/* Halved for the Wedge and doubled for trampling, 1 + 30 is 31. */
static void
test_wedge_rides_through (void)
{
  g_autoptr (MusterBattle) battle = combat_begin ("", HORSE ("formation='wedge'") FOE (962, ""));

  combat_act (battle, SHOT (0, MELEE, 1), "10 1 11");
  g_assert_cmpint (HP (1), ==, 105 - 31);
  g_assert_cmpint (GET (1)->formation, ==, MUSTER_FORMATION_SKIRMISH);
  combat_wait_for_round (battle, 2);
  combat_act (battle, ORDER (0, MOVE, 1000, 800, 0), NULL);
  g_assert_cmpint (GET (0)->y, ==, 1000 - 60);
}

static void
test_grenadiers (void)
{
  g_autoptr (MusterBattle) battle = combat_begin ("", FOOT ("variant='grenadiers'") FOE (935, ""));
  MusterSum morale;

  combat_act (battle, SHOT (0, GRENADES, 1), "12 1 10");
  g_assert_cmpint (HP (1), ==, 105 - 62);
  combat_wait_for_round (battle, 2);
  combat_refuse (battle, SHOT (0, GRENADES, 1), "has thrown");

  GET (1)->y = 990;
  morale = muster_combat_get_morale (battle, GET (1));
  g_assert_cmpint (muster_sum_get_total (&morale), ==, 11 - 3);
}

static void
test_small_arms (void)
{
  g_autoptr (MusterBattle) battle = combat_begin ("", FOOT ("variant='riflemen'") FOE (240, ""));

  combat_refuse (battle, SHOT (0, SMALL_ARMS, 1), "only in Skirmish");
  GET (0)->formation = MUSTER_FORMATION_SKIRMISH;
  g_assert_cmpint (TARGET_NUMBER (0, SMALL_ARMS, 1), ==, 11);
  combat_act (battle, SHOT (0, SMALL_ARMS, 1), "20");
  g_assert_false (GET (0)->has_smoke);
  combat_refuse (battle, SHOT (1, SMALL_ARMS, 0), "0 to 450 ft");

  muster_combat_set_size (battle, GET (1), MUSTER_SIZE_TROOP);
  combat_refuse (battle, SHOT (1, SMALL_ARMS, 0), "0 to 350 ft");
  GET (1)->pistols_only = TRUE;
  combat_refuse (battle, SHOT (1, SMALL_ARMS, 0), "0 to 225 ft");
}

static void
test_air_rifles (void)
{
  g_autoptr (MusterBattle) battle = combat_begin ("", FOOT ("variant='air-rifles'") FOE (700, ""));

  for (int round = 1; round <= 20; round++) {
    g_assert_cmpint (TARGET_NUMBER (0, SMALL_ARMS, 1), ==, 11);
    combat_act (battle, SHOT (0, SMALL_ARMS, 1), "20");
    combat_wait_for_round (battle, round + 1);
  }
  combat_refuse (battle, SHOT (0, SMALL_ARMS, 1), "emptied");
}

static void
test_sappers (void)
{
  g_autoptr (MusterBattle) battle = combat_begin (
    "", "<combat-structure structure='stone-wall' x='1000' y='992' width='10' depth='5'/>" FOOT ("")
          FOE (200, ""));

  combat_refuse (battle, SHOT (0, MELEE, WALL), "cannot harm");
  GET (0)->variant = MUSTER_VARIANT_SAPPERS;
  combat_act (battle, SHOT (0, MELEE, WALL), "10 6");
  g_assert_cmpint (
    muster_combat_get_strength (battle, muster_combat_lookup_structure (battle, WALL)), ==,
    1000 - 36);
}

static void
test_line_of_fire (void)
{
  g_autoptr (MusterBattle) battle = combat_begin (
    "", BATTERY ("") FOE (200, "") UNIT ("attacker", "foot-company", 90, "x='1000' y='700'"));

  combat_refuse (battle, SHOT (0, BALL, 1), "line of fire");
  combat_refuse (battle, SHOT (0, GRAPE, 1), "line of fire");
  g_assert_true (muster_battle_judge (battle, &SHOT (0, ARCED_BALL, 1), NULL));

  GET (2)->x = 2000;
  GET (0)->facing = 90;
  combat_refuse (battle, SHOT (0, CANISTER, 1), "straight ahead");
  g_assert_true (muster_battle_judge (battle, &SHOT (0, BALL, 1), NULL));
  GET (0)->mortars = TRUE;
  combat_refuse (battle, SHOT (0, BALL, 1), "no such attack");
}

static void
test_grape_halts_a_march (void)
{
  g_autoptr (MusterBattle) battle =
    combat_begin ("", OURS ("gun-squad", 18, "formation='unlimbered'") FOE (200, ""));

  g_assert_cmpint (TARGET_NUMBER (0, GRAPE, 1), ==, 11 + 2);
  combat_act (battle, ORDER (0, HOLD, 0), NULL);
  combat_act (battle, ORDER (1, MOVE, 1000, 900, 180), NULL);
  combat_wait_for_round (battle, 2);
  g_assert_cmpint (TARGET_NUMBER (0, GRAPE, 1), ==, 11 + 2 - 2);

  combat_act (battle, SHOT (0, GRAPE, 1), "10 1 1 1 1 11");
  g_assert_cmpint (GET (1)->formation, ==, MUSTER_FORMATION_SKIRMISH);
  g_assert_cmpint (muster_combat_get_standing_order (battle, GET (1)).verb, ==,
                   MUSTER_COMBAT_VERB_HOLD);
}

static void
test_rockets (void)
{
  g_autoptr (MusterBattle) battle =
    combat_begin ("", BATTERY ("variant='rocket-artillery'") FOE (200, ""));

  combat_act (battle, SHOT (0, ROCKETS, 1), "20 1 1 1 1 1 1 1");
  g_assert_cmpint (HP (0), ==, 175 - 6);
  g_assert_cmpint (muster_combat_get_guns (battle, GET (0)), ==, 8);
  combat_wait_for_round (battle, 2);
  combat_refuse (battle, SHOT (0, ROCKETS, 1), "1 more round");
  combat_wait_for_round (battle, 3);
  combat_act (battle, SHOT (0, ROCKETS, 1), "20 2");
}

static void
test_heating_shot (void)
{
  g_autoptr (MusterBattle) battle = combat_begin ("", BATTERY ("") FOE (200, ""));

  combat_act (battle, ORDER (0, HEAT_SHOT, 0), NULL);
  combat_wait_for_round (battle, 120);
  combat_refuse (battle, SHOT (0, HEATED_BALL, 1), "no heated shot");
  combat_wait_for_round (battle, 121);
  combat_act (battle, SHOT (0, HEATED_BALL, 1), "20");
}

static void
test_a_gun_squad_cannot_dissolve (void)
{
  g_autoptr (MusterBattle) battle =
    combat_begin ("", OURS ("gun-squad", 18, "formation='unlimbered'") FOE (200, ""));

  combat_refuse (battle, ORDER (0, DISSOLVE, 0), "cannot be dissolved");
}

static void
test_picking (void)
{
  g_autoptr (MusterBattle) battle = combat_begin (
    "",
    "<combat-area terrain='mud' x='1000' y='1000' width='300' depth='300'/><combat-structure structure='palisade' x='1000' y='985' width='100' depth='2'/>" FOOT (
      "") FOE (200, ""));
  int index;

  g_assert_true (muster_combat_pick (battle, (MusterSpot){ 1000, 993 }, 30, &index) ==
                 &muster_combat_unit_type);
  g_assert_true (muster_combat_pick (battle, (MusterSpot){ 1000, 987 }, 30, &index) ==
                 &muster_combat_structure_type);
  g_assert_true (muster_combat_pick (battle, (MusterSpot){ 1000, 1100 }, 30, &index) ==
                 &muster_combat_area_type);
  g_assert_null (muster_combat_pick (battle, (MusterSpot){ 1000, 600 }, 30, &index));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/unit-combat-troops/sizes", test_sizes);
  g_test_add_func ("/unit-combat-troops/breaking", test_breaking);
  g_test_add_func ("/unit-combat-troops/speeds-and-dice", test_speeds_and_dice);
  g_test_add_func ("/unit-combat-troops/gallop", test_gallop);
  g_test_add_func ("/unit-combat-troops/wedge-rides-through", test_wedge_rides_through);
  g_test_add_func ("/unit-combat-troops/grenadiers", test_grenadiers);
  g_test_add_func ("/unit-combat-troops/small-arms", test_small_arms);
  g_test_add_func ("/unit-combat-troops/air-rifles", test_air_rifles);
  g_test_add_func ("/unit-combat-troops/sappers", test_sappers);
  g_test_add_func ("/unit-combat-troops/line-of-fire", test_line_of_fire);
  g_test_add_func ("/unit-combat-troops/grape-halts-a-march", test_grape_halts_a_march);
  g_test_add_func ("/unit-combat-troops/rockets", test_rockets);
  g_test_add_func ("/unit-combat-troops/heating-shot", test_heating_shot);
  g_test_add_func ("/unit-combat-troops/a-gun-squad-cannot-dissolve",
                   test_a_gun_squad_cannot_dissolve);
  g_test_add_func ("/unit-combat-troops/picking", test_picking);

  return g_test_run ();
}
