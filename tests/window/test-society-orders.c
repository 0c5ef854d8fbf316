/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "intake.h"
#include "muster-ladies.h"

static MusterGame *
start_game (MusterWindow *window, MusterGame *new_game)
{
  g_autoptr (MusterGame) game = new_game;
  const MusterSheet *man = fixture_man (game, "AF", "RM", MUSTER_RANK_SUBALTERN);

  g_assert_true (muster_edit_field (game, man, "name", "Athos <&>", NULL));
  fixture_set (game, man, "sl", 4);
  fixture_set (game, man, "cash", 100);
  fixture_set (game, man, "allowance", 20);
  g_assert_true (muster_edit_field (game, fixture_man (game, "PV", NULL, MUSTER_RANK_CIVILIAN),
                                    "name", "Porthos", NULL));
  driver_show_game (window, game, "orders");

  return game;
}

static void
pick (const char *search)
{
  driver_find ("@MusterPicker");
  driver_type (search);
  driver_press ("Return");
}

static void
click_nth (const char *selector, guint index)
{
  g_autoptr (GPtrArray) widgets = driver_list (NULL, selector);

  g_assert_cmpuint (index, <, widgets->len);
  driver_click_widget (widgets->pdata[index]);
}

static void
test_extras (MusterWindow *window)
{
  MusterGame *game = start_game (window, fixture_society_game ());

  fixture_give (game, "Character: AF\nWeek 1: visit my club, else visit the bawdyhouse");
  driver_find ("#form >> Else");
  driver_find ("#form >> His own");
  click_nth ("#extend_button", 1);
  pick ("Take a purse");
  driver_find ("Unfinished, so it does not count yet");
  driver_fill ("@MusterOrderRow >> @GtkEntry", "20\n");

  click_nth ("#extend_button", 0);
  driver_find ("@MusterPicker >> Accept all toadies");
  g_assert_null (driver_lookup (NULL, "@MusterPicker >> Take a purse"));
  pick ("Carouse");
  intake_assert_orders (game, "AF",
                        "1:visit my club;1:carouse;1:visit the bawdyhouse;1:taking 20 crowns;");
  g_assert_cmpuint (driver_count_built (driver_find ("#form"), "Else"), ==, 1);
  driver_screenshot_all (window, "orders-extras");

  click_nth ("#extend_button", 0);
  driver_find ("@MusterPicker >> Gamble");
  g_assert_null (driver_lookup (NULL, "@MusterPicker >> Carouse"));
  driver_press ("Escape");

  click_nth ("#remove_button", 0);
  intake_assert_orders (game, "AF", "1:visit the bawdyhouse;1:taking 20 crowns;");
  driver_click ("#undo_button");
  click_nth ("#remove_button", 1);
  intake_assert_orders (game, "AF", "1:visit my club;1:visit the bawdyhouse;1:taking 20 crowns;");
}

static void
test_extra_waits_for_its_action (MusterWindow *window)
{
  MusterGame *game = start_game (window, fixture_society_game ());

  fixture_give (game, "Character: AF\nWeek 1: visit the bawdyhouse");
  driver_click ("#add_button");
  pick ("Toady");
  driver_find ("@MusterPicker");
  driver_press ("Escape");
  click_nth ("#extend_button", 1);
  pick ("Carouse");
  intake_assert_orders (game, "AF", "1:visit the bawdyhouse;");

  driver_click ("#form >> Choose");
  pick ("Porthos");
  intake_assert_orders (game, "AF", "1:visit the bawdyhouse;1:toady to PV;1:carouse;");
}

