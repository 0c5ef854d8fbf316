/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-job.h"

#include <glib/gi18n.h>

#include "muster-game-private.h"
#include "muster-shell.h"

#define TICK_MILLISECONDS 100
#define TICKS_BEFORE_SHOWING 4
#define FRAME_MILLISECONDS 17
#define SLICE_MICROSECONDS 8000
#define PROGRESS_STEPS 1000
#define PROGRESS_UNKNOWN (-1)

struct _MusterJob {
  const MusterJobKind *kind;
  GtkWidget *owner;
  gboolean orphaned;
  GCancellable *cancellable;
  MusterSnapshot *snapshot;
  gpointer data;
  gpointer result;

  int progress; /* atomic */
  int ticks;
  guint tick_id;
  GtkWidget *panel;
  GtkProgressBar *bar;
};

static void
job_free (MusterJob *self)
{
  if (self->result != NULL && self->kind->free_result != NULL)
    self->kind->free_result (self->result);
  if (self->data != NULL && self->kind->free_data != NULL)
    self->kind->free_data (self->data);

  g_signal_handlers_disconnect_by_data (self->owner, self);
  g_clear_pointer (&self->snapshot, muster_snapshot_free);
  g_object_unref (self->cancellable);
  g_object_unref (self->owner);
  g_free (self);
}

static void
show_panel (MusterJob *self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/muster/muster-job.ui");

  self->panel = GTK_WIDGET (g_object_ref (gtk_builder_get_object (builder, "panel")));
  self->bar = GTK_PROGRESS_BAR (gtk_builder_get_object (builder, "bar"));
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "title")), _ (self->kind->title));
  g_signal_connect_object (gtk_builder_get_object (builder, "cancel"), "clicked",
                           G_CALLBACK (g_cancellable_cancel), self->cancellable, G_CONNECT_SWAPPED);
  muster_shell_float (self->owner, self->panel);
}

static void
hide_panel (MusterJob *self)
{
  GtkWidget *box = self->panel != NULL ? gtk_widget_get_parent (self->panel) : NULL;

  if (box != NULL)
    gtk_box_remove (GTK_BOX (box), self->panel);

  g_clear_object (&self->panel);
}

static gboolean
tick_cb (gpointer user_data)
{
  MusterJob *self = user_data;
  int progress = g_atomic_int_get (&self->progress);

  if (g_cancellable_is_cancelled (self->cancellable)) {
    hide_panel (self);
    return G_SOURCE_CONTINUE;
  }

  if (++self->ticks < TICKS_BEFORE_SHOWING)
    return G_SOURCE_CONTINUE;

  if (self->panel == NULL)
    show_panel (self);

  if (progress == PROGRESS_UNKNOWN)
    gtk_progress_bar_pulse (self->bar);
  else
    gtk_progress_bar_set_fraction (self->bar, (double) progress / PROGRESS_STEPS);

  return G_SOURCE_CONTINUE;
}

static void
owner_unrealize_cb (MusterJob *self)
{
  self->orphaned = TRUE;
  g_cancellable_cancel (self->cancellable);
}

/* @error is NULL if all went well. */
static void
finish (MusterJob *self, const GError *error)
{
  g_clear_handle_id (&self->tick_id, g_source_remove);
  hide_panel (self);

  if (!self->orphaned && gtk_widget_get_root (self->owner) != NULL) {
    if (error == NULL && self->kind->done != NULL)
      self->kind->done (self->owner, self->result, self->data);
    else if (error != NULL && self->kind->failed != NULL)
      self->kind->failed (self->owner, error, self->data);
    else if (error != NULL)
      muster_shell_show_error (self->owner, _ (self->kind->failure), error);
  }

  job_free (self);
}

/* The task may be released in either thread, so it owns nothing: finish() frees the job. */
static void
start_thread (MusterJob *self, GTaskThreadFunc func, GAsyncReadyCallback callback)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, self);

  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, func);
}

/* Takes @error. */
static void
end_thread (GTask *task, GError *error)
{
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
store_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *unused)
{
  MusterJob *self = task_data;
  GError *error = NULL;

  self->kind->store (self, self->data, &error);
  end_thread (task, error);
}

static void
stored_cb (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  finish (self, error);
}

static void
store_or_finish (MusterJob *self, const GError *error)
{
  if (error == NULL && self->kind->store != NULL)
    start_thread (self, store_in_thread, stored_cb);
  else
    finish (self, error);
}

static gboolean
drawn_cb (gpointer user_data)
{
  MusterJob *self = user_data;
  g_autoptr (GError) error = NULL;

  g_cancellable_set_error_if_cancelled (self->cancellable, &error);
  store_or_finish (self, error);

  return G_SOURCE_REMOVE;
}

static gboolean
draw_cb (gpointer user_data)
{
  MusterJob *self = user_data;
  gint64 end = g_get_monotonic_time () + SLICE_MICROSECONDS;
  g_autoptr (GError) error = NULL;

  while (!g_cancellable_set_error_if_cancelled (self->cancellable, &error) &&
         self->kind->draw (self, self->data, &error))
    if (g_get_monotonic_time () > end)
      return G_SOURCE_CONTINUE;

  /* Showing the result is work enough for one frame. */
  if (error == NULL)
    g_timeout_add (FRAME_MILLISECONDS, drawn_cb, self);
  else
    store_or_finish (self, error);

  return G_SOURCE_REMOVE;
}

static void
run_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *unused)
{
  MusterJob *self = task_data;
  GError *error = NULL;

  if (self->kind->run != NULL && !g_cancellable_is_cancelled (self->cancellable)) {
    g_autoptr (MusterGame) copy =
      self->snapshot != NULL ? muster_game_new_from_snapshot (self->snapshot) : NULL;

    self->result = self->kind->run (self, copy, self->data, &error);
  }

  end_thread (task, error);
}

static void
ran_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  MusterJob *self = user_data;
  g_autoptr (GError) error = NULL;

  if (!g_cancellable_set_error_if_cancelled (self->cancellable, &error) &&
      g_task_propagate_boolean (G_TASK (result), &error) && self->kind->draw != NULL)
    g_idle_add (draw_cb, self);
  else
    store_or_finish (self, error);
}

void
muster_job_start (GtkWidget *owner,
                  const MusterJobKind *kind,
                  MusterGame *game,
                  gpointer data,
                  GCancellable *cancellable)
{
  MusterJob *self = g_new0 (MusterJob, 1);

  self->kind = kind;
  self->owner = g_object_ref (owner);
  self->cancellable = cancellable != NULL ? g_object_ref (cancellable) : g_cancellable_new ();
  self->snapshot = game != NULL ? muster_game_snapshot (game) : NULL;
  self->data = data;
  self->progress = PROGRESS_UNKNOWN;
  self->tick_id = g_timeout_add (TICK_MILLISECONDS, tick_cb, self);
  g_signal_connect_swapped (owner, "unrealize", G_CALLBACK (owner_unrealize_cb), self);
  start_thread (self, run_in_thread, ran_cb);
}

void
muster_job_set_progress (MusterJob *self, double fraction)
{
  g_atomic_int_set (&self->progress, (int) (CLAMP (fraction, 0, 1) * PROGRESS_STEPS));
}

GCancellable *
muster_job_get_cancellable (MusterJob *self)
{
  return self->cancellable;
}
