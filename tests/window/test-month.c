/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "fixture.h"
#include "muster-play.h"

#define MARCH MUSTER_MONTH (1630, 3)
#define ATHOS "Athos <de> la Fère"

static void
enlist (MusterGame *game, const char *id, const char *name, const char *regiment, MusterRank rank)
{
  MusterSheet model = { .id = id, .name = name };
  const MusterSheet *man;

  muster_edit_roll_up (game, id, &model);
  model.sl = 12;
  man = muster_edit_add_character (game, &model, NULL);
  g_assert_true (
    muster_edit_commission (game, man, muster_army_lookup (game, regiment), rank, NULL));
}

/* Both regiments are at the front in a new game. Without society, a serious wound is a decision. */
static MusterGame *
start_game (MusterWindow *window)
{
  MusterSeed secret = muster_secret_from_number (1);
  g_autoptr (MusterGame) game = muster_game_new_with_secret (&secret);

  fixture_house_rule (game, "rulings/society/value", "0");
  enlist (game, "AF", ATHOS, "KM", MUSTER_RANK_CAPTAIN);
  enlist (game, "PV", "Porthos du Vallon", "PM", MUSTER_RANK_MAJOR);
  driver_show_game (window, game, "month");

  return game;
}

static void
run_to_step (MusterGame *game, const char *step)
{
  while (!muster_same (muster_game_get_state (game)->step, step))
    g_assert_cmpint (muster_runner_run_step (game, MUSTER_DECISIONS_DEFAULT, NULL), ==,
                     MUSTER_RUN_DONE);
}

static const MusterEvent *
lookup_event (MusterGame *game, MusterEventKind kind)
{
  g_autoptr (GPtrArray) events =
    muster_journal_list_for_character (muster_game_get_journal (game), "AF");

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (event->kind == kind)
      return event;
  }

  return NULL;
}

static void
open_overrule (const char *title)
{
  GtkWidget *card =
    gtk_widget_get_ancestor (driver_find (title), g_type_from_name ("MusterEventCard"));

  driver_click_widget (driver_find_in (card, "Overrule"));
  driver_find ("#dice_entry");
}

/* A casualty roll of 6 is a serious wound, which is put to the GM (4.7.4.1). */
static void
wound_athos (MusterGame *game)
{
  run_to_step (game, "fates");
  open_overrule ("Death roll for " ATHOS);
  driver_type ("6 6\n");
  open_overrule ("What befalls " ATHOS "?");
  driver_screenshot ("month-overrule");
  driver_click ("#outcomes_box >> Seriously wounded");
  driver_find ("1 decision waits for you");
}

static void
test_step_and_back (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  driver_find (ATHOS " has sent no orders");
  g_assert_false (gtk_widget_is_sensitive (driver_find ("#back_button")));
  driver_screenshot_all (window, "month-checklist");

  driver_click ("Next Step");
  g_assert_cmpstr (muster_game_get_state (game)->step, ==, "open");
  while (!muster_same (muster_game_get_state (game)->step, "results"))
    driver_press ("alt+Right");
  driver_find ("#title_label >> Battle Results");
  driver_find ("@MusterRollView >> ~Effective MA");
  driver_find ("@MusterRollView >> Rule 4.7.3");
  driver_screenshot_all (window, "month-results");

  driver_press ("alt+Left");
  g_assert_false (muster_runner_has_run (game, MARCH, muster_step_lookup ("results")));
  driver_click ("#step_list >> Vacancies");
  driver_find ("Still to Come");
}

static void
test_overrule (MusterWindow *window)
{
  MusterGame *game = start_game (window);
  const char *rolled;

  run_to_step (game, "fates");
  rolled = lookup_event (game, MUSTER_EVENT_DEATH_ROLL)->dice;

  open_overrule ("Death roll for " ATHOS);
  driver_type ("7 1\n");
  g_assert_true (gtk_widget_has_css_class (driver_find ("#dice_entry"), "error"));
  g_assert_false (lookup_event (game, MUSTER_EVENT_DEATH_ROLL)->overruled);
  driver_fill ("#dice_entry", "2\n");
  g_assert_cmpstr (lookup_event (game, MUSTER_EVENT_DEATH_ROLL)->dice, ==, "1 1");
  driver_find ("Overruled");
  driver_screenshot_all (window, "month-fates");

  open_overrule ("Death roll for " ATHOS);
  driver_click ("Give Back to the Dice");
  driver_wait_until_gone ("Overruled");
  g_assert_cmpstr (lookup_event (game, MUSTER_EVENT_DEATH_ROLL)->dice, ==, rolled);

  driver_press ("ctrl+z");
  driver_find ("Overruled");
}

static void
test_answer_and_change (MusterWindow *window)
{
  MusterGame *game = start_game (window);
  int strength = muster_sheet_lookup (game, "AF")->strength;

  wound_athos (game);
  driver_find ("Death roll for " ATHOS);
  driver_screenshot_all (window, "month-decision");

  driver_click ("@MusterDecisionView >> Strength");
  g_assert_cmpstr (muster_game_get_state (game)->step, ==, "fates");
  g_assert_cmpint (muster_sheet_lookup (game, "AF")->strength, ==, strength - 1);

  driver_click ("@MusterDecisionView >> #none");
  g_assert_cmpstr (muster_game_get_state (game)->step, ==, "fates");
  g_assert_cmpint (muster_sheet_lookup (game, "AF")->strength, ==, strength);
}

