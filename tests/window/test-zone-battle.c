/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "muster-fight-out.h"
#include "muster-shell.h"
#include "muster-strength.h"
#include "muster-zone-map-private.h"

#define MARCH MUSTER_MONTH (1630, 3)

static const char mill[] =
  "<scenario version='1' system='zone' name='The Mill &amp; Pond' attacker='France' defender='Spain'>"
  "<zone-field/><zone/><zone/><zone/>"
  "<zone-army commander-value='4'/><zone-army commander-value='3'/>"
  "<zone-unit name='Picardie' side='attacker' box='centre' class='MI' men='800'/>"
  "<zone-unit name='Gendarmes' side='attacker' box='left' class='HC' men='300'/>"
  "<zone-unit name='Tercio' side='defender' box='centre' class='HI' men='700'/>"
  "</scenario>";

enum {
  PICARDIE,
  GENDARMES
};

static MusterGame *
start_game (MusterWindow *window, const char *page)
{
  MusterSeed secret = muster_secret_from_number (1);
  g_autoptr (MusterGame) game = muster_game_new_with_secret (&secret);

  driver_show_game (window, game, page);

  return game;
}

static MusterGame *
start_on_zones (MusterWindow *window)
{
  MusterGame *game = start_game (window, "battles");

  driver_click ("@GtkStackSwitcher >> Zone Battle");

  return game;
}

static const MusterSavedBattle *
get_fight (MusterGame *game)
{
  g_autoptr (GPtrArray) saved_battles = muster_saved_battle_list (game);

  g_assert_cmpuint (saved_battles->len, ==, 1);

  return saved_battles->pdata[0];
}

/* A copy, whose strings are not to be read. */
static MusterZoneUnit
get_unit (MusterGame *game, int index)
{
  g_autoptr (MusterBattle) battle =
    muster_saved_battle_load (game, get_fight (game), MUSTER_MOMENT_NOW);

  return *muster_zone_get_unit (battle, index);
}

static void
drag (const char *counter, MusterSide side, MusterBox box)
{
  GtkWidget *map = driver_find ("@MusterZoneMap");
  MusterZoneView view = muster_zone_map_get_view (MUSTER_ZONE_MAP (map));
  cairo_rectangle_t area = muster_zone_view_get_box_area (&view, side, box);

  driver_drag_begin (driver_find_in (map, counter));
  driver_drag_over (map, (area.x + area.width / 2) / view.width,
                    (area.y + area.height / 2) / view.height);
  driver_screenshot ("zone-drag");
  driver_drop ();
}

static void
test_drag_and_fight (MusterWindow *window)
{
  MusterGame *game = start_on_zones (window);

  g_assert_true (g_file_set_contents (driver_get_path ("mill.xml"), mill, -1, NULL));
  driver_click ("Open a Scenario…");
  driver_choose_file (driver_get_path ("mill.xml"));

  drag ("~Gendarmes", MUSTER_SIDE_ATTACKER, MUSTER_BOX_RIGHT);
  DRIVER_WAIT_UNTIL (get_unit (game, GENDARMES).box == MUSTER_BOX_RIGHT);

  driver_click ("Begin the Battle");
  drag ("~Picardie", MUSTER_SIDE_ATTACKER, MUSTER_BOX_RESERVE_2);
  driver_find ("~only to a box that touches its own");

  driver_click ("@MusterZoneMap >> ~Gendarmes");
  driver_press ("shift+F10");
  driver_click ("@GtkPopoverMenu >> ~Move: Reserve 1");
  DRIVER_WAIT_UNTIL (get_unit (game, GENDARMES).order == MUSTER_ZONE_ORDER_MOVE);

  drag ("~Gendarmes", MUSTER_SIDE_DEFENDER, MUSTER_BOX_CENTRE);
  DRIVER_WAIT_UNTIL (get_unit (game, GENDARMES).order == MUSTER_ZONE_ORDER_CHARGE);
  g_assert_true (get_unit (game, GENDARMES).flanking);

  driver_click ("Finish the Orders of France");
  driver_click ("Let the Computer Play Spain");
  driver_find ("Before the dice: Centre");
  driver_click ("Fight in the Centre");
  driver_find ("End the Round");
  driver_find (".news >> ~has the better of the fight");

  driver_click ("Overrule");
  driver_fill ("#dice_entry", "100");
  driver_press ("Return");
  DRIVER_WAIT_UNTIL (muster_same (muster_game_get_undo_name (game), "Overrule a Roll"));

  driver_click ("Fight to the End");
  DRIVER_WAIT_UNTIL (muster_saved_battle_get_head (game, get_fight (game))->outcome ==
                     MUSTER_OUTCOME_ATTACKER_WINS);
}

