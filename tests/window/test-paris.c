/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "fixture.h"
#include "muster-loans.h"
#include "muster-shell.h"
#include "muster-simulate.h"
#include "muster-society-edit.h"

#define FOOTER "#footer >> "
#define LISTS "#lists >> "

static const MusterSheet *
add_man (MusterGame *game, const char *id, const char *name, const char *regiment, const char *club)
{
  const MusterSheet *man =
    fixture_man (game, id, regiment, regiment ? MUSTER_RANK_MAJOR : MUSTER_RANK_CIVILIAN);

  g_assert_true (muster_edit_field (game, man, "name", name, NULL));
  g_assert_true (muster_edit_field (game, man, "club", club, NULL));

  return man;
}

/* In week 1 Armand gives a party, with Zoe on his arm, and his enemy Basile comes. In week 2
 * Cyrano toadies to him uninvited. */
static MusterGame *
start_game (MusterWindow *window)
{
  g_autoptr (MusterGame) game = fixture_society_game ();
  gconstpointer lady = muster_society_add (game, &muster_lady_type, "Zoe", NULL);

  add_man (game, "AA", "Armand", "KM", "blue-gables");
  add_man (game, "BB", "Basile", "CG", NULL);
  add_man (game, "CC", "Cyrano <b>", NULL, NULL);
  g_assert_true (muster_society_edit (game, lady, "sl", "14", NULL));
  g_assert_true (muster_society_edit (game, lady, "lover", "AA", NULL));
  fixture_give (game, "Character: AA\nWeek 1: host a party with my mistress\n"
                      "Week 2: visit my club\nWeek 3: visit my mistress");
  fixture_give (game, "Character: BB\nWeek 1: toady to AA and carouse");
  fixture_give (game, "Character: CC\nWeek 2: toady to AA");
  muster_game_forget_undo (game);
  driver_show_game (window, game, "paris");

  return muster_window_get_game (window);
}

static void
drag (const char *from, const char *to)
{
  driver_drag (driver_find (from), driver_find (to));
}

static void
test_orders_then_results (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  driver_find ("Week 1, as ordered");
  driver_find ("#blue-gables-1 >> .host >> gives a party");
  driver_find ("#blue-gables-1 >> .host >> with Zoe");
  driver_find ("#blue-gables-1 >> .guest >> Basile");
  driver_find ("#doors-3 >> Zoe");
  driver_find ("1 Quarrel");

  driver_choose ("#mismatches_button", "~is not received");
  driver_find (FOOTER "Cyrano <b> · Week 2 · The Blue Gables");
  driver_find (FOOTER "⚠ Cyrano <b> looks for Armand in week 2, and is not received.");
  driver_screenshot ("paris-mismatch");

  fixture_run_through (game, "week-1");
  driver_find ("Week 1");
  driver_click ("#blue-gables-1 >> #BB");
  driver_wait_until_gone (FOOTER "Move to…");

  fixture_run_months (game, 1);
  driver_find ("April 1630");
  driver_click ("#earlier_button");
  driver_find ("#blue-gables-1 >> .guest >> Basile");
  g_assert_false (gtk_widget_get_sensitive (driver_find ("#earlier_button")));
  driver_double_click (driver_find ("#blue-gables-1 >> #BB"));
  driver_find ("@MusterDossierView >> Basile");

  driver_press ("alt+5");
  driver_click ("Back to This Month");
  driver_click ("#doors-1 >> #AA");
  driver_press ("alt+Left");
  driver_find ("#blue-gables-1 >> .guest >> Basile");
  driver_press ("alt+Right F9");
  driver_wait_until_gone ("Back to This Month");
  DRIVER_WAIT_UNTIL (adw_flap_get_reveal_progress (ADW_FLAP (driver_find ("#flap"))) == 0);
  driver_press ("Return");
  driver_find ("@MusterOrdersEditor >> Armand");
}

