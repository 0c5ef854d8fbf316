/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-battle-dice.h"
#include "muster-combat-drawing.h"
#include "muster-scenario.h"
#include "muster-zone-view.h"

/* Both kinds of field stay legible in the smallest window, at every round of the bundled battles.
 */

#define WIDTH 575
#define HEIGHT 440
#define N_SEEDS 4

typedef void (*CheckFunc) (const MusterBattle *battle);

static void
check_each_round (const MusterBattleSystem *system, CheckFunc check)
{
  g_autoptr (MusterRuleset) rules = muster_ruleset_new_built_in ();
  g_autoptr (GPtrArray) scenarios = muster_scenario_list_bundled (rules);
  int n_checked = 0;

  MUSTER_FOR_EACH (MusterBattle, scenario, scenarios) {
    for (guint seed = 0; seed < N_SEEDS && scenario->system == system; seed++) {
      g_autoptr (MusterBattle) battle = muster_battle_copy (scenario);
      MusterBattleDice dice = muster_battle_dice_silent (seed, 0);

      g_assert_true (muster_battle_start (battle, &dice, NULL));
      for (int round = 0; !muster_battle_is_over (battle); muster_battle_command (battle, &dice)) {
        if (battle->head.round > round) {
          round = battle->head.round;
          check (battle);
          n_checked++;
        }
      }
    }
  }

  g_assert_cmpint (n_checked, >, N_SEEDS);
}

static gboolean
overlap (cairo_rectangle_t a, cairo_rectangle_t b)
{
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

static void
assert_in_sight (cairo_rectangle_t box)
{
  g_assert_cmpfloat (MIN (box.x, box.y), >=, 0);
  g_assert_cmpfloat (box.x + box.width, <, WIDTH + 1);
  g_assert_cmpfloat (box.y + box.height, <, HEIGHT + 1);
}

static void
check_names (const MusterBattle *battle)
{
  MusterCombatView view =
    muster_combat_view_frame (battle, muster_combat_find_troops (battle), WIDTH, HEIGHT);
  g_autoptr (GArray) boxes = NULL;

  view.text_size = 12;
  view.font_family = "Sans";
  boxes = muster_combat_place_names (battle, &view);

  for (int i = 0; i < (int) boxes->len; i++) {
    cairo_rectangle_t box = g_array_index (boxes, cairo_rectangle_t, i);

    if (!muster_combat_unit_is_fighting (muster_combat_get_unit (battle, i)))
      continue;

    g_assert_cmpfloat (box.width, >, 0);
    assert_in_sight (box);
    for (int other = 0; other < (int) boxes->len; other++)
      g_assert_true (other == i || !overlap (box, g_array_index (boxes, cairo_rectangle_t, other)));
  }
}

static void
test_every_unit_is_named (void)
{
  check_each_round (&muster_combat_system, check_names);
}

static void
check_counters (const MusterBattle *battle)
{
  MusterZoneView view = muster_zone_view_fit (battle, WIDTH, HEIGHT, "Sans");

  MUSTER_FOR_EACH_ZONE_UNIT (unit, battle) {
    cairo_rectangle_t area = muster_zone_view_get_unit_area (&view, battle, unit);

    if (unit->box == MUSTER_BOX_GONE)
      continue;

    /* A name of 11 pixels needs 13. */
    g_assert_cmpfloat (area.height, >=, 13);
    g_assert_cmpfloat (area.width, >=, 85);
    assert_in_sight (area);
    MUSTER_FOR_EACH_ZONE_UNIT (other, battle)
      g_assert_true (other == unit ||
                     !overlap (area, muster_zone_view_get_unit_area (&view, battle, other)));
  }
}

static void
test_zone_counters_hold_their_type (void)
{
  check_each_round (&muster_zone_system, check_counters);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/battle-maps/every-unit-is-named", test_every_unit_is_named);
  g_test_add_func ("/battle-maps/zone-counters-hold-their-type",
                   test_zone_counters_hold_their_type);

  return g_test_run ();
}
