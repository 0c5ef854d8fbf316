/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-event-lines.h"
#include "muster-game.h"

/* One event of a service record, under its month if it is the first. A roll opens to its card. */
#define MUSTER_TYPE_TIMELINE_ROW (muster_timeline_row_get_type ())
G_DECLARE_FINAL_TYPE (MusterTimelineRow, muster_timeline_row, MUSTER, TIMELINE_ROW, GtkBox)

/* @open_rolls is the set of events whose cards are open, which the rows of a list share. */
GtkWidget *muster_timeline_row_new (GHashTable *open_rolls);

void muster_timeline_row_set_line (MusterTimelineRow *self,
                                   MusterGame *game,
                                   const MusterEventLine *line);
