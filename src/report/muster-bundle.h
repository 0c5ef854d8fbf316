/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-progress.h"

/* Files that go out together. They are all made before any is written, so that work which is
 * cancelled or fails leaves no folder half of one version and half of another. */

typedef struct {
  char *path; /* within the folder, with "/" between its parts */
  GBytes *contents;
} MusterBundleFile;

typedef struct {
  char *name;          /* for a folder to hold them */
  GPtrArray *files;    /* of MusterBundleFile */
  GPtrArray *warnings; /* sentences for the GM */
  GHashTable *stems;
} MusterBundle;

/* Reports that @done of @total parts are finished. Fails if the work has been cancelled. */
gboolean muster_progress_step (const MusterProgress *self, guint done, guint total, GError **error);

/* Its name is made of @name, which may be any text, and @suffix. */
MusterBundle *muster_bundle_new (const char *name, const char *suffix);
void muster_bundle_free (MusterBundle *self);

/* Makes part of a file's name of any @text. No other that this bundle gives is the same, even on
 * a file system that ignores case. */
char *muster_bundle_claim_stem (MusterBundle *self, const char *text);

/* These take over @path and the contents. The bundle owns the result. */
const MusterBundleFile *muster_bundle_add (MusterBundle *self, char *path, GBytes *contents);
const MusterBundleFile *muster_bundle_add_text (MusterBundle *self, char *path, char *text);

/* Makes @folder if need be, and replaces files of the same names. It touches no others. */
gboolean muster_bundle_write (const MusterBundle *self, GFile *folder, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterBundle, muster_bundle_free)
