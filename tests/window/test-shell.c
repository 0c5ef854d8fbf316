/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "driver.h"
#include "muster-field-row.h"
#include "muster-game-private.h"
#include "muster-job.h"
#include "muster-page-table.h"
#include "muster-sheet.h"

#include "muster-character.h"
#include "muster-sample.h"

/* Longer than GTK waits to show one. */
#define TOOLTIP_MILLISECONDS 600

static MusterGame *
start_game (MusterWindow *window)
{
  driver_click ("New Game…");
  driver_click ("Begin");
  driver_find ("#month_label >> March 1630 · Setting up");

  return muster_window_get_game (window);
}

static void
rename_game (MusterGame *game, const char *name)
{
  muster_game_begin_printf (game, "Call it %s", name);
  MUSTER_EDIT (game, muster_game_get_state (game))->name = name;
  g_assert_true (muster_game_commit (game, NULL));
}

static void
test_rename_undo_redo (MusterWindow *window)
{
  MusterGame *game = start_game (window);
  g_autofree char *original = g_strdup (muster_game_get_state (game)->name);

  g_assert_false (gtk_widget_is_sensitive (driver_find ("#undo_button")));

  driver_click ("#rename_button");
  driver_type ("Second thoughts");
  driver_press ("Escape");
  driver_find ("#name_label");
  g_assert_null (muster_game_get_undo_name (game));

  driver_click ("#rename_button");
  driver_type ("La Fronde\n");
  driver_find ("#name_label >> La Fronde");
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (window)), ==, "La Fronde");

  driver_click ("Undo “Rename Game”");
  g_assert_cmpstr (muster_game_get_state (game)->name, ==, original);
  driver_press ("ctrl+shift+z");
  driver_find ("#name_label >> La Fronde");

  driver_click ("#main_menu_button");
  driver_screenshot ("menu");
  driver_click ("@GtkPopover >> Undo “Rename Game”");
  g_assert_cmpstr (muster_game_get_state (game)->name, ==, original);
}

static void
test_toast_undoes_its_own_change (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  rename_game (game, "One");
  muster_shell_toast_with_undo (GTK_WIDGET (window), "Named <One> & only");
  driver_find ("Named <One> & only");

  rename_game (game, "Two");
  driver_wait_until_gone ("Named <One> & only");

  muster_shell_toast_with_undo (GTK_WIDGET (window), "Named Two");
  driver_click ("@AdwToastWidget >> Undo");
  driver_find ("#name_label >> One");
}

static void
test_keys_switch_pages (MusterWindow *window)
{
  rename_game (start_game (window), "A game with a name far too long for any header bar to hold");

  for (int i = 0; muster_page_table[i].name != NULL; i++) {
    g_autofree char *keys = g_strdup_printf ("alt+%d", i + 1);

    driver_press (keys);
    g_assert_true (G_OBJECT_TYPE (driver_find ("@MusterPage")) == muster_page_table[i].get_type ());
  }

  driver_screenshot_all (window, "long-name");
}

static gboolean
is_built (const char *name)
{
  AdwViewStack *stack = ADW_VIEW_STACK (driver_find ("@AdwViewStack"));

  return adw_bin_get_child (ADW_BIN (adw_view_stack_get_child_by_name (stack, name))) != NULL;
}

static void
test_pages_are_built_when_visited (MusterWindow *window)
{
  g_autoptr (MusterGame) game = muster_game_new_sample (NULL);

  driver_show_game (window, game, NULL);
  for (const MusterPageInfo *info = muster_page_table; info->name != NULL; info++) {
    g_assert_true (is_built (info->name) == (info == muster_page_table));
    muster_window_show_page (window, info->name);
    g_assert_true (is_built (info->name));
    driver_settle ();
  }

  g_object_set (muster_game_lookup_character (game, "AdT"), "name", "Aaron Renamed", NULL);
  muster_window_show_page (window, "characters");
  g_assert_cmpuint (driver_count_built (driver_find ("#table"), "Aaron Renamed"), ==, 1);
}

/* GTK may cancel a tooltip that is due soon after another has gone, so this hovers anew. */
static void
wait_for_tooltip (MusterWindow *window, const char *text)
{
  g_autofree char *selector = g_strconcat ("@GtkTooltipWindow >> ", text, NULL);
  gint64 since = g_get_monotonic_time ();

  driver_hover (driver_find ("#name_label"));
  while (driver_lookup (GTK_WIDGET (window), selector) == NULL) {
    driver_keep_waiting (since, selector);
    driver_hover (driver_find ("#undo_button"));
    driver_pause (TOOLTIP_MILLISECONDS);
  }
}

