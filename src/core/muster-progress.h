/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

/* How long work tells how far it has come, and learns that it is no longer wanted. */
typedef struct {
  GCancellable *cancellable;
  void (*func) (gpointer data, double fraction);
  gpointer data;
} MusterProgress;

/* Reports @fraction, and returns whether to go on. @self may be NULL. */
static inline gboolean
muster_progress_report (const MusterProgress *self, double fraction)
{
  if (self != NULL && self->func != NULL)
    self->func (self->data, fraction);

  return self == NULL || !g_cancellable_is_cancelled (self->cancellable);
}
