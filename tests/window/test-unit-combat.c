/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "muster-combat-map-private.h"
#include "muster-saved-battle.h"

/* The units of the field that most tests fight on. */
enum {
  FOOT,
  HORSE,
  GUNS,
  NEAR_FOE,
  FAR_FOE
};

static MusterGame *
new_game (void)
{
  MusterSeed secret = muster_secret_from_number (1);

  return muster_game_new_with_secret (&secret);
}

static MusterBattle *
load_battle (MusterGame *game)
{
  g_autoptr (GPtrArray) saved_battles = muster_saved_battle_list (game);

  g_assert_cmpuint (saved_battles->len, ==, 1);

  return muster_saved_battle_load (game, saved_battles->pdata[0], MUSTER_MOMENT_NOW);
}

static MusterCombatUnit
get_unit (MusterGame *game, int index)
{
  g_autoptr (MusterBattle) battle = load_battle (game);

  return *muster_combat_get_unit (battle, index);
}

/* Empty if there is no such part. */
static MusterPatch
get_patch (MusterGame *game, const MusterRecordType *type, int index)
{
  g_autoptr (MusterBattle) battle = load_battle (game);
  gconstpointer part = muster_battle_lookup_part (battle, type, index);

  return part ? muster_combat_get_patch (battle, part) : (MusterPatch){ 0 };
}

static void
open_page (MusterWindow *window, MusterGame *game)
{
  driver_show_game (window, game, "battles");
  driver_click ("@GtkStackSwitcher >> Unit Combat");
}

/* Opens a battle at the attacker's first turn. The enemy has not moved. */
static MusterGame *
open_skirmish (MusterWindow *window)
{
  static const struct {
    const char *name;
    MusterSize size;
    int x, y;
  } units[] = {
    { "Foot", MUSTER_SIZE_FOOT_COMPANY, 500, 600 },
    { "Horse", MUSTER_SIZE_HORSE_COMPANY, 200, 700 },
    { "Guns", MUSTER_SIZE_BATTERY, 750, 650 },
    { "Near <b>_Foe", MUSTER_SIZE_FOOT_COMPANY, 600, 390 },
    { "Far Foe", MUSTER_SIZE_FOOT_COMPANY, 400, 250 },
  };
  MusterGame *game = new_game ();
  g_autoptr (MusterBattle) battle =
    muster_battle_new (&muster_combat_system, muster_game_get_rules (game));
  const MusterSavedBattle *saved;

  muster_combat_get_field (battle)->width = 1000;
  muster_combat_get_field (battle)->depth = 800;
  for (int i = FOOT; i <= FAR_FOE; i++)
    muster_combat_add_unit (battle, i >= NEAR_FOE, units[i].size, units[i].x, units[i].y)->name =
      units[i].name;

  saved = muster_saved_battle_add (game, battle, NULL);
  g_assert_true (muster_saved_battle_advance (game, saved, MUSTER_ADVANCE_STEP, NULL));
  muster_saved_battle_act (
    game, saved, &(MusterBattleAction){ MUSTER_COMBAT_VERB_DONE, MUSTER_SIDE_DEFENDER }, NULL);
  open_page (window, game);
  driver_find ("#unit_button >> Foot");

  return game;
}

static MusterCombatView
get_view (void)
{
  return muster_combat_map_get_view (MUSTER_COMBAT_MAP (driver_find ("@MusterCombatMap")));
}

/* A spot of the field, in fractions of the canvas. */
static MusterSpot
locate (double x, double y)
{
  MusterCombatView view = get_view ();
  MusterSpot spot = muster_combat_view_to_surface (&view, (MusterSpot){ x, y });

  return (MusterSpot){ spot.x / view.width, spot.y / view.height };
}

static void
click_field (int x, int y)
{
  MusterSpot spot = locate (x, y);

  driver_click_at (driver_find ("#canvas"), spot.x, spot.y);
}

static void
drag_without_dropping (MusterSpot from, MusterSpot to)
{
  from = locate (from.x, from.y);
  to = locate (to.x, to.y);
  driver_drag_begin_at (driver_find ("#canvas"), from.x, from.y);
  driver_drag_over (driver_find ("#canvas"), to.x, to.y);
}