static void
test_tooltip_follows_the_game (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  rename_game (game, "<b>One</b> & only");
  wait_for_tooltip (window, "Undo “Call it <b>One</b> & only”");
  rename_game (game, "Two");
  wait_for_tooltip (window, "Undo “Call it Two”");
}

static void
test_closing_frees_the_game (MusterWindow *window)
{
  MusterGame *game = start_game (window);

  for (const MusterPageInfo *info = muster_page_table; info->name != NULL; info++) {
    muster_window_show_page (window, info->name);
    driver_settle ();
  }

  g_object_add_weak_pointer (G_OBJECT (game), (gpointer *) &game);
  driver_choose ("#main_menu_button", "Close Game");
  DRIVER_WAIT_UNTIL (game == NULL);
}

static void
test_size_is_remembered (MusterWindow *window)
{
  MusterWindow *next;
  int width, height, next_width, next_height;

  driver_resize (window, 1100, 700);
  gtk_window_get_default_size (GTK_WINDOW (window), &width, &height);
  next = muster_window_new (gtk_window_get_application (GTK_WINDOW (window)));
  gtk_window_get_default_size (GTK_WINDOW (next), &next_width, &next_height);
  gtk_window_destroy (GTK_WINDOW (next));

  g_assert_cmpint (width, <=, 1100);
  g_assert_cmpint (next_width, ==, width);
  g_assert_cmpint (next_height, ==, height);
}

static void
test_removed_row_leaves_its_draft_alone (MusterWindow *window)
{
  g_autoptr (MusterGame) game = muster_game_new (NULL);
  MusterSheet draft = { .type = &muster_sheet_type, .name = "Athos" };
  g_autoptr (GtkWidget) row = g_object_ref (muster_field_row_new_for_draft (game, &draft, "name"));

  muster_shell_float (GTK_WIDGET (window), row);
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (row)), row);
  draft.name = "Porthos";
  g_object_set (game, "name", "Changed", NULL);

  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (row)), ==, "Athos");
}

#define PROBE_TYPE_PAGE (probe_page_get_type ())
G_DECLARE_FINAL_TYPE (ProbePage, probe_page, PROBE, PAGE, MusterPage)

struct _ProbePage {
  MusterPage parent_instance;
  int updates;
};

G_DEFINE_FINAL_TYPE (ProbePage, probe_page, MUSTER_TYPE_PAGE)

static void
probe_page_game_changed (MusterPage *page)
{
  PROBE_PAGE (page)->updates++;
}

static void
probe_page_class_init (ProbePageClass *klass)
{
  MUSTER_PAGE_CLASS (klass)->game_changed = probe_page_game_changed;
}

static void
probe_page_init (ProbePage *self)
{
}

static void
test_hidden_page_catches_up_once (MusterWindow *window)
{
  MusterGame *game = start_game (window);
  ProbePage *page = g_object_new (PROBE_TYPE_PAGE, "game", game, NULL);

  muster_shell_float (GTK_WIDGET (window), GTK_WIDGET (page));
  g_assert_cmpint (page->updates, ==, 1);
  rename_game (game, "One");
  g_assert_cmpint (page->updates, ==, 2);

  gtk_widget_set_visible (GTK_WIDGET (page), FALSE);
  rename_game (game, "Two");
  rename_game (game, "Three");
  g_assert_cmpint (page->updates, ==, 2);
  gtk_widget_set_visible (GTK_WIDGET (page), TRUE);
  g_assert_cmpint (page->updates, ==, 3);
}

static gpointer
work_until_cancelled (MusterJob *job, MusterGame *copy, gpointer data, GError **error)
{
  rename_game (copy, "Only the copy");
  muster_job_set_progress (job, 0.25);

  while (!g_cancellable_set_error_if_cancelled (muster_job_get_cancellable (job), error))
    g_usleep (G_TIME_SPAN_MILLISECOND);

  return NULL;
}

