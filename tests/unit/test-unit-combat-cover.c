/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "combat-fixture.h"

/* Every attack and movement against every terrain and structure. The figures are the rule text's,
 * and the last columns of each table are the rulings of docs/unit-combat.md. */

/* clang-format off */
static const struct {
  const char *id;
  int speed, guns, horse, foot;
  gboolean bars_charge; /* by name, or by barring Line and Wedge */
  gboolean screens, is_cover;
} terrains[] = {
  { "dead-cavalry",  -6,  0,  0,  0, TRUE },
  { "dead-infantry", -2,  0,  0,  0 },
  { "heavy-fog",     -2, -4, -4, -4, TRUE, TRUE },
  { "light-fog",      0, -2, -2, -2, FALSE, TRUE },
  { "heavy-forest",  -4, -4, -4, -2, TRUE, TRUE, TRUE },
  { "light-forest",  -3, -2, -2,  0, TRUE, TRUE, TRUE },
  { "gun-smoke",      0, -2, -2, -2, FALSE, TRUE },
  { "high-ground",   -2,  0, -2, -2 },
  { "high-heat",      0,  0, -2, -2 },
  { "high-wind",     -2, -2, -2, -2 },
  { "mud",           -2, -2, -2, -2 },
  { "rain",           0, -2, -2, -2 },
  { "rocky-ground",  -2,  0, -2,  0, TRUE },
  { "deep-snow",     -2,  0, -2, -2, TRUE },
  { "trace-snow",     0,  0,  0,  0 },
  { "swamp",         -4,  0, -4, -4, TRUE },
  { "rubble",        -2, -2, -2, -2, TRUE, FALSE, TRUE },
};

typedef enum { NOBODY, HORSE_AND_GUNS, EVERYBODY } Stops;

static const struct {
  const char *id;
  int cover;
  Stops stops;
} structures[MUSTER_N_STRUCTURE_KINDS] = {
  { "thin-brick-wall", 9, EVERYBODY }, { "brick-wall", 9, EVERYBODY },
  { "thick-brick-wall", 9, EVERYBODY }, { "brick-cottage", 9, HORSE_AND_GUNS },
  { "closed-carriage", 6 }, { "open-carriage", 2 },
  { "castle-tower", 19, HORSE_AND_GUNS }, { "stone-column", 19 },
  { "fortified-door", 9, EVERYBODY }, { "thin-embankment", 19, HORSE_AND_GUNS },
  { "thick-embankment", 19, HORSE_AND_GUNS }, { "timber-cottage", 9, HORSE_AND_GUNS },
  { "frigate", 7, HORSE_AND_GUNS }, { "merchant-ship", 7, HORSE_AND_GUNS },
  { "ship-of-the-line", 7, HORSE_AND_GUNS }, { "hillock", 19, HORSE_AND_GUNS },
  { "statue", 5 }, { "small-boulder", 9 }, { "large-boulder", 9, EVERYBODY },
  { "thin-stone-wall", 19, EVERYBODY }, { "stone-wall", 19, EVERYBODY },
  { "thick-stone-wall", 19, EVERYBODY }, { "stone-cottage", 19, HORSE_AND_GUNS },
  { "large-tree", 5 }, { "wagon", 3 }, { "wall-of-ice", 9, EVERYBODY },
  { "wall-of-iron", 19, EVERYBODY }, { "wall-of-stone", 19, EVERYBODY },
  { "wall-of-thorns", 7, EVERYBODY }, { "palisade", 9, EVERYBODY },
  { "wooden-tower", 9, HORSE_AND_GUNS },
};
/* clang-format on */

/* A target whose formation gives no modifier. */
#define MARK THEIRS ("gun-squad", 18, 1000, 760, "formation='unlimbered'")

/* The ground is laid once the battle has begun, so that it changes no formation. */
static MusterBattle *
begin_on (const char *units, const char *terrain, int y, int depth)
{
  MusterBattle *battle = combat_begin ("", units);
  MusterCombatArea *area = muster_combat_add_area (battle, 0, 1000, y);

  g_assert_true (muster_battle_set_field (battle, area, "terrain", terrain, NULL));
  area->patch.depth = depth;

  return battle;
}

static MusterBattle *
begin_by (const char *units, const char *structure, int y)
{
  g_autofree char *parts =
    g_strdup_printf ("<combat-structure structure='%s' x='1000' y='%d' width='200' depth='2'/>%s",
                     structure, y, units);

  return combat_begin ("", parts);
}

