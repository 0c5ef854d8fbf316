/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-game.h"

/* Long work that leaves the window free, on a private copy of the game. If it lasts, the window
 * shows its progress and a Cancel button. */
typedef struct _MusterJob MusterJob;

typedef struct {
  const char *title;   /* untranslated: N_("Laying out the pages…") */
  const char *failure; /* untranslated: the heading over an error */

  /* The stages, in their order. Each may be NULL, and fails the job by setting @error.
   *
   * run() and store() are in another thread, and must use no fonts. draw() may: the main thread
   * calls it while it is idle, for as long as it returns TRUE, and each call must be short. Once
   * store() has succeeded, it is too late to cancel. */
  gpointer (*run) (MusterJob *job, MusterGame *copy, gpointer data, GError **error);
  gboolean (*draw) (MusterJob *job, gpointer data, GError **error);
  void (*store) (MusterJob *job, gpointer data, GError **error);

  /* One of these two follows in the main thread, unless the owner has left the screen for good.
   * @result is borrowed. Without failed(), the error is shown in a dialog. */
  void (*done) (GtkWidget *owner, gpointer result, gpointer data);
  void (*failed) (GtkWidget *owner, const GError *error, gpointer data);

  /* These end every job, in the main thread. */
  GDestroyNotify free_data;
  GDestroyNotify free_result;
} MusterJobKind;

/* Takes @data. @kind must be static. @game and @cancellable may be NULL. */
void muster_job_start (GtkWidget *owner,
                       const MusterJobKind *kind,
                       MusterGame *game,
                       gpointer data,
                       GCancellable *cancellable);

/* For the stages to call. Until one gives a fraction, from 0 to 1, the bar only pulses. */
void muster_job_set_progress (MusterJob *self, double fraction);
GCancellable *muster_job_get_cancellable (MusterJob *self);
