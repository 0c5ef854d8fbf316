/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-window-private.h"

#include <glib/gi18n.h>

#include "muster-file-chooser.h"
#include "muster-game-file.h"
#include "muster-game-private.h"
#include "muster-job.h"
#include "muster-new-game-dialog.h"
#include "muster-recent.h"
#include "muster-sample.h"

#define GAME_SUFFIX "muster"

static void leave_game (MusterWindow *self, MusterLeaveFunc leave, GFile *file);

static gboolean
has_unsaved_work (MusterWindow *self)
{
  return self->game != NULL && muster_game_get_modified (self->game);
}

/* Editors commit when they lose the focus, so what is half typed becomes part of the game. */
static void
commit_typing (MusterWindow *self)
{
  g_autoptr (GtkWidget) focus = NULL;

  if (!g_set_object (&focus, gtk_window_get_focus (GTK_WINDOW (self))))
    return;
  if (!GTK_IS_TEXT (focus) && !GTK_IS_TEXT_VIEW (focus))
    return;

  gtk_window_set_focus (GTK_WINDOW (self), NULL);

  if (gtk_widget_get_mapped (focus) && GTK_IS_TEXT (focus))
    gtk_text_grab_focus_without_selecting (GTK_TEXT (focus));
  else if (gtk_widget_get_mapped (focus))
    gtk_widget_grab_focus (focus);
}

static void
choose_game_file (MusterWindow *self,
                  const char *title,
                  const char *save_name,
                  MusterFileChosenFunc chosen)
{
  g_autoptr (GFile) folder = self->file != NULL ? g_file_get_parent (self->file) : NULL;
  MusterFileRequest request = { title, _ ("Muster Games"), GAME_SUFFIX, save_name, folder };

  muster_choose_file (GTK_WIDGET (self), &request, chosen, NULL);
}

static void
cancel_leaving (MusterWindow *self)
{
  self->leave = NULL;
  g_clear_object (&self->leave_file);
}

/* Saving */

static void
saved_cb (GObject *game, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  MusterWindow *self = g_task_get_source_object (task);
  GFile *file = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  gboolean saved = muster_game_save_finish (MUSTER_GAME (game), result, &error);

  g_task_return_boolean (task, saved);
  self->saving = FALSE;
  if (self->game == NULL)
    return;

  muster_autosave_set_saving (self->autosave, FALSE);

  if (saved) {
    g_set_object (&self->file, file);
    muster_autosave_set_file (self->autosave, file);
    muster_recent_add (file, MUSTER_GAME (game));
  } else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
    cancel_leaving (self);
    muster_window_ask_about_conflict (self, error);
  } else {
    cancel_leaving (self);
    muster_shell_show_error (GTK_WIDGET (self), _ ("Could Not Save the Game"), error);
  }

  muster_window_update (self);

  if (self->leave != NULL)
    leave_game (self, self->leave, self->leave_file);
}

static void
save_to_cb (GtkWidget *widget, GFile *file, gpointer user_data)
{
  MusterWindow *self = MUSTER_WINDOW (widget);
  GTask *task;

  if (file == NULL) {
    cancel_leaving (self);
    return;
  }

  task = g_task_new (self, NULL, NULL, NULL);
  g_task_set_task_data (task, g_object_ref (file), g_object_unref);

  self->saving = TRUE;
  muster_autosave_set_saving (self->autosave, TRUE);
  muster_window_update (self);
  muster_game_save_async (self->game, file, NULL, saved_cb, task);
}

static void
save_as_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterWindow *self = MUSTER_WINDOW (widget);

  commit_typing (self);
  choose_game_file (self, _ ("Save Game"), gtk_window_get_title (GTK_WINDOW (self)), save_to_cb);
}

static void
save_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterWindow *self = MUSTER_WINDOW (widget);

  if (self->file == NULL) {
    save_as_cb (widget, NULL, NULL);
    return;
  }

  commit_typing (self);
  save_to_cb (widget, self->file, NULL);
}

/* The question before unsaved work is dropped */

static void
finish_leaving (MusterWindow *self)
{
  g_autoptr (GFile) file = g_steal_pointer (&self->leave_file);
  MusterLeaveFunc leave = self->leave;

  self->leave = NULL;
  leave (self, file);
}

static void
unsaved_response_cb (MusterWindow *self, const char *response, GtkWindow *dialog)
{
  /* The dialog is still closing, and must not be destroyed with the window meanwhile. */
  gtk_window_set_transient_for (dialog, NULL);

  if (g_str_equal (response, "save"))
    save_cb (GTK_WIDGET (self), NULL, NULL);
  else if (g_str_equal (response, "discard"))
    finish_leaving (self);
  else
    cancel_leaving (self);
}

