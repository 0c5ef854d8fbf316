/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* Unsaved work, copied to the user's state folder. A draft is locked while its owner lives, so one
 * that can be locked was left by a crash. */
typedef struct _MusterDraft MusterDraft;

/* Nothing is written until muster_draft_write(). */
MusterDraft *muster_draft_new (void);

/* Takes over a draft that a crash left behind, or returns NULL. */
MusterDraft *muster_draft_claim_orphan (void);

/* Letting go of a draft without discarding it leaves it to be claimed. */
MusterDraft *muster_draft_ref (MusterDraft *self);
void muster_draft_unref (MusterDraft *self);

/* @file is where the game belongs and @stamp that file's; either may be NULL. Any thread may call
 * this, and it does nothing once the draft is discarded. */
gboolean muster_draft_write (MusterDraft *self,
                             MusterSnapshot *snapshot,
                             GFile *file,
                             const char *stamp,
                             GError **error);
void muster_draft_discard (MusterDraft *self);

/* Of a claimed draft. Its file may be NULL. */
const char *muster_draft_get_name (MusterDraft *self);
GFile *muster_draft_get_file (MusterDraft *self);

/* The game, counted as unsaved. */
MusterGame *muster_draft_load (MusterDraft *self, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterDraft, muster_draft_unref)
