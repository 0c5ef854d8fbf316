/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-publish-job.h"

#include <glib/gi18n.h>

#include "muster-job.h"
#include "muster-publishing.h"
#include "muster-shell.h"

typedef struct {
  MusterGame *game; /* for the main thread alone */
  MusterMonth month;
  MusterPaper paper;
  GFile *parent;
  MusterPublishedFunc published;

  MusterBundle *written;
  char *fingerprint; /* of what was written, which the game may since have left behind */
} Request;

static void
request_free (gpointer data)
{
  Request *self = data;

  g_object_unref (self->parent);
  g_clear_pointer (&self->written, muster_bundle_free);
  g_free (self->fingerprint);
  g_free (self);
}

static void
progress_cb (gpointer job, double fraction)
{
  muster_job_set_progress (job, fraction);
}

static gpointer
publish_in_thread (MusterJob *job, MusterGame *copy, gpointer data, GError **error)
{
  Request *self = data;
  MusterProgress progress = { muster_job_get_cancellable (job), progress_cb, job };
  g_autoptr (MusterBundle) bundle = NULL;
  g_autoptr (GFile) folder = NULL;

  if (self->month == MUSTER_MONTH_NONE) {
    bundle = muster_publish_site (copy, &progress, error);
  } else {
    bundle = muster_publish_month (copy, self->month, self->paper, &progress, error);
    self->fingerprint = muster_edition_dup_fingerprint (copy, self->month);
  }

  if (bundle == NULL)
    return NULL;

  folder = g_file_get_child (self->parent, bundle->name);

  if (muster_bundle_write (bundle, folder, error))
    self->written = g_steal_pointer (&bundle);

  return NULL;
}

static void
done_cb (GtkWidget *owner, gpointer result, gpointer data)
{
  Request *self = data;
  const MusterBundle *bundle = self->written;
  g_autoptr (GFile) folder = g_file_get_child (self->parent, bundle->name);
  g_autoptr (GError) error = NULL;

  if (self->fingerprint != NULL &&
      !muster_edition_set_published (self->game, self->month, self->fingerprint, &error))
    muster_shell_show_error (owner, _ ("Could Not Mark the Month as Published"), error);

  self->published (owner, folder, bundle);
}

/* Cancel comes too late once the writing has begun, and the GM must know what was written. */
static void
failed_cb (GtkWidget *owner, const GError *error, gpointer data)
{
  if (((Request *) data)->written != NULL)
    done_cb (owner, NULL, data);
  else
    muster_shell_show_error (owner, _ ("Could Not Publish"), error);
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
    .run = publish_in_thread,
    .done = done_cb,
    .failed = failed_cb,
    .free_data = request_free,

  };
  Request *request = g_new (Request, 1);

  *request = (Request){ game, month, paper, g_object_ref (parent), published };
  muster_job_start (owner, &kind, game, request, NULL);
}