static gboolean
cannot_miss (MusterBattle *battle)
{
  return muster_combat_aim (battle, GET (0), MUSTER_ATTACK_CANISTER, 1, 1).is_automatic;
}

static void
test_attacks_into_and_through_terrain (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (terrains); i++) {
    for (int is_between = FALSE; is_between <= TRUE; is_between++) {
      int y = is_between ? 860 : 760, counts = !is_between || terrains[i].screens;
      g_autoptr (MusterBattle) foot = begin_on (FOOT ("") MARK, terrains[i].id, y, 60);
      g_autoptr (MusterBattle) horse = begin_on (HORSE ("") MARK, terrains[i].id, y, 60);
      g_autoptr (MusterBattle) battle = begin_on (BATTERY ("") MARK, terrains[i].id, y, 60);

      g_test_message ("%s at %d", terrains[i].id, y);
      g_assert_cmpint (combat_get_target_number (foot, 0, MUSTER_ATTACK_SMALL_ARMS, 1), ==,
                       11 - 2 + counts * terrains[i].foot);
      g_assert_cmpint (combat_get_target_number (horse, 0, MUSTER_ATTACK_SMALL_ARMS, 1), ==,
                       11 - 2 + counts * terrains[i].horse);
      g_assert_cmpint (TARGET_NUMBER (0, BALL, 1), ==, 11 + counts * terrains[i].guns);
      g_assert_cmpint (TARGET_NUMBER (0, GRAPE, 1), ==, 11 + counts * terrains[i].guns);
      g_assert_cmpint (TARGET_NUMBER (0, CANISTER, 1), ==, 11 + counts * terrains[i].guns);
      g_assert_cmpint (TARGET_NUMBER (0, ARCED_BALL, 1), ==, 11 + !is_between * terrains[i].guns);
      g_assert_cmpint (cannot_miss (battle), ==, !(counts && terrains[i].is_cover));
    }
  }
}

/* It needs a roll, under 11 − 4, and a hit then halts the enemy but does not rout him. */
static void
test_canister_through_forest (void)
{
  g_autoptr (MusterBattle) battle =
    combat_begin ("", AREA ("heavy-forest", 860, 60) OURS (
                        "gun-squad", 18, "formation='unlimbered'") FOE (760, "formation='square'"));
  g_autoptr (MusterBattle) missed = muster_battle_copy (battle);

  combat_act (missed, SHOT (0, CANISTER, 1), "7");
  g_assert_cmpint (muster_combat_get_unit (missed, 1)->damage, ==, 0);
  combat_act (battle, SHOT (0, CANISTER, 1), "6 1 1 1 1 20");
  g_assert_cmpint (HP (1), ==, 105 - 16);
  g_assert_cmpint (GET (1)->condition, ==, MUSTER_CONDITION_STEADY);
  g_assert_cmpint (GET (1)->formation, ==, MUSTER_FORMATION_SKIRMISH);
}

static void
test_firing_out_of_a_wood (void)
{
  g_autoptr (MusterBattle) battle =
    combat_begin ("", AREA ("heavy-forest", 1000, 200) BATTERY ("") MARK);

  g_assert_cmpint (TARGET_NUMBER (0, BALL, 1), ==, 11);
  g_assert_false (cannot_miss (battle));
}

/* However thin the strip, and wherever it lies. */
static void
test_charges_over_terrain (void)
{
  static const int places[] = { 950, 800, 610, 570 };

  for (gsize i = 0; i < G_N_ELEMENTS (terrains); i++) {
    for (gsize place = 0; place < G_N_ELEMENTS (places); place++) {
      g_autoptr (MusterBattle) battle =
        begin_on (HORSE ("") FOE (570, ""), terrains[i].id, places[place], 2);

      g_test_message ("%s at %d", terrains[i].id, places[place]);
      g_assert_cmpint (muster_battle_judge (battle, &ORDER (0, CHARGE, 1), NULL), ==,
                       !terrains[i].bars_charge);
    }
  }
}