static void
note_cancellation (GtkWidget *owner, const GError *error, gpointer cancelled)
{
  *(gboolean *) cancelled = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_job_can_be_cancelled (MusterWindow *window)
{
  static const MusterJobKind endless = { .title = "Counting the sand…",
                                         .run = work_until_cancelled,
                                         .failed = note_cancellation };
  MusterGame *game = start_game (window);
  gboolean cancelled = FALSE;

  muster_job_start (GTK_WIDGET (window), &endless, game, &cancelled, NULL);
  driver_find ("Counting the sand…");
  DRIVER_WAIT_UNTIL (
    gtk_progress_bar_get_fraction (GTK_PROGRESS_BAR (driver_find (".job-panel >> #bar"))) == 0.25);
  driver_screenshot ("job");

  driver_click (".job-panel >> Cancel");
  DRIVER_WAIT_UNTIL (cancelled);
  g_assert_null (driver_lookup (NULL, ".job-panel"));
  g_assert_cmpstr (muster_game_get_state (game)->name, !=, "Only the copy");
}

static gboolean
drop_cb (GtkLabel *label, const GValue *value)
{
  gtk_label_set_text (label, g_value_get_string (value));

  return TRUE;
}

static void
test_driver_drags (MusterWindow *window)
{
  g_autoptr (GdkContentProvider) content =
    gdk_content_provider_new_typed (G_TYPE_STRING, "Delivered");
  GtkWidget *from = gtk_label_new ("From here");
  GtkWidget *to = gtk_label_new ("To there");
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_STRING, GDK_ACTION_COPY);

  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), to);
  gtk_widget_add_controller (from, g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
  gtk_widget_add_controller (to, GTK_EVENT_CONTROLLER (target));
  muster_shell_float (GTK_WIDGET (window), from);
  muster_shell_float (GTK_WIDGET (window), to);

  driver_drag (from, to);
  driver_find ("Delivered");
}

static void
test_about_and_shortcuts (MusterWindow *window)
{
  driver_choose ("Main Menu", "About Muster");
  driver_find ("@AdwAboutWindow >> " PACKAGE_VERSION);
  driver_press ("Escape");

  driver_find ("New Game…");
  driver_choose ("Main Menu", "Keyboard Shortcuts");
  driver_find ("@GtkShortcutsWindow >> New game");
  driver_screenshot ("shortcuts");
  driver_press ("Escape");
  DRIVER_WAIT_UNTIL (driver_get_top_window () == GTK_WINDOW (window));

  driver_press ("ctrl+question");
  driver_find ("@GtkShortcutsWindow >> New game");
}

static void
test_pages_are_left_half_built (MusterWindow *window)
{
  g_autoptr (MusterGame) game = muster_game_new_sample (NULL);

  for (int round = 0; round < 2; round++) {
    driver_show_game (window, game, NULL);
    for (const MusterPageInfo *page = muster_page_table; page->name != NULL; page++)
      muster_window_show_page (window, page->name);
    if (round == 0)
      muster_window_set_game (window, NULL, NULL);
  }

  g_object_set (muster_game_lookup_character (game, "AdT"), "name", "Aaron Renamed", NULL);
  muster_shell_show_character (GTK_WIDGET (window), "AdT");
  g_assert_cmpint (gtk_widget_get_width (driver_find ("#dossier >> Aaron Renamed")), >, 0);
  g_assert_cmpint (gtk_widget_get_width (driver_find ("#table >> Player")), >, 0);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/shell/driver-drags", test_driver_drags);
  driver_add ("/shell/rename-undo-redo", test_rename_undo_redo);
  driver_add ("/shell/toast-undoes-its-own-change", test_toast_undoes_its_own_change);
  driver_add ("/shell/keys-switch-pages", test_keys_switch_pages);
  driver_add ("/shell/pages-are-built-when-visited", test_pages_are_built_when_visited);
  driver_add ("/shell/pages-are-left-half-built", test_pages_are_left_half_built);
  driver_add ("/shell/tooltip-follows-the-game", test_tooltip_follows_the_game);
  driver_add ("/shell/closing-frees-the-game", test_closing_frees_the_game);
  driver_add ("/shell/size-is-remembered", test_size_is_remembered);
  driver_add ("/shell/removed-row", test_removed_row_leaves_its_draft_alone);
  driver_add ("/shell/hidden-page-catches-up-once", test_hidden_page_catches_up_once);
  driver_add ("/shell/job-can-be-cancelled", test_job_can_be_cancelled);
  driver_add ("/shell/about-and-shortcuts", test_about_and_shortcuts);

  return driver_run ();
}
