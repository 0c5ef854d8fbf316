/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-window-private.h"

#include <glib/gi18n.h>

#include "muster-game-private.h"
#include "muster-mend-view.h"
#include "muster-menu-button.h"
#include "muster-page-table.h"
#include "muster-search.h"
#include "muster-settings.h"
#include "muster-start-page.h"
#include "muster-tooltip.h"

#define MAX_MENU_LABEL_CHARACTERS 48

static AdwToast *
add_toast (MusterShell *shell, const char *text)
{
  return muster_window_add_toast (MUSTER_WINDOW (shell), text);
}

static void
show_page (MusterShell *shell, const char *name, const char *id)
{
  MusterPage *page = muster_window_show_page (MUSTER_WINDOW (shell), name);

  if (page != NULL && id != NULL)
    muster_page_reveal (page, id);
}

static void
add_floating (MusterShell *shell, GtkWidget *child)
{
  gtk_box_append (MUSTER_WINDOW (shell)->floating_box, child);
}

static void
shell_init (MusterShellInterface *iface)
{
  iface->add_toast = add_toast;
  iface->show_page = show_page;
  iface->open_if_game = muster_window_open_if_game;
  iface->back_up = muster_window_back_up;
  iface->add_floating = add_floating;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (MusterWindow,
                               muster_window,
                               ADW_TYPE_APPLICATION_WINDOW,
                               G_IMPLEMENT_INTERFACE (MUSTER_TYPE_SHELL, shell_init))

char *
muster_window_dup_menu_label (const char *text)
{
  GString *label = g_string_new (text);

  if (g_utf8_strlen (text, -1) > MAX_MENU_LABEL_CHARACTERS) {
    g_string_truncate (label, g_utf8_offset_to_pointer (text, MAX_MENU_LABEL_CHARACTERS) - text);
    g_string_append (label, "…");
  }

  g_string_replace (label, "_", "__", 0);

  return g_string_free (label, FALSE);
}

static void
offer_history_action (MusterWindow *self,
                      int position,
                      GtkWidget *button,
                      const char *text,
                      const char *keys,
                      gboolean enabled)
{
  const char *action = gtk_actionable_get_action_name (GTK_ACTIONABLE (button));
  g_autofree char *label = muster_window_dup_menu_label (text);
  g_autoptr (GMenuItem) item = g_menu_item_new (label, action);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), action, enabled && !self->loading);

  if (position < g_menu_model_get_n_items (G_MENU_MODEL (self->history_menu))) {
    if (muster_same (muster_widget_get_tooltip (button), text))
      return;
    g_menu_remove (self->history_menu, position);
  }

  g_menu_item_set_attribute (item, "accel", "s", keys);
  g_menu_insert_item (self->history_menu, position, item);
  muster_widget_update_tooltip (button, text);
}

static void
update_history (MusterWindow *self)
{
  const char *undo_name = self->game != NULL ? muster_game_get_undo_name (self->game) : NULL;
  const char *redo_name = self->game != NULL ? muster_game_get_redo_name (self->game) : NULL;
  g_autofree char *undo = NULL;
  g_autofree char *redo = NULL;

  /* Translators: %s is the name of a change, such as “Rename Game”. */
  undo = undo_name != NULL ? g_strdup_printf (_ ("Undo “%s”"), undo_name) : g_strdup (_ ("Undo"));
  /* Translators: %s is the name of a change, such as “Rename Game”. */
  redo = redo_name != NULL ? g_strdup_printf (_ ("Redo “%s”"), redo_name) : g_strdup (_ ("Redo"));

  offer_history_action (self, 0, self->undo_button, undo, "<Control>z", undo_name != NULL);
  offer_history_action (self, 1, self->redo_button, redo, "<Control><Shift>z", redo_name != NULL);
}

void
muster_window_update (MusterWindow *self)
{
  const char *name = self->game != NULL ? muster_game_get_state (self->game)->name : NULL;

  gtk_window_set_title (GTK_WINDOW (self), name != NULL ? name : _ ("Muster"));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.rename",
                                 self->game != NULL && !self->loading);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.search",
                                 self->game != NULL && !self->loading);
  update_history (self);
  muster_window_update_files (self);
}

static void
drop_game (MusterWindow *self)
{
  if (self->game == NULL)
    return;

  g_object_run_dispose (G_OBJECT (self->autosave));
  g_clear_object (&self->autosave);
  g_signal_handlers_disconnect_by_data (self->game, self);
  muster_window_dismiss_toast (self);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  adw_view_switcher_set_stack (self->switcher, NULL);
  g_clear_pointer (&self->pages, muster_page_stack_free);
  adw_bin_set_child (self->pages_bin, NULL);
  g_clear_object (&self->game);
}

static void
undo_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_game_undo (MUSTER_WINDOW (widget)->game);
}

static void
redo_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_game_redo (MUSTER_WINDOW (widget)->game);
}

static void
rename_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_game_title_start_renaming (MUSTER_WINDOW (widget)->game_title);
}

static void
search_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_menu_button_popup (MUSTER_WINDOW (widget)->search_button);
}

static void
mend_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_shell_show_page (widget, "orders",
                          g_str_equal (action, "win.mend-next") ? MUSTER_MEND_NEXT_ID
                                                                : MUSTER_MEND_PREVIOUS_ID);
}

static void
show_page_cb (GtkWidget *widget, const char *action, GVariant *name)
{
  muster_shell_show_page (widget, g_variant_get_string (name, NULL), NULL);
}

static void
show_character_cb (GtkWidget *widget, const char *action, GVariant *id)
{
  muster_shell_show_character (widget, g_variant_get_string (id, NULL));
}