static void
test_marches_into_terrain (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (terrains); i++) {
    g_autoptr (MusterBattle) battle =
      begin_on (HORSE ("formation='skirmish'") FOE (200, ""), terrains[i].id, 798, 400);

    g_test_message ("%s", terrains[i].id);
    combat_act (battle, ORDER (0, MOVE, 1000, 500, 0), NULL);
    g_assert_cmpint (GET (0)->y, ==, 1000 - 5 * (12 + terrains[i].speed));
  }
}

static void
test_a_hedge_is_not_stepped_over (void)
{
  g_autoptr (MusterBattle) battle =
    combat_begin ("", AREA ("light-forest", 993, 2) FOOT ("") FOE (200, ""));

  combat_act (battle, ORDER (0, MOVE, 1000, 500, 0), NULL);
  g_assert_cmpint (GET (0)->formation, ==, MUSTER_FORMATION_SKIRMISH);
}

/* Only trampling doubles its 1 + 30, and the lances neither help nor strike first. */
static void
test_a_charge_spoilt_at_the_last (void)
{
  g_autoptr (MusterBattle) battle = combat_begin ("", HORSE ("variant='lancers'") FOE (760, ""));

  combat_act (battle, ORDER (0, CHARGE, 1), NULL);
  muster_combat_add_area (battle, MUSTER_TERRAIN_ROCKS, 1000, 800)->patch.depth = 4;
  combat_end_round (battle, "6 1");
  g_assert_false (GET (0)->goes_first);
  g_assert_cmpint (TARGET_NUMBER (0, MELEE, 1), ==, 11);
  combat_act (battle, ORDER (0, ASSAULT, 1), "10 1 1");
  g_assert_cmpint (HP (1), ==, 105 - 62);
}

static void
test_attacks_past_structures (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (structures); i++) {
    for (int is_close = FALSE; is_close <= TRUE; is_close++) {
      int y = is_close ? 775 : 860, cover = structures[i].cover;
      g_autoptr (MusterBattle) foot = begin_by (FOOT ("") MARK, structures[i].id, y);
      g_autoptr (MusterBattle) battle = begin_by (BATTERY ("") MARK, structures[i].id, y);

      g_test_message ("%s at %d", structures[i].id, y);
      g_assert_cmpint (combat_get_target_number (foot, 0, MUSTER_ATTACK_SMALL_ARMS, 1), ==,
                       11 - 2 - cover);
      g_assert_false (cannot_miss (battle));
      g_assert_cmpint (TARGET_NUMBER (0, CANISTER, 1), ==, 11 - cover);
      g_assert_cmpint (TARGET_NUMBER (0, GRAPE, 1), ==, 11 - cover);
      g_assert_cmpint (TARGET_NUMBER (0, ARCED_BALL, 1), ==, 11 - is_close * cover);
      combat_refuse (battle, SHOT (0, BALL, 1), "in cover");
    }
  }
}

static void
test_what_counts_as_cover (void)
{
  static const struct {
    const char *structures;
    int cover;
    gboolean cannot_miss;
  } cases[] = {
    { STRUCTURE ("stone-wall", 700, 200, ""), 0, TRUE },
    { STRUCTURE ("stone-wall", 945, 200, ""), 19 },
    { STRUCTURE ("stone-wall", 945, 200, "half-height='true'"), 0, TRUE },
    { STRUCTURE ("palisade", 945, 200, ""), 0, TRUE },
    { STRUCTURE ("stone-wall", 860, 200, "half-height='true'"), 9 },
    { STRUCTURE ("brick-wall", 770, 200, "half-height='true'"), 5 },
    { STRUCTURE ("large-tree", 860, 10, ""), 0 },
    { STRUCTURE ("stone-wall", 770, 30, ""), 0 },
    { STRUCTURE ("stone-wall", 770, 30, "") STRUCTURE ("palisade", 780, 200, ""), 9 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *parts = g_strconcat (cases[i].structures, BATTERY ("") FOE (760, ""), NULL);
    g_autoptr (MusterBattle) battle = combat_begin ("", parts);

    g_test_message ("%s", cases[i].structures);
    g_assert_cmpint (TARGET_NUMBER (0, GRAPE, 1), ==, 11 + 2 - cases[i].cover);
    g_assert_cmpint (cannot_miss (battle), ==, cases[i].cannot_miss);
  }
}

static void
test_one_structure_hides_another (void)
{
  g_autoptr (MusterBattle) battle =
    combat_begin ("", STRUCTURE ("timber-cottage", 700, 30, "")
                        STRUCTURE ("stone-wall", 800, 200, "") BATTERY ("") FOE (200, ""));

  combat_refuse (battle, SHOT (0, BALL, WALL), "in the way: Stone wall");
  g_assert_true (muster_battle_judge (battle, &SHOT (0, ARCED_BALL, WALL), NULL));
  g_assert_true (muster_battle_judge (battle, &SHOT (0, BALL, WALL + 1), NULL));
}

static void
test_charges_through_structures (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (structures); i++) {
    for (int y = 580; y < 1000; y += 200) {
      g_autoptr (MusterBattle) battle = begin_by (HORSE ("") FOE (570, ""), structures[i].id, y);
      MusterCombatStructure *structure = muster_combat_lookup_structure (battle, WALL);

      combat_refuse (battle, ORDER (0, CHARGE, 1), "cannot charge");
      structure->damage = STRENGTH (WALL);
      combat_refuse (battle, ORDER (0, CHARGE, 1), "rubble");

      /* Now it is before one wing alone. */
      structure->damage = 0;
      structure->patch.x += 120;
      g_assert_cmpint (muster_battle_judge (battle, &ORDER (0, CHARGE, 1), NULL), ==,
                       structures[i].stops == NOBODY);
    }
  }
}

