/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

/* Replacing or creating a file so that it holds all of its old contents or all of the new. A
 * symbolic link is followed. Only a game is ever written over a game. */

typedef enum {
  MUSTER_WRITE_PUBLIC,  /* keeps its group and permissions; a new one has the usual */
  MUSTER_WRITE_PRIVATE, /* for its owner's eyes alone, whatever it was before */
  MUSTER_WRITE_GAME,    /* keeps them too, but a new one is private; outlasts a power cut */
} MusterWriteKind;

gboolean muster_safe_write (GFile *file,
                            GBytes *contents,
                            MusterWriteKind kind,
                            GCancellable *cancellable,
                            GError **error);

/* The same in two parts, between which no other Muster can write the file. One that tries waits a
 * few seconds, and then fails with G_IO_ERROR_BUSY. */
typedef struct _MusterReplacement MusterReplacement;

MusterReplacement *muster_replacement_begin (GFile *file,
                                             MusterWriteKind kind,
                                             GCancellable *cancellable,
                                             GError **error);
gboolean muster_replacement_commit (MusterReplacement *self, GBytes *contents, GError **error);
void muster_replacement_free (MusterReplacement *self);

/* Deletes what writers who were killed have left in @folder. Writing a game does so for its own. */
void muster_safe_write_tidy (const char *folder);

/* Where @file really is, with every link followed. It need not exist. */
GFile *muster_file_resolve (GFile *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterReplacement, muster_replacement_free)
