/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-mail-import.h"

#include <glib/gi18n.h>

#include "muster-file-chooser.h"
#include "muster-intake.h"
#include "muster-job.h"
#include "muster-notices.h"

typedef struct {
  GPtrArray *files;
  GBytes *text; /* or NULL */
} Import;

/* One part of a job's progress bar. */
typedef struct {
  MusterJob *job;
  double start;
  double width;
} Stretch;

static void
import_free (gpointer data)
{
  Import *self = data;

  g_ptr_array_unref (self->files);
  g_clear_pointer (&self->text, g_bytes_unref);
  g_free (self);
}

static void
progress_cb (gpointer data, double fraction)
{
  const Stretch *stretch = data;

  muster_job_set_progress (stretch->job, stretch->start + fraction * stretch->width);
}

static gpointer
read_cb (MusterJob *job, MusterGame *copy, gpointer data, GError **error)
{
  Import *self = data;
  g_autoptr (GPtrArray) mails = muster_mail_list_new ();
  Stretch stretch = { job, 0, 0.5 / MAX (self->files->len, 1) };
  MusterProgress progress = { muster_job_get_cancellable (job), progress_cb, &stretch };
  GPtrArray *arrivals;

  if (self->text != NULL)
    muster_mail_list_decode (mails, self->text, _ ("Pasted text"), &progress);
  for (guint i = 0; i < self->files->len && muster_progress_report (&progress, 0); i++) {
    muster_mail_list_load (mails, self->files->pdata[i], &progress);
    stretch.start += stretch.width;
  }

  stretch = (Stretch){ job, 0.5, 0.5 };
  arrivals = muster_intake_read (copy, mails, &progress);
  g_cancellable_set_error_if_cancelled (progress.cancellable, error);

  return arrivals;
}

static char *
dup_news (const GPtrArray *arrivals)
{
  int n_stored = muster_intake_count (arrivals, MUSTER_ARRIVAL_STORED);
  int n_held = muster_intake_count (arrivals, MUSTER_ARRIVAL_HELD);
  int n_ignored = muster_intake_count (arrivals, MUSTER_ARRIVAL_IGNORED) +
                  muster_intake_count (arrivals, MUSTER_ARRIVAL_OUTDATED);
  int n_known = muster_intake_count (arrivals, MUSTER_ARRIVAL_KNOWN);
  GString *news = g_string_new (NULL);

  g_string_printf (news, ngettext ("%d message stored", "%d messages stored", n_stored), n_stored);
  if (n_held > 0)
    g_string_append_printf (g_string_append (news, " · "),
                            ngettext ("%d waits for you", "%d wait for you", n_held), n_held);
  if (n_ignored > 0)
    /* Translators: a number of messages. */
    g_string_append_printf (g_string_append (news, " · "),
                            ngettext ("%d ignored", "%d ignored", n_ignored), n_ignored);
  if (n_known > 0)
    /* Translators: a number of messages. */
    g_string_append_printf (g_string_append (news, " · "),
                            ngettext ("%d imported before", "%d imported before", n_known),
                            n_known);

  return g_string_free (news, FALSE);
}

static gboolean
is_remarkable (MusterGame *game, const MusterArrival *arrival)
{
  g_auto (GStrv) notices =
    muster_message_list_notices (game, muster_message_lookup (game, arrival->message.id));

  return notices[0] != NULL || muster_arrival_has_problems (arrival);
}

/* The first message that waits, else one with something to tell, else a lone message's man. */
static const char *
choose_what_to_reveal (MusterGame *game, const GPtrArray *arrivals)
{
  const char *remarkable = NULL;

  MUSTER_FOR_EACH (MusterArrival, arrival, arrivals) {
    const MusterMessage *message = &arrival->message;

    if (arrival->kind == MUSTER_ARRIVAL_HELD)
      return message->id;
    if (arrivals->len == 1 && arrival->kind == MUSTER_ARRIVAL_STORED &&
        message->month == muster_game_get_month (game))
      return message->who;
    if (remarkable == NULL && arrival->kind != MUSTER_ARRIVAL_KNOWN &&
        is_remarkable (game, arrival))
      remarkable = message->id;
  }

  return remarkable;
}

