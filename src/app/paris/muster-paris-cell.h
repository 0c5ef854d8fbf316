/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-errand.h"
#include "muster-man-tag.h"

/* The men at one place in one week: guests under their host, and callers under their lady. A crowd
 * is shown by initials, and cut short until it is unfolded. */
#define MUSTER_TYPE_PARIS_CELL (muster_paris_cell_get_type ())
G_DECLARE_FINAL_TYPE (MusterParisCell, muster_paris_cell, MUSTER, PARIS_CELL, GtkBox)

/* @club is NULL for any other place. */
MusterParisCell *
muster_paris_cell_new (MusterGame *game, MusterHaunt haunt, const MusterClub *club, int week);

int muster_paris_cell_get_week (MusterParisCell *self);
MusterSpot muster_paris_cell_get_spot (MusterParisCell *self);
gboolean muster_paris_cell_holds (MusterParisCell *self, const MusterBoardEntry *entry);

/* Shows those of @entries that it holds. They must last until it is next called. */
void muster_paris_cell_show (MusterParisCell *self, const GPtrArray *entries);

/* NULL if @man has no tag, which he may have once the cell is unfolded. */
GtkWidget *muster_paris_cell_lookup_tag (MusterParisCell *self, const MusterSheet *man);
void muster_paris_cell_unfold (MusterParisCell *self);

/* Makes @widget, anywhere on the page, stand for @lady's door when a man is dropped on it. */
void muster_widget_set_lady (GtkWidget *widget, const MusterLady *lady);
const MusterLady *muster_widget_get_lady (GtkWidget *widget);