static void
test_drag (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  drag ("#blue-gables-1 >> #BB", "#bawdyhouse-1");
  driver_find ("#bawdyhouse-1 >> #BB");
  driver_find (FOOTER "~Basile carouses in week 1");
  driver_wait_until_gone ("1 Quarrel");
  g_assert_cmpstr (muster_game_get_undo_name (game), ==, "Move Basile in Week 1");
  driver_press ("ctrl+z");
  driver_find ("#blue-gables-1 >> #BB");

  driver_drag_begin (driver_find ("#blue-gables-2 >> #CC"));
  driver_drag_over (driver_find ("#blue-gables-2 >> #AA"), 0.5, 0.5);
  driver_find (FOOTER "~Armand has not invited him");
  driver_screenshot ("paris-drag");
  driver_drop ();
  driver_find ("#blue-gables-2 >> .guest >> Cyrano <b>");
  driver_wait_until_gone ("1 Mismatch");

  drag ("#home-3 >> #CC", "#doors-3 >> Zoe");
  driver_find ("#doors-3 >> #CC");

  driver_click (LISTS "Ladies");
  drag ("#home-4 >> #CC", LISTS "Zoe");
  driver_find ("#doors-4 >> #CC");

  drag ("#home-2 >> #BB", "#doors-2");
  driver_find ("Court Zoe");
  driver_type ("zoe\n");
  driver_find ("#doors-2 >> #BB");
}

static void
test_refusals (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  driver_drag_begin (driver_find ("#home-1 >> #CC"));
  driver_drag_over (driver_find ("#hunters-1"), 0.5, 0.5);
  driver_find (".aim-impossible");
  driver_find (FOOTER "~member");
  driver_drop ();

  drag ("#home-1 >> #CC", "#bawdyhouse-2");
  driver_wait_until_gone (".shut");
  g_assert_null (muster_game_get_undo_name (game));
}

static void
test_menu_and_keyboard (MusterWindow *window)
{
  start_game (window);

  driver_right_click (driver_find ("#home-1 >> #CC"));
  driver_click ("@GtkPopoverMenu >> Move to…");
  driver_find ("Toady to Armand");
  driver_screenshot ("paris-picker");
  driver_type ("armand\n");
  driver_find ("#blue-gables-1 >> #CC");

  driver_press ("Up");
  driver_find (FOOTER "Basile · Week 1 · The Blue Gables");
  driver_press ("ctrl+m");
  driver_type ("bawdy\n");
  driver_find ("#bawdyhouse-1 >> #BB");
  driver_press ("ctrl+z");
  driver_find ("#blue-gables-1 >> #BB");

  driver_press ("Right");
  driver_find (FOOTER "~ · Week 2 · The Blue Gables");
  driver_press ("Tab shift+Tab Return");
  driver_find ("@MusterOrdersEditor");
}

static void
test_clubs (MusterWindow *window)
{
  MusterGame *game = start_game (window);
  const MusterSheet *man = muster_sheet_lookup (game, "BB");

  driver_fill (LISTS "#name_entry", "Hunter’s\n");
  driver_find ("The name “Hunter’s” is taken");
  driver_fill (LISTS "#name_entry", "The <Zenith>\n");
  driver_find ("#board >> The <Zenith>");

  driver_choose (LISTS "#give_button", "Basile (BB)");
  driver_find (LISTS "#men_list >> Basile (BB)");
  driver_screenshot_all (window, "paris-club");
  driver_fill (LISTS "#name", "The Nadir\n");
  driver_find ("#board >> The Nadir");
  driver_fill (LISTS "#dues >> @GtkEntry", "12\n");
  DRIVER_WAIT_UNTIL (muster_society_get_int (game, muster_club_of (game, man), "dues") == 12);
  driver_choose (LISTS "#rank", "Captain");
  DRIVER_WAIT_UNTIL (muster_society_get_word (game, muster_club_of (game, man), "rank") != NULL);

  driver_click (LISTS "Remove Basile");
  DRIVER_WAIT_UNTIL (muster_club_of (game, man) == NULL);
  driver_click (LISTS "Close the Club");
  driver_wait_until_gone ("#board >> The Nadir");
  driver_press ("ctrl+z");
  driver_find (LISTS "The Nadir");
}

static void
test_undone_while_typing (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  driver_fill (LISTS "#name_entry", "The Zenith\n");
  driver_fill (LISTS "#dues >> @GtkEntry", "12");
  muster_game_undo (game);
  driver_find (LISTS "#name_entry");
  g_assert_null (muster_game_get_undo_name (game));
}

static void
test_ladies (MusterWindow *window)
{
  MusterGame *game = start_game (window);
  const MusterLady *lady = muster_lady_of (game, muster_sheet_lookup (game, "AA"));

  driver_press ("ctrl+k");
  driver_type ("Zoe\n");
  driver_choose (LISTS "#give_button", "Basile (BB)");
  DRIVER_WAIT_UNTIL (muster_same (lady->lover, "BB"));
  driver_fill (LISTS "#sl >> @GtkEntry", "18\n");
  driver_screenshot ("paris-lady");
  driver_press ("Escape");
  driver_find (LISTS "~Lover: Basile");
  g_assert_cmpint (lady->sl, ==, 18);
}