static void
test_edit_and_odds (MusterWindow *window)
{
  MusterGame *game = start_on_zones (window);

  driver_screenshot ("zone-empty");
  driver_click ("~Saint-Aubin");
  driver_screenshot ("zone-briefing");
  driver_click ("Scenario");
  driver_click ("@MusterZoneMap >> Army: Spain");
  driver_find ("#commander-value");
  driver_screenshot ("zone-army");
  driver_choose ("Add to the Scenario", "Add an Attacking Unit");
  driver_fill ("#men >> @GtkText", "1234");
  driver_press ("Return");
  DRIVER_WAIT_UNTIL (muster_same (muster_game_get_undo_name (game), "Edit the Scenario"));
  driver_screenshot ("zone-editor");

  driver_choose ("Battle Menu", "Save the Scenario…");
  driver_choose_file (driver_get_path ("ford.xml"));
  driver_find ("Scenario saved");
  {
    g_autofree char *text = NULL;

    g_assert_true (g_file_get_contents (driver_get_path ("ford.xml"), &text, NULL, NULL));
    g_assert_nonnull (strstr (text, "men=\"1234\""));
  }

  driver_click ("Odds");
  driver_click ("Work Out the Odds");
  driver_find ("Outcomes");
  driver_screenshot ("zone-odds");

  driver_click ("Begin the Battle");
  for (int i = 0; i < 3; i++)
    driver_click ("#next_label");
  driver_screenshot_all (window, "zone-battle");

  driver_click ("@MusterZoneMap >> ~Walloons");
  driver_find ("Men standing");
  driver_screenshot ("zone-unit");
}

static void
test_refusals (MusterWindow *window)
{
  MusterGame *game = start_on_zones (window);

  g_assert_true (g_file_set_contents (driver_get_path ("bad.xml"), "<scenario", -1, NULL));
  driver_click ("Open a Scenario…");
  driver_choose_file (driver_get_path ("bad.xml"));
  driver_find ("Could Not Open the Scenario");
  driver_press ("Escape");

  driver_click ("Empty Field");
  driver_click ("Begin the Battle");
  driver_find ("@AdwToastWidget >> France has no troops");
  g_assert_cmpint (get_fight (game)->n_turns, ==, 0);

  driver_choose ("Add to the Scenario", "Add a Defending Unit");
  driver_find ("@MusterZoneMap >> ~Unit 1");
  driver_fill ("#men >> @GtkText", "0");
  driver_press ("Return");
  driver_find (".error");
  g_assert_cmpint (get_unit (game, 0).men, >, 0);
  driver_screenshot ("zone-refusals");
  driver_click ("Remove from the Scenario");
  driver_wait_until_gone ("@MusterZoneMap >> ~Unit 1");

  driver_choose ("Choose What to Edit", "Ground: Right");
  driver_find ("#ground");
  driver_find ("@MusterScenarioEditor >> Ground: Right");
}

static void
test_report_and_remove (MusterWindow *window)
{
  MusterGame *game = start_on_zones (window);
  g_autofree char *text = NULL;

  driver_click ("~Montrevel");
  driver_choose ("Who commands the defender", "You");
  DRIVER_WAIT_UNTIL (!get_fight (game)->by_computer[MUSTER_SIDE_DEFENDER]);
  driver_click ("Fight to the End");

  driver_choose ("Battle Menu", "Export the Report…");
  driver_choose_file (driver_get_path ("report.txt"));
  driver_find ("Report exported");
  g_assert_true (g_file_get_contents (driver_get_path ("report.txt"), &text, NULL, NULL));
  g_assert_nonnull (strstr (text, "France"));

  driver_choose ("Battle Menu", "Print the Report…");
  driver_print_to_file (driver_get_path ("report.pdf"));
  DRIVER_WAIT_UNTIL (g_file_test (driver_get_path ("report.pdf"), G_FILE_TEST_EXISTS));

  driver_choose ("Battle Menu", "Remove the Battle");
  driver_find ("Empty Field");
  driver_press ("ctrl+z");
  driver_choose ("Battle Menu", "Start Again");
  driver_find ("Begin the Battle");
}

