/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-army.h"

/* A unit's map symbol: its arm on its regiment's colours, or a formation's echelon. The CSS
 * min-width and min-height set its size. */
#define MUSTER_TYPE_UNIT_BADGE (muster_unit_badge_get_type ())
G_DECLARE_FINAL_TYPE (MusterUnitBadge, muster_unit_badge, MUSTER, UNIT_BADGE, GtkWidget)

GtkWidget *muster_unit_badge_new (void);

/* Copies what it shows, so call it again when the game changes. A NULL @unit leaves it blank. */
void
muster_unit_badge_set_unit (MusterUnitBadge *self, MusterGame *game, const MusterUnitData *unit);
