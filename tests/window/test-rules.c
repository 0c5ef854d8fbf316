/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "fixture.h"
#include "muster-house-rules.h"

static MusterGame *
start_game (MusterWindow *window)
{
  MusterSeed secret = muster_secret_from_number (1);
  g_autoptr (MusterGame) game = muster_game_new_with_secret (&secret);

  driver_show_game (window, game, "rules");

  return game;
}

static guint
count_house_rules (MusterGame *game)
{
  g_autoptr (GPtrArray) rules = muster_house_rules_list (game, NULL);

  return rules->len;
}

static void
test_edit_and_reset (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  driver_click ("#rulings/mention-above/value >> @GtkSwitch");
  g_assert_false (muster_ruleset_get_ruling (muster_game_get_rules (game), "mention-above"));
  driver_screenshot_all (window, "rules-rulings");

  driver_fill ("#search_entry", "effective");
  driver_wait_until_gone ("#table_list >> ~Medals");
  driver_click ("#table_list >> ~Battle Results, by");
  driver_fill ("#battle-result/4/5 >> @GtkText", "9");
  driver_find ("This cell takes a whole number from 1 to 6, not “9”");
  g_assert_cmpuint (count_house_rules (game), ==, 1);

  driver_fill ("#battle-result/4/5 >> @GtkText", "1\t");
  driver_find ("House rule. Built in: 3");
  g_assert_cmpint (muster_ruleset_get_int (muster_game_get_rules (game), "battle-result", "4", "5"),
                   ==, 1);

  driver_fill ("#new_row_entry", "11\n");
  driver_find ("#battle-result/11/1 >> 3");
  driver_screenshot_all (window, "rules-table");
  driver_click ("Remove This Row");
  driver_wait_until_gone ("#battle-result/11/1");

  driver_click ("Reset Table");
  driver_find ("#battle-result/4/5 >> 3");
  driver_click ("#undo_button");
  driver_find ("#battle-result/4/5 >> 1");
}

static void
test_every_table_shows (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  MUSTER_FOR_EACH (MusterTable, table, muster_ruleset_get_tables (muster_game_get_rules (game))) {
    muster_shell_show_page (GTK_WIDGET (window), "rules", table->id);
    g_assert_cmpstr (
      gtk_label_get_text (GTK_LABEL (driver_lookup (NULL, "#table_view >> #title_label"))), ==,
      table->title);
    g_assert_nonnull (table->group);
  }

  g_assert_null (muster_game_get_undo_name (game));
}

static void
test_export_and_import (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  fixture_house_rule (game, "medals/WX/pension", "30");
  driver_choose ("#rules_menu_button", "Export House Rules…");
  driver_choose_file (driver_get_path ("ours.xml"));
  driver_find ("House rules exported");

  driver_choose ("#rules_menu_button", "Reset Every Table");
  g_assert_cmpuint (count_house_rules (game), ==, 0);

  driver_choose ("#rules_menu_button", "Import House Rules…");
  driver_choose_file (driver_get_path ("ours.xml"));
  driver_find ("House rules imported");
  g_assert_cmpint (muster_ruleset_get_int (muster_game_get_rules (game), "medals", "WX", "pension"),
                   ==, 30);

  driver_choose ("#rules_menu_button", "Print the Tables");
  driver_find ("~Page 1 of");
}

static void
test_what_would_it_do (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  driver_click ("This Game’s House Rules");
  driver_find ("No House Rules");

  fixture_house_rule (game, "front/death-cap/value", "8");
  driver_find ("8 instead of 12");
  driver_fill ("#years_button >> @GtkText", "2\t");
  driver_fill ("#games_button >> @GtkText", "1\t");
  driver_click ("Play the Years");
  driver_find ("@MusterPlot");
  driver_screenshot_all (window, "rules-trial");

  driver_click ("8 instead of 12");
  driver_find ("#front/death-cap/value >> 8");
}

static void
test_roll_links_to_its_table (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  muster_shell_show_page (GTK_WIDGET (window), "month", NULL);
  fixture_run_through (game, "results");
  driver_click_at (driver_find ("@MusterRollView >> Rule 4.7.3"), 0.97, 0.5);
  driver_find ("#table_view >> ~Battle Results, by");
}

static void
test_list_follows_a_link (MusterWindow *window)
{
  GtkWidget *list, *viewport;
  graphene_rect_t bounds;

  start_game (window);
  muster_shell_show_page (GTK_WIDGET (window), "month", NULL);
  muster_shell_show_page (GTK_WIDGET (window), "rules", "zone-morale");
  list = driver_find ("#table_list");
  viewport = gtk_widget_get_ancestor (list, GTK_TYPE_VIEWPORT);

  DRIVER_WAIT_UNTIL (
    gtk_widget_compute_bounds (GTK_WIDGET (gtk_list_box_get_selected_row (GTK_LIST_BOX (list))),
                               viewport, &bounds) &&
    bounds.origin.y > 0 && bounds.origin.y < (float) gtk_widget_get_height (viewport));
  driver_find ("#table_view >> ~morale and rally");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/rules/edit-and-reset", test_edit_and_reset);
  driver_add ("/rules/every-table", test_every_table_shows);
  driver_add ("/rules/export-and-import", test_export_and_import);
  driver_add ("/rules/what-would-it-do", test_what_would_it_do);
  driver_add ("/rules/list-follows-a-link", test_list_follows_a_link);
  driver_add ("/rules/link", test_roll_links_to_its_table);

  return driver_run ();
}