static void
test_pickers (MusterWindow *window)
{
  MusterGame *game = start_game (window, fixture_society_game ());
  MusterLady *lady;

  muster_game_begin (game, "Change Paris");
  lady = MUSTER_EDIT (game, muster_lady_add (game, "Roxanne"));
  lady->sl = 18;
  lady->is_beautiful = lady->is_wealthy = TRUE;
  lady->is_influential = FALSE;
  muster_ladies_pair (game, lady, muster_sheet_lookup (game, "PV"));
  MUSTER_EDIT (game, muster_lady_add (game, "Zerbinette"))->removed = TRUE;
  ((MusterClub *) muster_game_edit (game, muster_game_lookup (game, &muster_club_type, "hunters")))
    ->removed = TRUE;
  MUSTER_EDIT (game, fixture_post (game, "governor"))->abolished = TRUE;
  g_assert_true (muster_game_commit (game, NULL));

  driver_click ("#offers >> Before the month");
  driver_find ("@MusterPicker >> Loans and spending");
  driver_screenshot ("orders-menu");
  pick ("Join a club");
  driver_find ("SL 12 and up · Dues of 30 crowns · 8 SP a month");
  g_assert_null (driver_lookup (NULL, "@MusterPicker >> ~Hunter"));
  driver_screenshot ("orders-clubs");
  pick ("Red");
  intake_assert_orders (game, "AF", "join Red Phillips;");

  driver_click ("#add_button");
  pick ("Apply for a post");
  driver_find ("@MusterPicker");
  driver_type ("Governor");
  driver_find ("Nothing matches");
  driver_press ("Escape");

  driver_click ("#offers >> Week 1");
  pick ("Court a lady");
  driver_find ("SL 18 · Beautiful · Wealthy · Lover: Porthos");
  driver_type ("Zerbinette");
  driver_find ("Nothing matches");
  driver_press ("Escape");
}

static void
test_without_society (MusterWindow *window)
{
  start_game (window, fixture_peaceful_game ());

  driver_click ("#offers >> Before the month");
  driver_find ("@MusterPicker >> Ranks and posts");
  driver_type ("club");
  driver_find ("Nothing matches");
  driver_press ("Escape");
  driver_find ("#forecast_view >> Sure, leaving 120 crowns");
}

static void
test_forecast (MusterWindow *window)
{
  MusterGame *game = start_game (window, fixture_society_game ());

  g_assert_true (
    muster_edit_field (game, muster_sheet_lookup (game, "PV"), "club", "blue-gables", NULL));
  fixture_give (game, "Character: PV\nWeek 1: visit the bawdyhouse");
  driver_find ("#forecast_view >> Will fall to SL 3");
  driver_find ("#sender_list >> Will fall to SL 3");

  driver_fill ("@GtkTextView", "Before the month: join Red Phillips, ConCon\n"
                               "Week 1: practise cutlass\n"
                               "Week 2: toady to PV and carouse\n"
                               "Week 3: visit my club, carouse, gamble 1 bet of 50\n"
                               "Week 4: visit the bawdyhouse and carouse");
  driver_click ("Apply");
  driver_find ("#forecast_view >> Holds SL 4");
  driver_find ("#forecast_view >> Sure, leaving 99 crowns");
  driver_find ("#forecast_view >> −1 to +6 SP");
  driver_wait_until_gone ("#sender_list >> Will fall to SL 3");
  driver_find ("#sender_list >> Will fall to SL 7");
  driver_screenshot_all (window, "orders-forecast");

  driver_click ("#unfold_button");
  driver_find ("Athos <&> pays his dues at Red Phillips.");
  driver_screenshot_all (window, "orders-forecast-lines");

  driver_click ("#undo_button");
  driver_find ("#forecast_view >> Will fall to SL 3");
  fixture_run_through (game, "open");
  driver_wait_until_gone ("#forecast_view");
  driver_wait_until_gone ("#sender_list >> Will fall to SL 7");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/society-orders/extras", test_extras);
  driver_add ("/society-orders/extra-waits-for-its-action", test_extra_waits_for_its_action);
  driver_add ("/society-orders/pickers", test_pickers);
  driver_add ("/society-orders/without-society", test_without_society);
  driver_add ("/society-orders/forecast", test_forecast);

  return driver_run ();
}
