/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-game-private.h"

/* Edits one cell of a rule table, and marks it when it is a house rule.
 *
 * "checked" (const char *problem) is emitted as the GM types, with NULL when all is well. */

#define MUSTER_TYPE_CELL_EDITOR (muster_cell_editor_get_type ())
G_DECLARE_FINAL_TYPE (MusterCellEditor, muster_cell_editor, MUSTER, CELL_EDITOR, GtkBox)

GtkWidget *muster_cell_editor_new (MusterGame *game, const MusterTable *table, int row, int column);

/* Shows the cell as the game now has it. */
void muster_cell_editor_update (MusterCellEditor *self);
