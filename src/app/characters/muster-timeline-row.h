/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-event-line.h"
#include "muster-game.h"

/* One event of a service record, under its month if it is the first. A roll opens to its card. */
#define MUSTER_TYPE_TIMELINE_ROW (muster_timeline_row_get_type ())
G_DECLARE_FINAL_TYPE (MusterTimelineRow, muster_timeline_row, MUSTER, TIMELINE_ROW, GtkBox)

void
muster_timeline_row_set_line (MusterTimelineRow *self, MusterGame *game, MusterEventLine *line);
