/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "fixture.h"
#include "muster-merit-records.h"
#include "muster-move.h"
#include "muster-plan.h"
#include "muster-shell.h"
#include "muster-volunteers.h"

#define ARMY "#army_tree >> "
#define PARIS "#paris_tree >> "
#define WAR "#war_bin >> "

static MusterGame *
start_game (MusterWindow *window, const char *page)
{
  g_autoptr (MusterGame) game = fixture_game ();

  driver_show_game (window, game, page);

  return game;
}

static const char *
get_brigade (MusterGame *game, const char *regiment, MusterSeason season)
{
  return fixture_unit (game, regiment)->brigade[season];
}

static void
drag (const char *from, const char *to)
{
  driver_drag (driver_find (from), driver_find (to));
}

static void
test_plan_by_hand (MusterWindow *window)
{
  MusterGame *game = start_game (window, "army");

  driver_find ("At the front: 2 brigades in 1 field force");
  driver_click ("Plan for Summer 1630");
  driver_find ("No Plan Yet");
  driver_screenshot ("plan-empty");
  driver_click ("Start From Nothing");

  driver_click (ARMY "#brigade-2");
  driver_choose ("#inspector >> Field force", "Force 1");
  driver_choose ("#inspector >> Deployment", "Siege");
  driver_find ("Planned: 1 brigade in 1 field force. Expected call: 2 brigades in 1 field force");

  drag (PARIS "#KM", ARMY "#brigade-2");
  driver_find (ARMY "#KM");
  g_assert_cmpstr (get_brigade (game, "KM", MUSTER_SEASON_NEXT), ==, "brigade-2");
  g_assert_cmpstr (get_brigade (game, "KM", MUSTER_SEASON_THIS), ==, "brigade-1");

  drag (PARIS "#CG", ARMY "#KM");
  driver_find (ARMY "#CG");
  g_assert_null (get_brigade (game, "KM", MUSTER_SEASON_NEXT));
  g_assert_null (get_brigade (game, "CG", MUSTER_SEASON_THIS));
  g_assert_cmpint (muster_army_get_force (game, 1)->deployment[MUSTER_SEASON_THIS], ==,
                   MUSTER_DEPLOYMENT_DEFENCE);
  driver_find ("2 Warnings");
  driver_screenshot_all (window, "plan");

  driver_click ("#this_button");
  driver_find (ARMY "#KM");
  driver_find (PARIS "#CG");
  driver_wait_until_gone ("#warnings_button");
}

static void
test_suggest (MusterWindow *window)
{
  MusterGame *game = start_game (window, "army");

  driver_click ("#next_button");
  driver_click ("Suggest a Plan");
  driver_find ("#verdict_icon >> .success");
  g_assert_true (muster_plan_exists (game));

  driver_press ("ctrl+z");
  driver_find ("No Plan Yet");

  fixture_set (game, muster_game_get_state (game), "hostility", 7);
  driver_click ("#suggest_button");
  driver_find ("~Planned: 4 brigades in 2 field forces");
  driver_click ("#chart_button");
  driver_find ("#chart_view");
  driver_screenshot ("plan-chart");
}

static void
test_player_marshal (MusterWindow *window)
{
  MusterGame *game = start_game (window, "month");
  const MusterUnitData *head;
  g_autofree char *row = NULL;

  fixture_move (game, fixture_man (game, "FM", NULL, MUSTER_RANK_FIELD_MARSHAL),
                fixture_post (game, "france-commander"));
  fixture_run_months (game, 1);
  fixture_run_through (game, "plan");
  driver_click ("#next_button");
  driver_find ("Open Next Season’s Plan");
  driver_screenshot ("plan-decision");
  driver_click ("Open Next Season’s Plan");
  driver_find ("~Called for: ");

  head = muster_army_get_force_head (game, 1, MUSTER_SEASON_NEXT);
  row = g_strconcat (ARMY "#", head->id, NULL);
  drag (row, PARIS "#regiments");
  DRIVER_WAIT_UNTIL (head->force[MUSTER_SEASON_NEXT] == 0);

  fixture_run_through (game, "close");
  muster_shell_show_page (GTK_WIDGET (window), "army", "KM");
  driver_find ("~At the front: ");
  muster_shell_show_page (GTK_WIDGET (window), "month", NULL);
  driver_click ("#go_on_button");
  driver_click ("~Summer 1630 — ");
  driver_find ("#verdict_icon >> .warning");
}