static void
ask_about_unsaved_work (MusterWindow *self)
{
  AdwMessageDialog *dialog =
    ADW_MESSAGE_DIALOG (adw_message_dialog_new (GTK_WINDOW (self), _ ("Save Changes?"), NULL));

  adw_message_dialog_format_body (
    dialog, _ ("“%s” has unsaved changes. If you discard them, they are lost for good."),
    gtk_window_get_title (GTK_WINDOW (self)));
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "discard", _ ("_Discard"),
                                    "save", _ ("_Save"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  g_signal_connect_object (dialog, "response", G_CALLBACK (unsaved_response_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

/* A save in progress comes back here when it ends. */
static void
leave_game (MusterWindow *self, MusterLeaveFunc leave, GFile *file)
{
  commit_typing (self);
  self->leave = leave;
  g_set_object (&self->leave_file, file);

  if (self->saving)
    return;

  if (has_unsaved_work (self))
    ask_about_unsaved_work (self);
  else
    finish_leaving (self);
}

/* One question at a time: a second request, as from Quit in another window, is dropped. */
static void
ask_to_leave (MusterWindow *self, MusterLeaveFunc leave, GFile *file)
{
  if (self->leave == NULL)
    leave_game (self, leave, file);
}

/* Loading */

void
muster_window_set_loading (MusterWindow *self, gboolean loading, GFile *file)
{
  g_set_object (&self->loading_file, file);
  self->loading = loading;
  gtk_widget_set_sensitive (GTK_WIDGET (self->pages_bin), !loading);
  muster_window_update (self);
}

/* With no file, the game is the sample. */
static gpointer
load_in_thread (MusterJob *job, MusterGame *unused, gpointer file, GError **error)
{
  if (file == NULL)
    return muster_game_new_sample (error);

  return muster_game_load (file, muster_job_get_cancellable (job), error);
}

static void
loaded_cb (GtkWidget *widget, gpointer game, gpointer file)
{
  muster_window_set_loading (MUSTER_WINDOW (widget), FALSE, NULL);
  muster_window_set_game (MUSTER_WINDOW (widget), game, file);

  if (file != NULL)
    muster_recent_add (file, game);
}

static void
load_failed_cb (GtkWidget *widget, const GError *error, gpointer file)
{
  muster_window_set_loading (MUSTER_WINDOW (widget), FALSE, NULL);
  muster_shell_show_error (widget, _ ("Could Not Open the Game"), error);

  if (file != NULL && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    muster_recent_remove (file);
}

/* Departures */

static void
load_game (MusterWindow *self, GFile *file)
{
  static const MusterJobKind loading = {
    .title = N_ ("Opening the game…"),
    .run = load_in_thread,
    .done = loaded_cb,
    .failed = load_failed_cb,
    .free_data = g_object_unref,
    .free_result = g_object_unref,
  };

  muster_window_set_loading (self, TRUE, file);
  muster_job_start (GTK_WIDGET (self), &loading, NULL, file != NULL ? g_object_ref (file) : NULL,
                    NULL);
}

static void
start_game (MusterWindow *self, GFile *unused)
{
  muster_new_game_dialog_present (self);
}

static void
close_game (MusterWindow *self, GFile *unused)
{
  muster_window_set_game (self, NULL, NULL);
}

static void
close_window (MusterWindow *self, GFile *unused)
{
  close_game (self, NULL);
  gtk_window_destroy (GTK_WINDOW (self));
}

/* Actions */

static void
new_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ask_to_leave (MUSTER_WINDOW (widget), start_game, NULL);
}

static void
open_chosen_cb (GtkWidget *widget, GFile *file, gpointer user_data)
{
  if (file != NULL)
    muster_window_open (MUSTER_WINDOW (widget), file);
}

static void
open_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  choose_game_file (MUSTER_WINDOW (widget), _ ("Open Game"), NULL, open_chosen_cb);
}

static void
open_uri_cb (GtkWidget *widget, const char *action, GVariant *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  muster_window_open (MUSTER_WINDOW (widget), file);
}

static void
open_sample_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ask_to_leave (MUSTER_WINDOW (widget), load_game, NULL);
}

static void
close_game_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ask_to_leave (MUSTER_WINDOW (widget), close_game, NULL);
}

static gboolean
muster_window_close_request (GtkWindow *window)
{
  ask_to_leave (MUSTER_WINDOW (window), close_window, NULL);

  return GDK_EVENT_STOP;
}

/* The desktop tells of a change some time after it, when the menu may be open, and an item replaced
 * under the pointer loses a click. So the menu is filled only as it opens. */
static void
prepare_main_menu_cb (GtkMenuButton *button, gpointer user_data)
{
  MusterWindow *self = user_data;
  g_autoptr (GPtrArray) games = muster_recent_list ();

  g_menu_remove_all (self->recent_menu);

  for (guint i = 0; i < games->len; i++) {
    g_autofree char *place = gtk_recent_info_get_uri_display (games->pdata[i]);
    g_autofree char *name = g_path_get_basename (place != NULL ? place : "");
    g_autofree char *label = muster_window_dup_menu_label (name);
    g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

    g_menu_item_set_action_and_target (item, "win.open-uri", "s",
                                       gtk_recent_info_get_uri (games->pdata[i]));
    g_menu_append_item (self->recent_menu, item);
  }

  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_menu_model (button, self->main_menu);
}

static void
inhibit_logout (MusterWindow *self, gboolean inhibit)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));

  if (application == NULL)
    return;

  if (inhibit && self->logout_inhibitor == 0) {
    self->logout_inhibitor =
      gtk_application_inhibit (application, GTK_WINDOW (self), GTK_APPLICATION_INHIBIT_LOGOUT,
                               _ ("A game has unsaved changes"));
  } else if (!inhibit && self->logout_inhibitor != 0) {
    gtk_application_uninhibit (application, self->logout_inhibitor);
    self->logout_inhibitor = 0;
  }
}