static void
test_marches_through_structures (void)
{
  static const char *const troops[] = { FOOT ("") FOE (200, ""), HORSE ("") FOE (200, ""),
                                        OURS ("gun-squad", 18, "formation='hauled'")
                                          FOE (200, "") };

  for (gsize i = 0; i < G_N_ELEMENTS (structures); i++) {
    for (MusterBranch branch = 0; branch < MUSTER_N_BRANCHES; branch++) {
      g_autoptr (MusterBattle) battle = begin_by (troops[branch], structures[i].id, 980);
      MusterBattleAction march = ORDER (0, MOVE, 1000, 500, 0);

      g_test_message ("%s, branch %d", structures[i].id, branch);
      if (branch == MUSTER_BRANCH_HORSE)
        march.verb = MUSTER_COMBAT_VERB_GALLOP;
      combat_act (battle, march, NULL);

      if (structures[i].stops < (branch == MUSTER_BRANCH_FOOT ? EVERYBODY : HORSE_AND_GUNS)) {
        g_assert_cmpint (GET (0)->y, <, 980);
        continue;
      }

      g_assert_cmpint (muster_combat_get_gap (battle, GET (0), WALL), ==, 1);
      g_assert_cmpint (GET (0)->y, >, 980);
      combat_wait_for_round (battle, 2);
      combat_refuse (battle, march, "must go round");
      g_assert_true (muster_battle_judge (battle, &ORDER (0, MOVE, 1000, 1100, 0), NULL));
    }
  }
}

static void
test_only_foot_climbs_a_low_wall (void)
{
  g_autoptr (MusterBattle) battle =
    combat_begin ("", STRUCTURE ("stone-wall", 988, 900, "half-height='true'") FOOT ("")
                        FOE (200, "") UNIT ("attacker", "horse-company", 90, "x='1200' y='1000'"));

  combat_refuse (battle, ORDER (2, ASSAULT, 1), "must go round");
  combat_act (battle, ORDER (0, ASSAULT, 1), NULL);
  g_assert_cmpint (GET (0)->y, ==, 1000 - 30);
}

static void
test_no_wheeling_through_a_wall (void)
{
  g_autoptr (MusterBattle) battle =
    combat_begin ("", STRUCTURE ("stone-wall", 990, 900, "") FOOT ("") FOE (200, ""));

  combat_refuse (battle, ORDER (0, MOVE, 1000, 1000, 45), "must go round");
  combat_act (battle, ORDER (0, MOVE, 1200, 1000, MUSTER_FACE_THE_WAY), NULL);
  g_assert_cmpint (GET (0)->x, ==, 1000 + 30);
  g_assert_cmpint (GET (0)->facing, ==, 0);
}

static void
test_fugitives_swerve_from_a_wall (void)
{
  g_autoptr (MusterBattle) battle = combat_begin (
    "", STRUCTURE ("stone-wall", 1040, 900, "") FOOT ("formation='skirmish'") FOE (800, ""));

  muster_combat_run_away (battle, GET (0));
  g_assert_cmpint (GET (0)->y, <, 1040);
  g_assert_cmpint (ABS (GET (0)->x - 1000), ==, 135);
}

