/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "muster-combat-drawing.h"
#include "muster-fight.h"

static MusterBattle *
load_battle (MusterGame *game)
{
  g_autoptr (GPtrArray) fights = muster_fight_list (game);

  g_assert_cmpuint (fights->len, ==, 1);

  return muster_fight_load (game, fights->pdata[0], MUSTER_MOMENT_NOW);
}

/* A copy, whose strings are not to be read. */
static MusterCombatUnit
get_unit (MusterGame *game, int index)
{
  g_autoptr (MusterBattle) battle = load_battle (game);

  return *muster_combat_get_unit (battle, index);
}

/* Drags a unit @feet to the right. */
static void
drag_unit (MusterGame *game, int index, int feet)
{
  g_autoptr (MusterBattle) battle = load_battle (game);
  GtkWidget *map = driver_find ("@MusterCombatMap");
  MusterCombatView view =
    muster_combat_view_fit (battle, gtk_widget_get_width (map), gtk_widget_get_height (map));
  MusterSpot spot = muster_combat_view_to_surface (
    &view, (MusterSpot){ get_unit (game, index).x, get_unit (game, index).y });

  driver_drag_begin_at (map, spot.x / view.width, spot.y / view.height);
  driver_drag_over (map, (spot.x + feet * view.scale) / view.width, spot.y / view.height);
  driver_drop ();
}

static int
find_awaiting (MusterGame *game)
{
  g_autoptr (MusterBattle) battle = load_battle (game);

  MUSTER_FOR_EACH_COMBAT_UNIT (unit, battle) {
    if (unit->side == MUSTER_SIDE_ATTACKER &&
        muster_combat_unit_get_branch (unit) == MUSTER_BRANCH_FOOT &&
        muster_combat_awaits_order (battle, unit))
      return muster_combat_get_index (battle, unit);
  }

  return -1;
}

static void
test_drag_and_fight (MusterWindow *window)
{
  MusterSeed secret = muster_secret_from_number (1);
  g_autoptr (MusterGame) game = muster_game_new_with_secret (&secret);
  g_autoptr (MusterBattle) ended = NULL;
  int x, unit;

  driver_show_game (window, game, "battles");
  driver_click ("@GtkStackSwitcher >> Unit Combat");
  driver_click ("~Corbie");

  x = get_unit (game, 0).x;
  drag_unit (game, 0, 80);
  DRIVER_WAIT_UNTIL (get_unit (game, 0).x != x);
  g_assert_cmpfloat_with_epsilon (get_unit (game, 0).x, x + 80, 15);

  driver_click ("Begin the Battle");
  while ((unit = find_awaiting (game)) < 0)
    driver_click ("#next_label");
  drag_unit (game, unit, 0);
  driver_find ("Hold");
  driver_screenshot_all (window, "unit-combat");

  drag_unit (game, unit, 80);
  DRIVER_WAIT_UNTIL (get_unit (game, unit).has_acted);

  driver_click ("Fight to the End");
  driver_find ("~Won by");
  ended = load_battle (game);
  g_assert_true (muster_battle_is_over (ended));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/unit-combat/drag-and-fight", test_drag_and_fight);

  return driver_run ();
}