static void
test_defaults (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  wound_athos (game);
  driver_press ("Return");
  g_assert_cmpstr (lookup_event (game, MUSTER_EVENT_SERIOUS_WOUND_DECISION)->outcome, ==, "none");

  driver_press ("ctrl+z ctrl+z");
  driver_click ("Run to the End");
  driver_click ("Accept All Defaults");
  g_assert_cmpstr (lookup_event (game, MUSTER_EVENT_SERIOUS_WOUND_DECISION)->outcome, ==, "none");
}

static void
test_overrule_instead_of_answering (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  wound_athos (game);
  open_overrule ("Death roll for " ATHOS);
  driver_click ("#outcomes_box >> Safe");
  g_assert_cmpstr (muster_game_get_state (game)->step, ==, "fates");
  g_assert_null (lookup_event (game, MUSTER_EVENT_CASUALTY_ROLL));
}

static void
give_a_week (MusterGame *game, const char *what)
{
  g_autofree char *orders = g_strconcat ("Character: AH\nWeek 1: other: ", what, NULL);

  g_assert_true (muster_game_give_orders (game, orders, NULL));
  driver_click ("Run to the End");
  driver_find ("@MusterDecisionView >> ~(default)");
}

static void
test_details_and_changed_facts (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  enlist (game, "AH", "Aramis", NULL, MUSTER_RANK_CIVILIAN);
  give_a_week (game, "call on the widow");
  g_assert_null (driver_lookup (NULL, "Answer the Same"));
  driver_type ("-25\t3\tThe <widow> is charmed\n");
  g_assert_cmpint (fixture_event (game, MUSTER_EVENT_OTHER_DONE, "AH")->crowns, ==, -25);
  g_assert_cmpint (fixture_event (game, MUSTER_EVENT_OTHER_DONE, "AH")->sp, ==, 3);

  g_assert_true (muster_runner_rewind (game, NULL));
  give_a_week (game, "call on her sister");
  driver_find ("~Crowns: -25. SP: 3. “The <widow> is charmed”");
  driver_screenshot_all (window, "month-outdated-answer");
  driver_click ("Answer the Same");
  g_assert_cmpstr (fixture_event (game, MUSTER_EVENT_STORY_TOLD, "AH")->text, ==,
                   "The <widow> is charmed");
}

static void
test_dropped_edits_are_named (MusterWindow *window)
{
  MusterGame *game = start_game (window);
  const MusterSheet *man = muster_sheet_lookup (game, "PV");

  fixture_run_months (game, 1);
  fixture_set (game, man, "strength", 40);
  g_assert_true (muster_runner_rewind (game, NULL));
  fixture_set (game, man, "strength", 30);
  driver_click ("Run to the End");

  driver_find ("~A change to Porthos du Vallon no longer fits");
  driver_screenshot_all (window, "month-dropped-edit");
}

static void
test_filters (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  run_to_step (game, "fates");
  driver_find ("Death roll for " ATHOS);
  driver_find ("#subtitle_label >> ~ of ");
  driver_click ("#routine_check");
  driver_wait_until_gone ("#subtitle_label >> ~ of ");

  driver_press ("ctrl+f");
  driver_type ("FERE death");
  driver_wait_until_gone ("Death roll for Porthos du Vallon");
  driver_find ("Death roll for " ATHOS);
  driver_type (" zzz");
  driver_find ("No Events Found");
}

static void
test_finish_and_rewind (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  driver_click ("Run to the End");
  driver_find ("March 1630 is finished");
  driver_press ("alt+Right");
  g_assert_null (muster_game_get_state (game)->step);
  driver_screenshot_all (window, "month-finished");

  g_assert_true (muster_edit_field (game, muster_army_lookup (game, "KM"), "name", "Greys", NULL));
  driver_click ("Rewind");
  g_assert_cmpint (muster_game_get_month (game), ==, MARCH);
  driver_find ("~1 edit waits to be applied again");
  driver_screenshot ("month-rewound");

  driver_press ("alt+End");
  driver_wait_until_gone ("#notice_label");
  g_assert_cmpstr (muster_army_lookup (game, "KM")->name, ==, "Greys");

  driver_click ("Read the Gazette");
  driver_find ("@MusterReportsPage");
}

static void
test_old_months_are_read_only (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  for (int i = 0; i < 2; i++)
    muster_runner_run_month (game, MUSTER_DECISIONS_DEFAULT, NULL);
  driver_click ("#step_list >> Battle Results");
  driver_find ("Overrule");

  driver_choose ("#month_drop_down", "March 1630");
  driver_find ("#title_label >> March 1630");
  driver_click ("#step_list >> Battle Results");
  driver_find ("@MusterRollView");
  g_assert_null (driver_lookup (NULL, "Overrule"));
  g_assert_false (gtk_widget_is_sensitive (driver_find ("#rewind_button")));

  driver_click ("Read the Gazette");
  driver_find ("#month_row >> March 1630");

  muster_window_show_page (window, "month");
  driver_click ("Go to May 1630");
  driver_find ("#title_label >> Checklist");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/month/step-and-back", test_step_and_back);
  driver_add ("/month/overrule", test_overrule);
  driver_add ("/month/answer-and-change", test_answer_and_change);
  driver_add ("/month/defaults", test_defaults);
  driver_add ("/month/overrule-instead-of-answering", test_overrule_instead_of_answering);
  driver_add ("/month/details-by-keyboard", test_details_and_changed_facts);
  driver_add ("/month/dropped-edits", test_dropped_edits_are_named);
  driver_add ("/month/filters", test_filters);
  driver_add ("/month/finish-and-rewind", test_finish_and_rewind);
  driver_add ("/month/old-months-are-read-only", test_old_months_are_read_only);

  return driver_run ();
}