static void
test_marks (MusterWindow *window)
{
  MusterGame *game = start_game (window, "army");
  const MusterSheet *brigadier = fixture_man (game, "BG", NULL, MUSTER_RANK_BRIGADIER_GENERAL);

  fixture_move (game, brigadier, fixture_post (game, "brigade-1-commander"));
  fixture_order (game, brigadier, RELIEVE, .unit = "PM", .other_unit = "CG");
  fixture_order (game, fixture_man (game, "CO", "CG", MUSTER_RANK_COLONEL), VOLUNTEER_REGIMENT,
                 .number = 2);
  driver_find (ARMY "#PM >> Relief asked");
  driver_find (PARIS "#CG >> Volunteer");

  driver_click ("#war_button");
  driver_find ("#volunteer-foot >> Volunteers 2 battalions");
  driver_find ("#other-foot >> Royal Marines");
  driver_screenshot ("war-new");
  driver_click ("#trees_button");

  fixture_dice (game, "BG|death|", "1 1");
  fixture_run_through (game, "prerogatives");
  driver_find (ARMY "#PM >> Relief: CG");
  driver_find (PARIS "#CG >> To relieve PM");
  driver_screenshot ("army-reliefs");
}

static void
test_war_view (MusterWindow *window)
{
  MusterGame *game = start_game (window, "army");
  const MusterSheet *man = fixture_man (game, "MW", NULL, MUSTER_RANK_CIVILIAN);

  driver_click ("#war_button");
  driver_find ("#1630-03 >> This month");
  driver_find ("#no-charts");

  driver_fill (WAR "#hostility >> @GtkEntry", "8");
  driver_press ("Return");
  driver_find ("~Summer 1630 calls for 5 brigades in 2 field forces");

  driver_click (WAR "#minister-of-war");
  driver_click ("MW (MW)");
  DRIVER_WAIT_UNTIL (fixture_holder (game, "minister-of-war") == man);

  fixture_run_months (game, 38);
  driver_find ("#1633-05 >> This month");
  driver_find ("#1633-03 >> ~The King calls for");
  driver_find ("#results-plot");
  driver_screenshot_all (window, "war");
}

/* GTK warns of a box of wrapped labels whose least width depends on its height. */
static void
test_war_view_fits_any_name (MusterWindow *window)
{
  MusterGame *game = start_game (window, "army");
  g_autoptr (GPtrArray) foot = muster_volunteers_list (game, FALSE, FALSE);
  g_autoptr (GPtrArray) horse = muster_volunteers_list (game, TRUE, FALSE);

  g_assert_true (muster_edit_field (game, foot->pdata[0], "name", "אבé😀", NULL));
  g_ptr_array_remove_index (foot, 0);
  g_ptr_array_extend (foot, horse, NULL, NULL);
  MUSTER_FOR_EACH (MusterUnitData, regiment, foot)
    g_assert_true (muster_move_make (
      game, &(MusterMove){ regiment, fixture_unit (game, "brigade-1"), MUSTER_SEASON_THIS }, NULL));

  driver_click ("#war_button");
  driver_find ("#other-foot >> אבé😀");
}

static void
test_merit (MusterWindow *window)
{
  MusterGame *game = start_game (window, "army");
  const MusterSheet *man = fixture_man (game, "X", "RM", MUSTER_RANK_SUBALTERN);

  fixture_set (game, man, "wisdom", 12);
  fixture_set (game, man, "charisma", 12);
  fixture_dice (game, "X|merit-attribute|intelligence", "4 4 5");
  driver_click ("#war_button");
  driver_click ("#merit_switch");
  DRIVER_WAIT_UNTIL (muster_merit_get (game, man)->intelligence == 13);

  /* 11, with 14 for attributes of 37 and 2 for a Strategy of 27. */
  muster_shell_show_character (GTK_WIDGET (window), "X");
  driver_click ("Sheet");
  driver_hover (driver_find ("#strategy"));
  driver_find ("30% at a vacancy for a Captain");
  driver_find ("~16.7 years in war");
  driver_screenshot ("merit");

  muster_game_undo (game);
  driver_wait_until_gone ("Promotion by Merit");
}