static void
drag (MusterSpot from, MusterSpot to)
{
  drag_without_dropping (from, to);
  driver_drop ();
}

static MusterCombatUnit
wait_for_action (MusterGame *game, int index)
{
  DRIVER_WAIT_UNTIL (get_unit (game, index).has_acted);

  return get_unit (game, index);
}

static void
fight_rounds (MusterGame *game, int n)
{
  g_autoptr (GPtrArray) saved_battles = muster_saved_battle_list (game);

  for (int round = 0; round < n; round++)
    g_assert_true (
      muster_saved_battle_advance (game, saved_battles->pdata[0], MUSTER_ADVANCE_ROUND, NULL));
  driver_settle ();
}

static void
test_drag_and_fight (MusterWindow *window)
{
  g_autoptr (MusterGame) game = new_game ();
  g_autoptr (MusterBattle) ended = NULL;

  open_page (window, game);
  driver_click ("~Corbie");
  drag ((MusterSpot){ 720, 1200 }, (MusterSpot){ 660, 1200 });
  DRIVER_WAIT_UNTIL (get_unit (game, 0).x != 720);
  g_assert_cmpfloat_with_epsilon (get_unit (game, 0).x, 660, 15);

  driver_click ("Begin the Battle");
  while (driver_lookup (NULL, "Finish the Orders of France") == NULL)
    driver_click ("#next_label");
  drag ((MusterSpot){ 900, 1200 }, (MusterSpot){ 900, 700 });
  g_assert_cmpint (wait_for_action (game, 1).y, ==, 1200 - 30);
  driver_screenshot_all (window, "unit-combat");

  driver_click ("Carry On");
  DRIVER_WAIT_UNTIL (muster_same (muster_game_get_undo_name (game), "Carry On"));

  fight_rounds (game, 12);
  driver_screenshot_all (window, "unit-combat-later");

  driver_click ("Fight to the End");
  driver_find ("~Won by");
  ended = load_battle (game);
  g_assert_true (muster_battle_is_over (ended));
}

static void
choose_by_keys (const char *item)
{
  driver_find (item);
  driver_press_until ("Down", item);
  driver_press ("Return");
}

static void
test_lay_out_the_field (MusterWindow *window)
{
  g_autoptr (MusterGame) game = new_game ();
  double stalk;
  MusterPatch wood;

  open_page (window, game);
  driver_click ("Empty Field");
  driver_right_click (driver_find ("#canvas"));
  driver_click ("Add Terrain");
  driver_click ("Heavy forest");
  DRIVER_WAIT_UNTIL (get_patch (game, &muster_combat_area_type, 0).width == 400);

  drag ((MusterSpot){ 1200, 800 }, (MusterSpot){ 600, 500 });
  DRIVER_WAIT_UNTIL ((wood = get_patch (game, &muster_combat_area_type, 0)).x < 1000);
  g_assert_cmpfloat_with_epsilon (wood.x, 600, 15);
  g_assert_cmpfloat_with_epsilon (wood.y, 500, 15);

  /* The handles stand 22 pixels off. */
  stalk = 22 / (locate (1, 0).x - locate (0, 0).x) / gtk_widget_get_width (driver_find ("#canvas"));
  drag ((MusterSpot){ wood.x + 200 + stalk / 2, wood.y + 150 + stalk / 2 },
        (MusterSpot){ wood.x + 400 + stalk / 2, wood.y + 150 + stalk / 2 });
  DRIVER_WAIT_UNTIL (get_patch (game, &muster_combat_area_type, 0).width != 400);
  g_assert_cmpfloat_with_epsilon (get_patch (game, &muster_combat_area_type, 0).width, 800, 20);
  drag ((MusterSpot){ wood.x, wood.y - 150 - stalk }, (MusterSpot){ wood.x + 900, wood.y });
  DRIVER_WAIT_UNTIL (get_patch (game, &muster_combat_area_type, 0).facing == 90);

  /* The same by the keyboard alone. */
  driver_press ("ctrl+Right ctrl+Right ctrl+Right shift+F10");
  choose_by_keys ("Add a Structure");
  driver_screenshot ("unit-combat-add");
  choose_by_keys ("Brick cottage");
  DRIVER_WAIT_UNTIL (get_patch (game, &muster_combat_structure_type, 0).x == wood.x + 300);
  driver_press ("Down shift+Down Return");
  DRIVER_WAIT_UNTIL (get_patch (game, &muster_combat_structure_type, 0).y == wood.y + 30);

  driver_press ("ctrl+Right shift+F10");
  choose_by_keys ("Add a Defending Unit");
  choose_by_keys ("Cavalry troop");
  DRIVER_WAIT_UNTIL (get_patch (game, &muster_combat_unit_type, 0).x == wood.x + 400);
  driver_choose ("#size", "Artillery battery");
  DRIVER_WAIT_UNTIL (get_unit (game, 0).formation == MUSTER_FORMATION_UNLIMBERED);
  driver_screenshot ("unit-combat-layout");
}