void
muster_window_update_files (MusterWindow *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean has_game = self->game != NULL && !self->loading;

  gtk_widget_action_set_enabled (widget, "win.new", !self->loading);
  gtk_widget_action_set_enabled (widget, "win.open", !self->loading);
  gtk_widget_action_set_enabled (widget, "win.open-uri", !self->loading);
  gtk_widget_action_set_enabled (widget, "win.open-sample", !self->loading);
  gtk_widget_action_set_enabled (widget, "win.close-game", has_game);
  gtk_widget_action_set_enabled (widget, "win.restore", has_game && !self->saving);
  gtk_widget_action_set_enabled (widget, "win.save", has_game && !self->saving);
  gtk_widget_action_set_enabled (widget, "win.save-as", has_game && !self->saving);
  inhibit_logout (self, has_unsaved_work (self));
}

void
muster_window_class_init_files (MusterWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GTK_WINDOW_CLASS (klass)->close_request = muster_window_close_request;

  gtk_widget_class_install_action (widget_class, "win.new", NULL, new_cb);
  gtk_widget_class_install_action (widget_class, "win.open", NULL, open_cb);
  gtk_widget_class_install_action (widget_class, "win.open-uri", "s", open_uri_cb);
  gtk_widget_class_install_action (widget_class, "win.open-sample", NULL, open_sample_cb);
  gtk_widget_class_install_action (widget_class, "win.close-game", NULL, close_game_cb);
  gtk_widget_class_install_action (widget_class, "win.save", NULL, save_cb);
  gtk_widget_class_install_action (widget_class, "win.save-as", NULL, save_as_cb);
}

gboolean
muster_window_open_if_game (MusterShell *shell, GFile *file)
{
  MusterWindow *self = MUSTER_WINDOW (shell);
  g_autofree char *name = g_file_get_basename (file);

  if (name == NULL || !g_str_has_suffix (name, "." GAME_SUFFIX))
    return FALSE;

  if (!self->loading)
    muster_window_open (self, file);

  return TRUE;
}

static gboolean
drop_cb (GtkWidget *widget, const GValue *value)
{
  if (!muster_shell_open_if_game (widget, g_value_get_object (value)))
    muster_shell_toast (widget,
                        _ ("Drop a roster on the Characters page, and mail on the Orders page"));

  return TRUE;
}

static void
accept_dropped_games (MusterWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

void
muster_window_init_files (MusterWindow *self)
{
  accept_dropped_games (self);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->main_menu_button),
                                         prepare_main_menu_cb, self, NULL);
}

void
muster_window_open (MusterWindow *self, GFile *file)
{
  g_return_if_fail (MUSTER_IS_WINDOW (self));
  g_return_if_fail (G_IS_FILE (file));

  ask_to_leave (self, load_game, file);
}

gboolean
muster_window_shows_file (MusterWindow *self, GFile *file)
{
  GFile *shown = self->loading ? self->loading_file : self->file;

  return shown != NULL && g_file_equal (shown, file);
}

gboolean
muster_window_is_idle (MusterWindow *self)
{
  return self->game == NULL && !self->loading;
}