static void
test_colonels_form (MusterWindow *window)
{
  g_autoptr (MusterGame) game = fixture_peaceful_game ();
  const MusterSheet *colonel = fixture_man (game, "C", "RM", MUSTER_RANK_COLONEL);
  const MusterSheet *man = fixture_man (game, "P", "RM", MUSTER_RANK_PRIVATE);

  g_assert_true (muster_edit_field (game, man, "name", "Porthos", NULL));
  fixture_give (game, "Character: C\nadmit all applicants as Private\nput P in A Company\n"
                      "give P leave to stay behind\nvolunteer the 2nd battalion");
  driver_show_game (window, game, "orders");

  driver_choose ("#form >> A Company", "C Company");
  g_assert_cmpstr (muster_orders_find (game, colonel, MUSTER_ORDER_PUT_IN_COMPANY)->word, ==, "C");
  driver_choose ("#form >> 2nd", "3rd");
  g_assert_cmpstr (muster_orders_find (game, colonel, MUSTER_ORDER_VOLUNTEER_BATTALIONS)->word, ==,
                   "2nd 3rd");
  driver_screenshot_all (window, "colonel-form");
}

static void
test_commission_question (MusterWindow *window)
{
  g_autoptr (MusterGame) game = fixture_peaceful_game ();
  const MusterSheet *man = fixture_man (game, "A", NULL, MUSTER_RANK_CIVILIAN);

  fixture_man (game, "C", "RM", MUSTER_RANK_COLONEL);
  fixture_give (game, "Character: A\nWeek 1: join the Marines as Captain");
  fixture_run_through (game, "trials");
  driver_show_game (window, game, "month");

  driver_click ("#next_button");
  driver_find ("~as Captain");
  driver_screenshot_all (window, "commission-question");
  driver_click ("Only as a Private");
  DRIVER_WAIT_UNTIL (man->rank == MUSTER_RANK_PRIVATE);
}

static void
test_who_stays_behind (MusterWindow *window)
{
  g_autoptr (MusterGame) game = fixture_peaceful_game ();
  const MusterSheet *idle = fixture_man (game, "U", "GR", MUSTER_RANK_MAJOR);

  g_assert_true (muster_edit_field (game, fixture_man (game, "C", "GR", MUSTER_RANK_COLONEL),
                                    "name", "Athos", NULL));
  fixture_man (game, "P", "GR", MUSTER_RANK_PRIVATE);
  fixture_move (game, idle, fixture_post (game, "brigade-8-adjutant"));
  fixture_give (game, "Character: C\ngive P leave\nput P in C Company");
  fixture_give (game, "Character: U\nresign my post");
  fixture_move (game, fixture_man (game, "Aramis", "4th", MUSTER_RANK_MAJOR),
                fixture_post (game, "GR-2-commander"));
  fixture_run_through (game, "appointments");
  driver_show_game (window, game, "army");

  muster_shell_show_page (GTK_WIDGET (window), "army", "U");
  driver_find (PARIS "#U");
  muster_shell_show_page (GTK_WIDGET (window), "army", "P");
  driver_find ("P · on leave");
  driver_screenshot ("on-leave");

  fixture_set (game, fixture_unit (game, "GR"), "battalions-home", 1);
  muster_shell_show_page (GTK_WIDGET (window), "army", "GR");
  driver_choose ("#march", "2nd, 3rd, 1st");
  g_assert_false (muster_army_is_in_field (game, fixture_unit (game, "GR-1")));
  g_assert_true (muster_army_is_in_field (game, fixture_unit (game, "GR-3")));
  driver_screenshot ("order-of-march");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/war/view", test_war_view);
  driver_add ("/war/view-fits-any-name", test_war_view_fits_any_name);
  driver_add ("/war/merit", test_merit);
  driver_add ("/war/plan-by-hand", test_plan_by_hand);
  driver_add ("/war/suggest", test_suggest);
  driver_add ("/war/marks", test_marks);
  driver_add ("/war/player-marshal", test_player_marshal);
  driver_add ("/war/colonels-form", test_colonels_form);
  driver_add ("/war/commission-question", test_commission_question);
  driver_add ("/war/who-stays-behind", test_who_stays_behind);

  return driver_run ();
}