/* Ten feet of single brick have 75 hit points, and each barrage does 4 + 50. */
static void
test_a_wall_falls_by_sections (void)
{
  g_autoptr (MusterBattle) battle =
    combat_begin ("", STRUCTURE ("thin-brick-wall", 515, 210, "") BATTERY ("") FOE (500, ""));

  combat_act (battle, SHOT (0, BALL, WALL), "1 1 1 1 1 4");
  g_assert_cmpint (STRENGTH (WALL), ==, 75 - 54);
  g_assert_cmpint (muster_combat_get_target_patch (battle, WALL).x, ==, 1000);
  g_assert_cmpint (muster_combat_get_target_patch (battle, WALL + 1).x, ==, 945);
  g_assert_cmpint (muster_combat_get_target_patch (battle, WALL + 2).width, ==, 100);

  /* Behind the battered section the cover is 4: under 11 + 2 − 2 for smoke − 4. */
  combat_wait_for_round (battle, 12);
  combat_act (battle, SHOT (0, BALL, WALL), "1 1 1 1 1 6 1");
  g_assert_cmpint (HP (1), ==, 105 - 54);
  g_assert_cmpint (STRENGTH (WALL), ==, 0);
  g_assert_cmpint (TARGET_NUMBER (0, GRAPE, 1), ==, 11 + 2 - 2 - 9);

  combat_act (battle, ORDER (1, MOVE, 1000, 600, 180), NULL);
  g_assert_cmpint (GET (1)->y, >, 515);
  g_assert_cmpint (GET (1)->formation, ==, MUSTER_FORMATION_SKIRMISH);
}

static void
test_debris_disorders_at_once (void)
{
  g_autoptr (MusterBattle) battle =
    combat_begin ("", FOOT ("") THEIRS ("horse-company", 90, 1000, 900, "")
                        THEIRS ("foot-company", 90, 1100, 850, "formation='square'"));

  GET (1)->damage = 104;
  combat_act (battle, SHOT (0, SMALL_ARMS, 1), "1 1 1 1");
  g_assert_cmpint (GET (0)->formation, ==, MUSTER_FORMATION_SKIRMISH);
  g_assert_cmpint (GET (2)->formation, ==, MUSTER_FORMATION_SQUARE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/unit-combat-cover/attacks-into-and-through-terrain",
                   test_attacks_into_and_through_terrain);
  g_test_add_func ("/unit-combat-cover/canister-through-forest", test_canister_through_forest);
  g_test_add_func ("/unit-combat-cover/firing-out-of-a-wood", test_firing_out_of_a_wood);
  g_test_add_func ("/unit-combat-cover/charges-over-terrain", test_charges_over_terrain);
  g_test_add_func ("/unit-combat-cover/marches-into-terrain", test_marches_into_terrain);
  g_test_add_func ("/unit-combat-cover/a-hedge-is-not-stepped-over",
                   test_a_hedge_is_not_stepped_over);
  g_test_add_func ("/unit-combat-cover/a-charge-spoilt-at-the-last",
                   test_a_charge_spoilt_at_the_last);
  g_test_add_func ("/unit-combat-cover/attacks-past-structures", test_attacks_past_structures);
  g_test_add_func ("/unit-combat-cover/what-counts-as-cover", test_what_counts_as_cover);
  g_test_add_func ("/unit-combat-cover/one-structure-hides-another",
                   test_one_structure_hides_another);
  g_test_add_func ("/unit-combat-cover/charges-through-structures",
                   test_charges_through_structures);
  g_test_add_func ("/unit-combat-cover/marches-through-structures",
                   test_marches_through_structures);
  g_test_add_func ("/unit-combat-cover/only-foot-climbs-a-low-wall",
                   test_only_foot_climbs_a_low_wall);
  g_test_add_func ("/unit-combat-cover/no-wheeling-through-a-wall",
                   test_no_wheeling_through_a_wall);
  g_test_add_func ("/unit-combat-cover/fugitives-swerve-from-a-wall",
                   test_fugitives_swerve_from_a_wall);
  g_test_add_func ("/unit-combat-cover/a-wall-falls-by-sections", test_a_wall_falls_by_sections);
  g_test_add_func ("/unit-combat-cover/debris-disorders-at-once", test_debris_disorders_at_once);

  return g_test_run ();
}
