/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-army-board.h"

/* A row that shows who holds a post, and fills it: from a chooser, with an NPC, or by a drop. */
#define MUSTER_TYPE_POST_ROW (muster_post_row_get_type ())
G_DECLARE_FINAL_TYPE (MusterPostRow, muster_post_row, MUSTER, POST_ROW, AdwActionRow)

GtkWidget *
muster_post_row_new (MusterArmyBoard *board, const MusterPost *post, const char *caption);

void muster_post_row_update (MusterPostRow *self);

/* Update the row next. */
void muster_post_row_set_post (MusterPostRow *self, const MusterPost *post, const char *caption);
