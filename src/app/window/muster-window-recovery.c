/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-window-private.h"

#include <glib/gi18n.h>

#include "muster-backups.h"
#include "muster-game-file.h"
#include "muster-job.h"
#include "muster-origin.h"
#include "muster-picker.h"

/* Backups, drafts left by a crash, and files that another program has changed. */

static AdwMessageDialog *
create_question (MusterWindow *self, const char *heading, const char *body)
{
  return ADW_MESSAGE_DIALOG (adw_message_dialog_new (GTK_WINDOW (self), heading, body));
}

static gboolean
keep_game (MusterGame *game, GFile *file, MusterBackupKind kind, GError **error)
{
  g_autoptr (MusterSnapshot) snapshot = muster_game_snapshot (game);

  return muster_backups_keep (snapshot, file, kind, error);
}

static gpointer
back_up_in_thread (MusterJob *job, MusterGame *copy, gpointer file, GError **error)
{
  keep_game (copy, file, MUSTER_BACKUP_START, error);

  return NULL;
}

void
muster_window_back_up (MusterShell *shell)
{
  static const MusterJobKind backing_up = { .title = N_ ("Keeping a backup…"),
                                            .failure = N_ ("Could Not Keep a Backup"),
                                            .run = back_up_in_thread,
                                            .free_data = g_object_unref };
  MusterWindow *self = MUSTER_WINDOW (shell);

  muster_job_start (GTK_WIDGET (self), &backing_up, self->game,
                    self->file ? g_object_ref (self->file) : NULL, NULL);
}

typedef struct {
  GFile *backup;
  GFile *file;
} Restoring;

static void
free_restoring (gpointer data)
{
  Restoring *self = data;

  g_object_unref (self->backup);
  g_clear_object (&self->file);
  g_free (self);
}

/* The game that is replaced becomes a backup too, so restoring can be taken back. */
static gpointer
restore_in_thread (MusterJob *job, MusterGame *copy, gpointer data, GError **error)
{
  Restoring *self = data;
  g_autoptr (MusterGame) game =
    muster_game_load (self->backup, muster_job_get_cancellable (job), error);

  return game && keep_game (copy, self->file, MUSTER_BACKUP_REPLACED, error)
           ? g_steal_pointer (&game)
           : NULL;
}

static void
restored_cb (GtkWidget *widget, gpointer game, gpointer data)
{
  MusterWindow *self = MUSTER_WINDOW (widget);

  muster_game_mark_unsaved (game);
  if (self->file != NULL)
    muster_origin_set (game, self->file, muster_origin_get_stamp (self->game, self->file));

  muster_window_set_loading (self, FALSE, NULL);
  muster_window_set_game (self, game, self->file);
  muster_shell_toast (widget, _ ("Backup restored. The game’s file changes only when you save"));
}

static void
load_failed_cb (GtkWidget *widget, const GError *error, gpointer data)
{
  muster_window_set_loading (MUSTER_WINDOW (widget), FALSE, NULL);
  muster_shell_show_error (widget, _ ("Could Not Open the Game"), error);
}

static void
backup_picked_cb (MusterWindow *self, const MusterBackup *backup)
{
  static const MusterJobKind restoring = { .title = N_ ("Opening the game…"),
                                           .run = restore_in_thread,
                                           .done = restored_cb,
                                           .failed = load_failed_cb,
                                           .free_data = free_restoring,
                                           .free_result = g_object_unref };
  Restoring *data;

  if (self->game == NULL || self->saving || self->loading)
    return;

  data = g_new (Restoring, 1);
  *data = (Restoring){ g_object_ref (backup->file), self->file ? g_object_ref (self->file) : NULL };
  muster_window_set_loading (self, TRUE, self->file);
  muster_job_start (GTK_WIDGET (self), &restoring, self->game, data, NULL);
}

static void
fill_backups_cb (MusterWindow *self, MusterPicker *picker)
{
  MUSTER_FOR_EACH (MusterBackup, backup, self->backups) {
    g_autofree char *month = muster_month_dup_label (backup->month);
    g_autofree char *detail = muster_backup_describe (backup);
    /* Translators: a month, and the file that a backup was kept for, which has since been moved. */
    g_autofree char *title = backup->former_name
                               ? g_strdup_printf (_ ("%1$s, from %2$s"), month, backup->former_name)
                               : NULL;

    muster_picker_add (picker, backup, title ? title : month, detail, FALSE);
  }
}

static void
restore_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterWindow *self = MUSTER_WINDOW (widget);

  g_clear_pointer (&self->backups, g_ptr_array_unref);
  self->backups = muster_backups_list (self->game, self->file);
  if (self->backups->len == 0) {
    muster_shell_toast (widget, _ ("No backups yet. One is kept before each month is run"));
    return;
  }

  if (self->backup_picker == NULL) {
    self->backup_picker = muster_picker_new (_ ("Restore a backup"));
    gtk_widget_set_parent (self->backup_picker, GTK_WIDGET (self->game_title));
    g_signal_connect_swapped (self->backup_picker, "fill", G_CALLBACK (fill_backups_cb), self);
    g_signal_connect_swapped (self->backup_picker, "picked", G_CALLBACK (backup_picked_cb), self);
  }

  gtk_popover_popup (GTK_POPOVER (self->backup_picker));
}

