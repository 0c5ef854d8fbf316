/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "fixture.h"
#include "muster-affairs.h"

static MusterGame *
start_game (MusterWindow *window)
{
  g_autoptr (MusterGame) game = fixture_game ();

  muster_edit_field (game, fixture_man (game, "A", NULL, MUSTER_RANK_CIVILIAN), "name",
                     "Isaac <Iverson>", NULL);
  muster_edit_field (game, fixture_man (game, "B", NULL, MUSTER_RANK_CIVILIAN), "name",
                     "Jack & Jill", NULL);
  driver_show_game (window, game, "battles");

  return game;
}

static void
overrule (const char *die, const char *face)
{
  driver_click (die);
  driver_fill ("#dice_entry", face);
  driver_press ("Return");
  driver_wait_until_gone ("#dice_entry");
}

static void
test_stage (MusterWindow *window)
{
  MusterGame *game = start_game (window);
  guint n_events = muster_journal_get_events (muster_game_get_journal (game))->len;

  driver_find ("~Isaac <Iverson> wins 50.0%");
  driver_click ("Next Round");
  overrule ("Attack, d5", "5");
  overrule ("Defence, d5", "1");
  driver_find ("Endurance 80 of 100");
  driver_screenshot ("duels-stage");
  g_assert_cmpuint (muster_journal_get_events (muster_game_get_journal (game))->len, ==, n_events);

  driver_click ("Record an Offence");
  driver_click ("Record");
  driver_click ("~must challenge by April 1630");
  driver_click ("Drop the Affair");
  DRIVER_WAIT_UNTIL (muster_affair_lookup (game, "A", "B") == NULL);
}

static void
test_fought (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  fixture_order (game, muster_sheet_lookup (game, "A"), CHALLENGE, .who = "B",
                 .word = "this-month");
  fixture_order (game, muster_sheet_lookup (game, "B"), ACCEPT_CHALLENGE, .who = "A");
  fixture_answer (game, "A|duel-cause|B", "valid-cause");
  fixture_run_through (game, "duels-1");

  driver_click ("~Week 1 of March 1630");
  driver_click ("Next Round");
  overrule ("Attack, d5", "4");
  overrule ("Defence, d5", "1");
  driver_find ("Round 1: A solid hit");
  g_assert_cmpstr (muster_game_get_undo_name (game), ==, "Overrule a Roll");
  driver_screenshot_all (window, "duels-fought");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/duels/stage", test_stage);
  driver_add ("/duels/fought", test_fought);

  return driver_run ();
}
