/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "muster-manual-view.h"
#include "muster-manual-window.h"
#include "muster-ruleset.h"

static void
wait_for_manual (void)
{
  DRIVER_WAIT_UNTIL (MUSTER_IS_MANUAL_WINDOW (driver_get_top_window ()) &&
                     gtk_window_is_active (driver_get_top_window ()));
  driver_find (".title-1 >> A GM's guide");
}

static int
get_position (void)
{
  driver_settle ();

  return muster_manual_view_get_position (MUSTER_MANUAL_VIEW (driver_find ("#view")));
}

static void
assert_link_leads_somewhere (const char *link)
{
  g_auto (GStrv) parts = g_strsplit (link, "#", 2);
  g_autoptr (MusterManualPage) target = muster_manual_page_load (parts[0]);

  if (target == NULL || (parts[1] && muster_manual_page_find_anchor (target, parts[1]) < 0))
    g_test_fail_printf ("The link to %s leads nowhere", link);
}

static void
assert_passage_is_whole (const MusterPassage *passage)
{
  if (passage->picture != NULL)
    g_assert_true (g_resources_get_info (passage->picture, 0, NULL, NULL, NULL));

  for (guint cell = 0; cell < passage->cells->len; cell++) {
    const GArray *spans = g_ptr_array_index (passage->cells, cell);

    for (guint i = 0; i < spans->len; i++)
      if (g_array_index (spans, MusterSpan, i).link != NULL)
        assert_link_leads_somewhere (g_array_index (spans, MusterSpan, i).link);
  }
}

static void
test_every_page (MusterWindow *window)
{
  g_autoptr (GDir) docs =
    g_dir_open (g_test_get_filename (G_TEST_DIST, "..", "docs", NULL), 0, NULL);
  const char *name;

  driver_press ("F1");
  wait_for_manual ();

  while ((name = g_dir_read_name (docs)) != NULL) {
    g_autoptr (MusterManualPage) page = NULL;

    if (!g_str_has_suffix (name, ".md") || g_str_equal (name, "contents.md"))
      continue;

    page = muster_manual_page_load (name);
    if (page == NULL) {
      g_test_fail_printf ("docs/contents.md does not list %s", name);
      continue;
    }

    for (guint i = 0; i < page->passages->len; i++)
      assert_passage_is_whole (g_ptr_array_index (page->passages, i));

    gtk_widget_activate_action (GTK_WIDGET (driver_get_top_window ()), "manual.go", "s", name);
    driver_settle ();
    g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (driver_find (".title-1"))), ==, page->title);
  }
}

static void
test_rulings_name_our_tables (MusterWindow *window)
{
  g_autoptr (MusterManualPage) page = muster_manual_page_load ("rulings.md");
  g_autoptr (MusterRuleset) rules = muster_ruleset_new_built_in ();
  const GPtrArray *tables = muster_ruleset_get_tables (rules);
  int switches = muster_manual_page_find_text (page, "As a new game plays it");
  const MusterPassage *listed = g_ptr_array_index (page->passages, switches);

  g_assert_cmpint (listed->cells->len / listed->n_columns - 1, ==,
                   muster_ruleset_lookup_table (rules, "rulings")->n_rows);

  for (guint i = 0; i < tables->len; i++) {
    const MusterTable *table = g_ptr_array_index (tables, i);

    if (table->origin != MUSTER_ORIGIN_RULE_TEXT &&
        muster_manual_page_find_text (page, table->title) < 0)
      g_test_fail_printf ("docs/rulings.md does not list “%s”", table->title);
  }
}

static void
test_opens_from_the_menus (MusterWindow *window)
{
  g_autoptr (MusterGame) game = muster_game_new (NULL);

  driver_choose ("Main Menu", "Help");
  wait_for_manual ();
  driver_screenshot ("manual");
  driver_press ("ctrl+w");
  DRIVER_WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)) &&
                     driver_get_top_window () == GTK_WINDOW (window));

  driver_show_game (window, game, NULL);
  driver_choose ("#main_menu_button", "Help");
  wait_for_manual ();

  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "help", NULL);
  g_assert_cmpuint (
    g_list_length (gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (window)))),
    ==, 2);
}

static void
test_links_and_search (MusterWindow *window)
{
  g_autoptr (MusterManualPage) orders = muster_manual_page_load ("orders.md");

  driver_press ("F1");
  wait_for_manual ();

  driver_click ("#topic_list >> Rulings and house tables");
  driver_find ("Rulings that you can flip");
  driver_screenshot ("manual-rulings");
  driver_click_at (driver_find (".title-4 >> The war"), 0.03, 0.5);
  driver_find (".title-1 >> The war");
  driver_press ("alt+Left");
  driver_find (".title-1 >> Rulings and house tables");
  g_assert_cmpint (get_position (), >, 0);

  gtk_widget_activate_action (driver_find ("#view"), "manual.go", "s", "orders.md#at-the-front");
  g_assert_cmpint (get_position (), ==, muster_manual_page_find_anchor (orders, "at-the-front"));
  driver_set_dark (TRUE);
  driver_screenshot ("manual-orders-dark");

  driver_press ("ctrl+f");
  driver_type ("no such <words>");
  driver_find ("No page says that");
  driver_fill ("#search_entry", "LAUGHED AT MY HAT\n");
  driver_wait_until_gone ("#topic_list >> Army");
  driver_find ("#topic_list >> Writing your orders");
  g_assert_cmpint (get_position (), ==, muster_manual_page_find_text (orders, "laughed at my hat"));
}

static void
test_page_for_the_players (MusterWindow *window)
{
  const char *path = driver_get_path ("orders.pdf");
  g_autofree char *text = NULL;

  driver_press ("F1");
  wait_for_manual ();
  driver_click ("#topic_list >> Writing your orders");

  driver_click ("#export_button");
  driver_choose_file (path);
  driver_find ("Exported to “orders.pdf”");
  g_assert_true (g_spawn_sync (NULL, (char *[]){ "pdftotext", (char *) path, "-", NULL }, NULL,
                               G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, NULL, NULL));
  g_assert_nonnull (strstr (text, "Character: AdT"));
  /* In a table, whose cells may wrap anywhere. */
  g_assert_true (g_regex_match_simple ("never\\s+surrender", text, 0, 0));

  driver_click ("#export_button");
  driver_choose_file (driver_get_path ("orders & <more>.doc"));
  driver_find ("@AdwToastWidget >> ~.html");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/manual/every-page", test_every_page);
  driver_add ("/manual/rulings-name-our-tables", test_rulings_name_our_tables);
  driver_add ("/manual/opens-from-the-menus", test_opens_from_the_menus);
  driver_add ("/manual/links-and-search", test_links_and_search);
  driver_add ("/manual/page-for-the-players", test_page_for_the_players);

  return driver_run ();
}