static void
test_debts (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  driver_click (LISTS "Debts");
  driver_find (LISTS "~Nobody owes anything");
  driver_choose (LISTS "#debtor_button", "Basile (BB)");
  driver_fill (LISTS "#owed >> @GtkEntry", "220\n");
  driver_fill (LISTS "#due", "1630-03\n");
  driver_screenshot ("paris-debt");
  driver_click (LISTS "#back_button");
  driver_click (LISTS "220 crowns to a moneylender\n⚠ Due this month");
  driver_click (LISTS "Write Off the Debt");
  driver_find (LISTS "~Nobody owes anything");
  g_assert_cmpint (muster_loans_get_debt (game, muster_sheet_lookup (game, "BB")), ==, 0);
}

static void
test_offices_and_titles (MusterWindow *window)
{
  MusterGame *game = start_game (window);
  const MusterSheet *man = muster_sheet_lookup (game, "CC");

  driver_click (LISTS "Offices");
  driver_click (LISTS "Chancellor of the Exchequer");
  driver_choose (LISTS "#give_button", "Cyrano <b> (CC)");
  DRIVER_WAIT_UNTIL (muster_same (man->post, "chancellor"));
  driver_screenshot ("paris-office");
  driver_fill (LISTS "#pay >> @GtkEntry", "120\n");
  DRIVER_WAIT_UNTIL (muster_society_get_int (game, fixture_post (game, "chancellor"), "pay") ==
                     120);
  driver_click (LISTS "Abolish the Post");
  DRIVER_WAIT_UNTIL (man->post == NULL);

  driver_click (LISTS "Titles");
  driver_click (LISTS "Baron");
  driver_fill (LISTS "#name", "Vidame\n");
  driver_choose (LISTS "#give_button", "Cyrano <b> (CC)");
  DRIVER_WAIT_UNTIL (muster_title_of (game, man) != NULL);
  g_assert_cmpstr (muster_title_of (game, man)->name, ==, "Vidame");
}

static void
test_society_off (MusterWindow *window)
{
  g_autoptr (MusterGame) game = fixture_game ();

  driver_show_game (window, game, "paris");
  driver_screenshot ("paris-off");
  driver_click ("Turn On Society");
  driver_find ("Nobody in Paris");
  driver_click (LISTS "Hunter’s");
  g_assert_true (muster_society_is_on (game));

  muster_game_undo (game);
  driver_find ("Society Is Off");
}

static MusterGame *
start_crowd (MusterWindow *window, int n_players, int n_months)
{
  g_autoptr (MusterGame) game = fixture_society_game ();

  g_assert_true (muster_simulate (game, n_players, n_months, NULL, NULL));
  g_assert_true (muster_simulate_give_orders (game, NULL));
  driver_show_game (window, game, "paris");

  return muster_window_get_game (window);
}

static void
test_forty_men (MusterWindow *window)
{
  static const char *const lists[] = { "Ladies", "Debts", "Offices", "Titles" };

  start_crowd (window, 40, 11);
  driver_click ("@MusterManTag");
  driver_screenshot_all (window, "paris");

  driver_click ("#earlier_button");
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++) {
    g_autofree char *name = g_strdup_printf ("paris-%s", lists[i]);

    driver_click (lists[i]);
    driver_screenshot (name);
  }
}

static void
test_crowd_is_folded (MusterWindow *window)
{
  guint n_tags;

  start_crowd (window, 400, 1);
  n_tags = driver_count_built (GTK_WIDGET (window), "@MusterManTag");
  g_assert_cmpuint (n_tags, <, 800);

  driver_click ("#board >> ~ more");
  driver_screenshot ("paris-crowd");
  g_assert_cmpuint (driver_count_built (GTK_WIDGET (window), "@MusterManTag"), >, n_tags);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/paris/orders-then-results", test_orders_then_results);
  driver_add ("/paris/drag", test_drag);
  driver_add ("/paris/refusals", test_refusals);
  driver_add ("/paris/menu-and-keyboard", test_menu_and_keyboard);
  driver_add ("/paris/clubs", test_clubs);
  driver_add ("/paris/undone-while-typing", test_undone_while_typing);
  driver_add ("/paris/ladies", test_ladies);
  driver_add ("/paris/debts", test_debts);
  driver_add ("/paris/offices-and-titles", test_offices_and_titles);
  driver_add ("/paris/society-off", test_society_off);
  driver_add ("/paris/forty-men", test_forty_men);
  driver_add ("/paris/crowd-is-folded", test_crowd_is_folded);

  return driver_run ();
}