static void
store_cb (GtkWidget *owner, gpointer result, gpointer data)
{
  MusterGame *game = muster_page_get_game (MUSTER_PAGE (owner));
  GPtrArray *arrivals = result;
  g_autoptr (GError) error = NULL;
  g_autofree char *news = NULL;
  const char *id;

  if (!muster_intake_store (game, arrivals, &error)) {
    muster_shell_show_error (owner, _ ("Could Not Import the Orders"), error);
    return;
  }

  if (muster_intake_count (arrivals, MUSTER_ARRIVAL_KNOWN) == (int) arrivals->len) {
    muster_shell_toast (owner, _ ("Nothing new: all of this was imported before"));
    return;
  }

  id = choose_what_to_reveal (game, arrivals);
  if (id != NULL)
    muster_page_reveal (MUSTER_PAGE (owner), id);

  news = dup_news (arrivals);
  muster_shell_toast_with_undo (owner, news);
}

static void
start (MusterPage *page, GSList *files, const char *text)
{
  static const MusterJobKind kind = {
    .title = N_ ("Reading the mail…"),
    .failure = N_ ("Could Not Import the Orders"),
    .run = read_cb,
    .done = store_cb,
    .free_data = import_free,
    .free_result = (GDestroyNotify) g_ptr_array_unref,
  };
  Import *self = g_new (Import, 1);

  self->text = text != NULL ? g_bytes_new (text, strlen (text)) : NULL;
  self->files = g_ptr_array_new_with_free_func (g_object_unref);
  for (; files != NULL; files = files->next)
    g_ptr_array_add (self->files, g_object_ref (files->data));

  muster_job_start (GTK_WIDGET (page), &kind, muster_page_get_game (page), self, NULL);
}

static void
chosen_cb (GtkWidget *page, GSList *files)
{
  if (files != NULL)
    start (MUSTER_PAGE (page), files, NULL);
}

void
muster_mail_import_choose (MusterPage *page)
{
  const MusterFileRequest request = {
    .title = _ ("Import Orders"),
    .filter_name = _ ("Saved Messages and Texts"),
    .suffixes = "eml emlx mbox txt",
  };

  muster_choose_files (GTK_WIDGET (page), &request, chosen_cb);
}

static void
folder_chosen_cb (GtkWidget *page, GFile *folder, gpointer user_data)
{
  if (folder != NULL)
    start (MUSTER_PAGE (page), &(GSList){ folder }, NULL);
}

void
muster_mail_import_choose_folder (MusterPage *page)
{
  muster_choose_folder (GTK_WIDGET (page), _ ("Import a Mail Folder"), NULL, folder_chosen_cb,
                        NULL);
}

static gboolean
drop_cb (MusterPage *page, const GValue *value)
{
  GSList *files = G_VALUE_HOLDS_STRING (value) ? NULL : g_value_get_boxed (value);

  if (G_VALUE_HOLDS_STRING (value))
    start (page, NULL, g_value_get_string (value));
  else if (g_slist_length (files) != 1 ||
           !muster_shell_open_if_game (GTK_WIDGET (page), files->data))
    start (page, files, NULL);

  return TRUE;
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) page = user_data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_root (page) == NULL)
    return;

  if (value != NULL)
    drop_cb (MUSTER_PAGE (page), value);
  else
    muster_shell_toast (page, _ ("There is no text to paste"));
}

void
muster_mail_import_paste (MusterPage *page)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (page));
  gboolean has_files =
    gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, pasted_cb, g_object_ref (page));
}

static void
add_drop_target (MusterPage *page, GType type, GtkPropagationPhase phase)
{
  GtkEventController *target = GTK_EVENT_CONTROLLER (gtk_drop_target_new (type, GDK_ACTION_COPY));

  gtk_event_controller_set_propagation_phase (target, phase);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), page);
  gtk_widget_add_controller (GTK_WIDGET (page), target);
}

void
muster_mail_import_accept_drops (MusterPage *page)
{
  /* A text view keeps the text that is dropped on it, but must not take a file for its name. */
  add_drop_target (page, GDK_TYPE_FILE_LIST, GTK_PHASE_CAPTURE);
  add_drop_target (page, G_TYPE_STRING, GTK_PHASE_BUBBLE);
}
