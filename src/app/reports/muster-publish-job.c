/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-publish-job.h"

#include <glib/gi18n.h>

#include "muster-folder.h"
#include "muster-job.h"
#include "muster-publishing.h"
#include "muster-shell.h"

/* How much of the work is done before the drawing begins. */
#define BUILT_FRACTION 0.2

typedef struct {
  MusterGame *game; /* for the main thread alone */
  MusterMonth month;
  MusterPaper paper;
  GFile *parent;
  MusterPublishedFunc published;

  MusterBundle *bundle;
  char *fingerprint; /* of what it holds, which the game may since have left behind */
} Request;

static void
request_free (gpointer data)
{
  Request *self = data;

  g_object_unref (self->parent);
  g_clear_pointer (&self->bundle, muster_bundle_free);
  g_free (self->fingerprint);
  g_free (self);
}

static void
progress_cb (gpointer job, double fraction)
{
  muster_job_set_progress (job, fraction * BUILT_FRACTION);
}

static gpointer
build_in_thread (MusterJob *job, MusterGame *copy, gpointer data, GError **error)
{
  Request *self = data;
  MusterProgress progress = { muster_job_get_cancellable (job), progress_cb, job };

  if (self->month == MUSTER_MONTH_NONE) {
    self->bundle = muster_publish_site (copy, &progress, error);
  } else {
    self->bundle = muster_publish_month (copy, self->month, self->paper, &progress, error);
    self->fingerprint = muster_edition_dup_fingerprint (copy, self->month);
  }

  return NULL;
}

static gboolean
draw_cb (MusterJob *job, gpointer data, GError **error)
{
  MusterBundle *bundle = ((Request *) data)->bundle;

  muster_job_set_progress (job, BUILT_FRACTION +
                                  (1 - BUILT_FRACTION) * bundle->n_made / bundle->files->len);

  return muster_bundle_make_next (bundle, error);
}

static void
store_in_thread (MusterJob *job, gpointer data, GError **error)
{
  Request *self = data;
  g_autoptr (GFile) folder = g_file_get_child (self->parent, self->bundle->name);

  if (self->month == MUSTER_MONTH_NONE)
    muster_folder_write_site (folder, self->bundle, error);
  else
    muster_folder_write_month (folder, self->bundle, self->month, error);
}

static void
done_cb (GtkWidget *owner, gpointer result, gpointer data)
{
  Request *self = data;
  const MusterBundle *bundle = self->bundle;
  g_autoptr (GFile) folder = g_file_get_child (self->parent, bundle->name);
  g_autoptr (GError) error = NULL;

  if (self->fingerprint != NULL &&
      !muster_edition_set_published (self->game, self->month, self->fingerprint, &error))
    muster_shell_show_error (owner, _ ("Could Not Mark the Month as Published"), error);

  self->published (owner, folder, bundle);
}

void
muster_publish_job_start (GtkWidget *owner,
                          MusterGame *game,
                          MusterMonth month,
                          MusterPaper paper,
                          GFile *parent,
                          MusterPublishedFunc published)
{
  static const MusterJobKind kind = {
    .title = N_ ("Publishing…"),
    .failure = N_ ("Could Not Publish"),
    .run = build_in_thread,
    .draw = draw_cb,
    .store = store_in_thread,
    .done = done_cb,
    .free_data = request_free,
  };
  Request *request = g_new (Request, 1);

  *request = (Request){ game, month, paper, g_object_ref (parent), published };
  muster_job_start (owner, &kind, game, request, NULL);
}
