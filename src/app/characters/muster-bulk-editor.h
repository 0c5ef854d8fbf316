/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-game.h"

/* Changes one field of several characters at once. */
#define MUSTER_TYPE_BULK_EDITOR (muster_bulk_editor_get_type ())
G_DECLARE_FINAL_TYPE (MusterBulkEditor, muster_bulk_editor, MUSTER, BULK_EDITOR, AdwBin)

void muster_bulk_editor_set_up (MusterBulkEditor *self, MusterGame *game);

/* @men is an array of MusterSheet, which is kept. */
void muster_bulk_editor_set_men (MusterBulkEditor *self, GPtrArray *men);