static const MusterUnitData *
get_brigade (MusterGame *game)
{
  return muster_army_get_parent (game, muster_army_lookup (game, "KM"), MUSTER_SEASON_THIS);
}

static void
step_to_results (const MusterUnitData *brigade)
{
  while (brigade->result_month != MARCH) {
    driver_click ("Next Step");
    driver_settle ();
  }
}

static void
test_fight_out_from_army (MusterWindow *window)
{
  MusterGame *game = start_game (window, "army");
  const MusterUnitData *brigade = get_brigade (game);
  const MusterUnitData *guards = muster_army_lookup (game, "DG");
  g_autoptr (MusterBattle) battle = NULL;
  g_autofree char *strength = NULL;

  muster_shell_show_unit (GTK_WIDGET (window), brigade->id);
  driver_click ("Fight It Out…");
  driver_find ("Enemy strength");
  driver_screenshot ("fight-out");
  driver_click ("Set Up the Battle");
  driver_click ("Odds");
  driver_click ("Work Out the Odds");
  driver_find ("Battle Result 6: Rout");
  driver_screenshot ("fight-out-odds");

  driver_click ("Fight to the End");
  driver_find ("The month takes this in place of the die");
  driver_screenshot ("fight-out-over");
  driver_click ("Go to the Month");

  battle = muster_saved_battle_load (game, get_fight (game), MUSTER_MOMENT_NOW);
  step_to_results (brigade);
  g_assert_cmpint (brigade->result, ==,
                   muster_fight_out_get_result (battle, get_fight (game)->france));
  driver_screenshot ("fight-out-taken");
  g_assert_null (driver_lookup (
    gtk_widget_get_parent (driver_find ("Battle Result of the 1st Division")), "Fight It Out…"));
  driver_click ("Show the Battle");
  driver_find ("The month took this in place of the die");

  g_assert_cmpint (guards->wanting, >, 0);
  strength = g_strdup_printf ("%d of 360 men", muster_strength_get_present (guards));
  muster_shell_show_unit (GTK_WIDGET (window), guards->id);
  driver_hover (driver_find ("#men-wanting"));
  driver_find (strength);
  driver_screenshot ("fight-out-losses");
}

/* The brigade is on Defence, but takes the place of the scenario's French, who attack. */
static void
test_fight_out_against_a_file (MusterWindow *window)
{
  MusterGame *game = start_game (window, "army");

  g_assert_true (g_file_set_contents (driver_get_path ("bad.xml"), "<scenario", -1, NULL));
  g_assert_true (g_file_set_contents (driver_get_path ("mill.xml"), mill, -1, NULL));
  muster_shell_show_unit (GTK_WIDGET (window), get_brigade (game)->id);
  driver_click ("Fight It Out…");

  driver_click ("Open a Scenario…");
  driver_choose_file (driver_get_path ("bad.xml"));
  driver_find ("#error_label");
  driver_screenshot ("fight-out-bad-file");

  driver_click ("Open a Scenario…");
  driver_choose_file (driver_get_path ("mill.xml"));
  driver_find ("The Mill & Pond");
  driver_click ("Set Up the Battle");
  driver_find ("@MusterZoneMap >> ~Tercio");
  g_assert_cmpint (get_fight (game)->france, ==, MUSTER_SIDE_ATTACKER);
}

static void
test_fight_out_from_month (MusterWindow *window)
{
  MusterGame *game = start_game (window, "month");
  const MusterUnitData *brigade = get_brigade (game);

  step_to_results (brigade);
  driver_screenshot ("fight-out-card");
  driver_click ("Fight It Out…");
  driver_click ("Set Up the Battle");
  driver_find ("Begin the Battle");
  g_assert_cmpint (get_fight (game)->month, ==, MARCH);
  g_assert_cmpint (brigade->result_month, !=, MARCH);

  driver_press ("ctrl+z");
  DRIVER_WAIT_UNTIL (brigade->result_month == MARCH);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/zone-battle/drag-and-fight", test_drag_and_fight);
  driver_add ("/zone-battle/edit-and-odds", test_edit_and_odds);
  driver_add ("/zone-battle/refusals", test_refusals);
  driver_add ("/zone-battle/report-and-remove", test_report_and_remove);
  driver_add ("/zone-battle/fight-out-from-army", test_fight_out_from_army);
  driver_add ("/zone-battle/fight-out-against-a-file", test_fight_out_against_a_file);
  driver_add ("/zone-battle/fight-out-from-month", test_fight_out_from_month);

  return driver_run ();
}
