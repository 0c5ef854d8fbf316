/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-board.h"

/* One man in one week of the board. The board handles its clicks and drags. */
#define MUSTER_TYPE_MAN_TAG (muster_man_tag_get_type ())
G_DECLARE_FINAL_TYPE (MusterManTag, muster_man_tag, MUSTER, MAN_TAG, GtkWidget)

/* @entry is not kept. A tag that @is_brief has only his initials. */
GtkWidget *muster_man_tag_new (MusterGame *game, const MusterBoardEntry *entry, gboolean is_brief);

/* Appends all that such a tag would show to @key. */
void muster_man_tag_append_key (GString *key, MusterGame *game, const MusterBoardEntry *entry);

const MusterSheet *muster_man_tag_get_man (MusterManTag *self);
int muster_man_tag_get_week (MusterManTag *self);
