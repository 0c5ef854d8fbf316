/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-draft.h"

/* Guards one window's game: drafts its unsaved work, and watches its file for other writers. */

#define MUSTER_TYPE_AUTOSAVE (muster_autosave_get_type ())
G_DECLARE_FINAL_TYPE (MusterAutosave, muster_autosave, MUSTER, AUTOSAVE, GObject)

/* "file-changed" is emitted once for each write to the file that is not the game's own.
 * g_object_run_dispose() ends it and discards the draft. */
MusterAutosave *muster_autosave_new (GtkWidget *window, MusterGame *game);

/* @file may be NULL. */
void muster_autosave_set_file (MusterAutosave *self, GFile *file);

/* While the game is being saved, changes to its file are its own. */
void muster_autosave_set_saving (MusterAutosave *self, gboolean saving);

/* Carries on in the draft that the game was recovered from. */
void muster_autosave_adopt (MusterAutosave *self, MusterDraft *draft);