/* Drafts */

static gpointer
recover_in_thread (MusterJob *job, MusterGame *unused, gpointer draft, GError **error)
{
  return muster_draft_load (draft, muster_job_get_cancellable (job), error);
}

static void
recovered_cb (GtkWidget *widget, gpointer game, gpointer draft)
{
  MusterWindow *self = MUSTER_WINDOW (widget);

  muster_window_set_loading (self, FALSE, NULL);
  muster_window_set_game (self, game, muster_draft_get_file (draft));
  muster_autosave_adopt (self->autosave, draft);
}

static void
recovery_response_cb (MusterWindow *self, const char *response, GObject *dialog)
{
  static const MusterJobKind recovering = { .title = N_ ("Opening the game…"),
                                            .run = recover_in_thread,
                                            .done = recovered_cb,
                                            .failed = load_failed_cb,
                                            .free_data = (GDestroyNotify) muster_draft_unref,
                                            .free_result = g_object_unref };
  g_autoptr (MusterDraft) draft = g_object_steal_data (dialog, "draft");
  MusterWindow *window = self;

  if (draft == NULL || g_str_equal (response, "close"))
    return;

  if (g_str_equal (response, "discard")) {
    muster_draft_discard (draft);
  } else {
    if (!muster_window_is_idle (self))
      window = muster_window_new (gtk_window_get_application (GTK_WINDOW (self)));
    gtk_window_present (GTK_WINDOW (window));
    muster_window_set_loading (window, TRUE, muster_draft_get_file (draft));
    muster_job_start (GTK_WIDGET (window), &recovering, NULL, muster_draft_ref (draft), NULL);
  }

  muster_window_offer_recovery (self);
}

void
muster_window_offer_recovery (MusterWindow *self)
{
  MusterDraft *draft = muster_draft_claim_orphan ();
  AdwMessageDialog *dialog;

  if (draft == NULL)
    return;

  dialog = create_question (self, _ ("Recover Unsaved Work?"), NULL);
  adw_message_dialog_format_body (
    dialog, _ ("Muster stopped while “%s” had unsaved changes, and kept a draft of them."),
    muster_draft_get_name (draft));
  adw_message_dialog_add_responses (dialog, "close", _ ("_Later"), "discard", _ ("_Discard"),
                                    "recover", _ ("_Recover"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "recover", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "recover");
  g_object_set_data_full (G_OBJECT (dialog), "draft", draft, (GDestroyNotify) muster_draft_unref);
  g_signal_connect_object (dialog, "response", G_CALLBACK (recovery_response_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

/* Another program's changes */

static void
overwrite (MusterWindow *self)
{
  g_autoptr (MusterSnapshot) snapshot = muster_game_snapshot (self->game);
  g_autofree char *stamp = muster_file_dup_stamp (self->file);
  g_autoptr (GError) error = NULL;

  if (!muster_backups_keep_file (snapshot, self->file, MUSTER_BACKUP_REPLACED, &error)) {
    muster_shell_show_error (GTK_WIDGET (self), _ ("Could Not Keep a Backup"), error);
    return;
  }

  muster_origin_set (self->game, self->file, stamp);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.save", NULL);
}

static void
conflict_response_cb (MusterWindow *self, const char *response)
{
  if (g_str_equal (response, "overwrite"))
    overwrite (self);
  else if (g_str_equal (response, "save-as"))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.save-as", NULL);
}

void
muster_window_ask_about_conflict (MusterWindow *self, const GError *error)
{
  AdwMessageDialog *dialog = create_question (self, _ ("The File Has Changed"), NULL);

  adw_message_dialog_format_body (
    dialog, _ ("%s. If you overwrite it, that version is kept as a backup."), error->message);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "overwrite", _ ("_Overwrite"),
                                    "save-as", _ ("Save _As…"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "overwrite", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "save-as");
  g_signal_connect_object (dialog, "response", G_CALLBACK (conflict_response_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
muster_window_tell_of_changed_file (MusterWindow *self)
{
  g_autofree char *uri = g_file_get_uri (self->file);
  AdwToast *toast =
    muster_window_add_toast (self, _ ("Another window or program has changed this game’s file"));

  adw_toast_set_timeout (toast, 0);
  adw_toast_set_button_label (toast, _ ("_Reload"));
  adw_toast_set_action_target (toast, "s", uri);
  adw_toast_set_action_name (toast, "win.open-uri");
}

void
muster_window_class_init_recovery (MusterWindowClass *klass)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "win.restore", NULL, restore_cb);
}
