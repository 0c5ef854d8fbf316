/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army-board.h"

/* How much a tree has room to show. */
typedef enum {
  MUSTER_DENSITY_NARROW, /* the commander under the name, and no MA */
  MUSTER_DENSITY_MEDIUM, /* the commander under the name */
  MUSTER_DENSITY_WIDE,
} MusterDensity;

/* One row of a tree, with all its columns, so that every pixel of it is a target for drags. */
#define MUSTER_TYPE_ARMY_ROW (muster_army_row_get_type ())
G_DECLARE_FINAL_TYPE (MusterArmyRow, muster_army_row, MUSTER, ARMY_ROW, GtkBox)

GtkWidget *muster_army_row_new (MusterArmyBoard *board);

/* Shows @record as the board now has it. */
void muster_army_row_show (MusterArmyRow *self, gconstpointer record, MusterDensity density);

/* Lights the row if what is being dragged may be dropped on it. */
void muster_army_row_show_drag (MusterArmyRow *self);

gconstpointer muster_army_row_get_record (MusterArmyRow *self);

/* NULL if its record has just left the outline. */
const MusterArmyNode *muster_army_row_get_node (MusterArmyRow *self);

/* Where a drop on the row leads, as in MusterMove. */
gconstpointer muster_army_row_get_place (MusterArmyRow *self);