static void
test_split_attack_and_ammunition (MusterWindow *window)
{
  g_autoptr (MusterGame) game = open_skirmish (window);
  MusterCombatUnit unit;

  click_field (400, 250);
  driver_find ("Long range");
  driver_find ("Under 9 · 40%");
  driver_find ("31–36");
  driver_click ("Near <b>_Foe, 200 ft");
  driver_find ("16–21");
  driver_screenshot_all (window, "unit-combat-split");
  driver_click ("#attack_button");
  unit = wait_for_action (game, FOOT);
  g_assert_cmpmem (unit.values, 4 * sizeof (int),
                   ((int[]){ MUSTER_ATTACK_SMALL_ARMS, 2, FAR_FOE, NEAR_FOE }), 4 * sizeof (int));

  click_field (750, 650);
  driver_find ("#unit_button >> Guns");
  click_field (600, 390);
  driver_choose ("#weapon_chooser", "Shell");
  driver_find ("~the range is 500 to 4500 ft");
  g_assert_false (gtk_widget_get_sensitive (driver_find ("#attack_button")));
  driver_choose ("#weapon_chooser", "Canister or scrap");
  driver_find ("Cannot miss");
  driver_screenshot ("unit-combat-canister");
  driver_click ("#attack_button");
  g_assert_cmpint (wait_for_action (game, GUNS).values[0], ==, MUSTER_ATTACK_CANISTER);
  g_assert_cmpint (get_unit (game, NEAR_FOE).damage, >=, 54);
}

static void
test_charge_gallop_and_form (MusterWindow *window)
{
  g_autoptr (MusterGame) game = open_skirmish (window);

  driver_click ("Form");
  driver_screenshot ("unit-combat-form");
  driver_click ("Square (6 rounds)");
  g_assert_cmpint (wait_for_action (game, FOOT).next_formation, ==, MUSTER_FORMATION_SQUARE);

  drag_without_dropping ((MusterSpot){ 200, 700 }, (MusterSpot){ 400, 250 });
  driver_find ("Charge Far Foe");
  driver_screenshot ("unit-combat-charge");
  driver_drop ();
  g_assert_cmpint (wait_for_action (game, HORSE).verb, ==, MUSTER_COMBAT_VERB_CHARGE);

  g_assert_true (muster_game_undo (game));
  driver_click ("Previous Unit");
  driver_find ("#unit_button >> Horse");
  driver_click ("Move");
  driver_fill ("#distance", "400");
  driver_click ("Gallop");
  g_assert_cmpint (wait_for_action (game, HORSE).y, ==, 700 - 180);

  drag ((MusterSpot){ 500, 600 }, (MusterSpot){ 500, 500 });
  driver_find ("~must finish its manoeuvre");
}

static void
test_keyboard (MusterWindow *window)
{
  g_autoptr (MusterGame) game = open_skirmish (window);

  gtk_widget_grab_focus (driver_find ("#canvas"));
  driver_press ("Page_Down ctrl+Up Up");
  driver_find ("March 125 ft");
  gtk_test_accessible_assert_property (
    driver_find ("#canvas"), GTK_ACCESSIBLE_PROPERTY_LABEL,
    "The field of battle. Open ground. 200 ft from the left, 575 ft from the top");
  driver_press ("shift+Return");
  g_assert_cmpint (wait_for_action (game, HORSE).y, ==, 575);

  driver_press ("Page_Up ctrl+Up ctrl+Up ctrl+Right shift+Up shift+Up");
  driver_find ("Assault Near <b>_Foe");
  gtk_test_accessible_assert_property (
    driver_find ("#canvas"), GTK_ACCESSIBLE_PROPERTY_LABEL,
    "The field of battle. Near <b>_Foe (Spain): Line, Steady, 105 hit points. 600 ft from the left, 390 ft from the top");
  driver_press ("shift+F10");
  driver_find ("Small arms at Near <b>_Foe · Under 9 · 40%");
  driver_screenshot ("unit-combat-menu");
  driver_click ("~Small arms at");
  g_assert_true (wait_for_action (game, FOOT).has_smoke);
}