static void
show_unit_cb (GtkWidget *widget, const char *action, GVariant *id)
{
  muster_shell_show_unit (widget, g_variant_get_string (id, NULL));
}

/* Not left to GtkApplication, which would build it for every window as that opens. */
static void
show_shortcuts_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (gtk_application_window_get_help_overlay (window) == NULL) {
    g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/muster/muster-shortcuts.ui");

    gtk_application_window_set_help_overlay (
      window, GTK_SHORTCUTS_WINDOW (gtk_builder_get_object (builder, "shortcuts")));
  }

  gtk_window_present (GTK_WINDOW (gtk_application_window_get_help_overlay (window)));
}

/* A window that opens with a game may never need its start page. */
static void
build_start_page (MusterWindow *self)
{
  if (self->game == NULL && adw_bin_get_child (self->start_bin) == NULL)
    adw_bin_set_child (self->start_bin, g_object_new (MUSTER_TYPE_START_PAGE, NULL));
}

static void
muster_window_show (GtkWidget *widget)
{
  build_start_page (MUSTER_WINDOW (widget));

  GTK_WIDGET_CLASS (muster_window_parent_class)->show (widget);
}

static void
muster_window_dispose (GObject *object)
{
  MusterWindow *self = MUSTER_WINDOW (object);

  drop_game (self);
  g_clear_pointer (&self->backup_picker, gtk_widget_unparent);
  g_clear_pointer (&self->backups, g_ptr_array_unref);
  g_clear_object (&self->toast);
  g_clear_object (&self->file);
  g_clear_object (&self->loading_file);
  g_clear_object (&self->leave_file);

  G_OBJECT_CLASS (muster_window_parent_class)->dispose (object);
}

static void
muster_window_class_init (MusterWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_window_dispose;
  widget_class->show = muster_window_show;

  g_type_ensure (MUSTER_TYPE_GAME_TITLE);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, toast_overlay);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, floating_box);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, screens);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, start_bin);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, game_title);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, pages_bin);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, search_button);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, main_menu_button);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, history_menu);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, recent_menu);

  gtk_widget_class_install_action (widget_class, "win.undo", NULL, undo_cb);
  gtk_widget_class_install_action (widget_class, "win.redo", NULL, redo_cb);
  gtk_widget_class_install_action (widget_class, "win.rename", NULL, rename_cb);
  gtk_widget_class_install_action (widget_class, "win.search", NULL, search_cb);
  gtk_widget_class_install_action (widget_class, "win.mend-next", NULL, mend_cb);
  gtk_widget_class_install_action (widget_class, "win.mend-previous", NULL, mend_cb);
  gtk_widget_class_install_action (widget_class, "win.show-page", "s", show_page_cb);
  gtk_widget_class_install_action (widget_class, "win.show-character", "s", show_character_cb);
  gtk_widget_class_install_action (widget_class, "win.show-unit", "s", show_unit_cb);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "win.undo", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "win.redo", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_y, GDK_CONTROL_MASK, "win.redo", NULL);
  for (guint i = 0; muster_page_table[i].name != NULL; i++)
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_1 + i, GDK_ALT_MASK, "win.show-page",
                                         "s", muster_page_table[i].name);

  muster_window_class_init_files (klass);
  muster_window_class_init_focus (klass);
  muster_window_class_init_recovery (klass);
}

static void
muster_window_init (MusterWindow *self)
{
  static const GActionEntry actions[] = { { "show-help-overlay", show_shortcuts_cb } };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  muster_settings_bind ("window-width", self, "default-width");
  muster_settings_bind ("window-height", self, "default-height");
  muster_settings_bind ("window-maximized", self, "maximized");

  muster_menu_button_defer_popover (self->search_button, muster_search_new, NULL);
  muster_window_init_files (self);
  muster_window_update (self);
}

MusterWindow *
muster_window_new (GtkApplication *application)
{
  return g_object_new (MUSTER_TYPE_WINDOW, "application", application, NULL);
}

MusterGame *
muster_window_get_game (MusterWindow *self)
{
  g_return_val_if_fail (MUSTER_IS_WINDOW (self), NULL);

  return self->game;
}

void
muster_window_set_game (MusterWindow *self, MusterGame *game, GFile *file)
{
  g_return_if_fail (MUSTER_IS_WINDOW (self));
  g_return_if_fail (game == NULL || game != self->game);

  drop_game (self);
  g_set_object (&self->game, game);
  g_set_object (&self->file, file);
  muster_game_title_set_game (self->game_title, game);

  if (game != NULL) {
    g_signal_connect_swapped (game, "notify", G_CALLBACK (muster_window_update), self);
    /* A toast is stale after the next change, and its Undo would undo the wrong thing. */
    g_signal_connect_swapped (game, "changed", G_CALLBACK (muster_window_dismiss_toast), self);
    self->autosave = muster_autosave_new (GTK_WIDGET (self), game);
    g_signal_connect_swapped (self->autosave, "file-changed",
                              G_CALLBACK (muster_window_tell_of_changed_file), self);
    muster_autosave_set_file (self->autosave, file);
    self->pages = muster_page_stack_new (game, self->pages_bin);
    adw_view_switcher_set_stack (self->switcher,
                                 ADW_VIEW_STACK (adw_bin_get_child (self->pages_bin)));
  }

  build_start_page (self);
  gtk_stack_set_visible_child_name (self->screens, game != NULL ? "game" : "start");
  muster_window_update (self);
}

MusterPage *
muster_window_show_page (MusterWindow *self, const char *name)
{
  g_return_val_if_fail (MUSTER_IS_WINDOW (self), NULL);

  return self->pages != NULL ? muster_page_stack_show (self->pages, name) : NULL;
}
