/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-progress.h"

/* Files that go out together. They are all made before any is written, so that work which is
 * cancelled or fails leaves no folder half of one version and half of another.
 *
 * Any thread may fill a bundle or write it. In between, the main thread makes the files that need
 * fonts. */

/* Does a little of the work. Returns FALSE when it has set @contents or @error instead. */
typedef gboolean (*MusterMakeFunc) (gpointer data, GBytes **contents, GError **error);

typedef struct {
  char *path;       /* within the folder, with "/" between its parts */
  GBytes *contents; /* NULL until it is made */
  MusterMakeFunc make;
  gpointer data;
  GDestroyNotify destroy;
} MusterBundleFile;

typedef struct {
  char *name;          /* for a folder to hold them */
  GPtrArray *files;    /* of MusterBundleFile */
  GPtrArray *warnings; /* sentences for the GM */
  GHashTable *stems;
  guint n_made;
} MusterBundle;

/* Reports that @done of @total parts are finished. Fails if the work has been cancelled. */
gboolean muster_progress_step (const MusterProgress *self, guint done, guint total, GError **error);

/* Its name is made of @name, which may be any text, and @suffix. */
MusterBundle *muster_bundle_new (const char *name, const char *suffix);
void muster_bundle_free (MusterBundle *self);

/* Makes part of a file's name of any @text. No other that this bundle gives is the same, even on
 * a file system that ignores case. */
char *muster_bundle_claim_stem (MusterBundle *self, const char *text);

/* These take over @path, @text and @data. The bundle owns the result. Files are made in the order
 * in which they were added. */
const MusterBundleFile *muster_bundle_add (MusterBundle *self,
                                           char *path,
                                           MusterMakeFunc make,
                                           gpointer data,
                                           GDestroyNotify destroy);
const MusterBundleFile *muster_bundle_add_text (MusterBundle *self, char *path, char *text);

/* Makes a little more. Returns FALSE once all is made, or when it has set @error. */
gboolean muster_bundle_make_next (MusterBundle *self, GError **error);

/* Makes all that is left. */
gboolean muster_bundle_make (MusterBundle *self, GError **error);

gboolean muster_bundle_holds (const MusterBundle *self, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterBundle, muster_bundle_free)