static void
test_area_effect (MusterWindow *window)
{
  g_autoptr (MusterGame) game = open_skirmish (window);

  driver_click ("#effect_button");
  driver_choose ("#kind_chooser", "Fireball");
  click_field (500, 500);
  driver_find ("Nothing in that area would be affected");
  click_field (500, 320);
  driver_fill ("#radius", "120");
  driver_fill ("#bonus", "10");
  driver_press ("Tab");
  driver_find ("16–46");
  driver_find ("#caught >> Near <b>_Foe");
  driver_screenshot_all (window, "unit-combat-effect");
  driver_click ("Roll the Effect");
  DRIVER_WAIT_UNTIL (get_unit (game, FAR_FOE).damage >= 16);
  g_assert_cmpint (get_unit (game, NEAR_FOE).damage, ==, get_unit (game, FAR_FOE).damage);
  g_assert_cmpint (get_unit (game, FOOT).damage, ==, 0);
  driver_find ("Fireball, with a radius of 120 feet");
  driver_find ("~Fireball: Far Foe loses");
  driver_screenshot ("unit-combat-effect-rolled");

  g_assert_cmpstr (muster_game_get_undo_name (game), ==, "Apply an Area Effect");
  g_assert_true (muster_game_undo (game));
  g_assert_cmpint (get_unit (game, FAR_FOE).damage, ==, 0);

  /* The same by the keyboard, from the selected unit's place. */
  gtk_widget_grab_focus (driver_find ("#canvas"));
  driver_press ("shift+F10");
  choose_by_keys ("Area Effect Here…");
  driver_find ("#caught >> Foot");
  driver_press ("ctrl+Up ctrl+Up Return");
  DRIVER_WAIT_UNTIL (get_unit (game, NEAR_FOE).damage > 0);
  g_assert_cmpint (get_unit (game, FOOT).damage, ==, 0);
}

static void
test_the_view_follows_the_troops (MusterWindow *window)
{
  g_autoptr (MusterGame) game = new_game ();
  double first, whole;

  open_page (window, game);
  driver_click ("~Avins");
  driver_screenshot_all (window, "unit-combat-heath");
  first = get_view ().scale;
  driver_click ("Show the Whole Field");
  whole = get_view ().scale;
  g_assert_cmpfloat (first, >, 1.2 * whole);

  fight_rounds (game, 1);
  g_assert_cmpfloat (get_view ().scale, >, whole);
  driver_click ("Show the Whole Field");
  fight_rounds (game, 11);
  g_assert_cmpfloat (get_view ().scale, ==, whole);
  driver_click ("Follow the Troops");
  g_assert_cmpfloat (get_view ().scale, >, whole);
  driver_screenshot_all (window, "unit-combat-heath-later");

  driver_click ("Fight to the End");
  driver_find ("~Won by");
  driver_screenshot_all (window, "unit-combat-heath-end");
}

int
main (int argc, char **argv)
{
  g_setenv ("GTK_A11Y", "test", TRUE);
  driver_init (&argc, &argv);

  driver_add ("/unit-combat/drag-and-fight", test_drag_and_fight);
  driver_add ("/unit-combat/lay-out-the-field", test_lay_out_the_field);
  driver_add ("/unit-combat/split-attack-and-ammunition", test_split_attack_and_ammunition);
  driver_add ("/unit-combat/charge-gallop-and-form", test_charge_gallop_and_form);
  driver_add ("/unit-combat/keyboard", test_keyboard);
  driver_add ("/unit-combat/area-effect", test_area_effect);
  driver_add ("/unit-combat/the-view-follows-the-troops", test_the_view_follows_the_troops);

  return driver_run ();
}
