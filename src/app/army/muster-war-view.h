/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-army-board.h"

/* The war at a glance: the planning calendar, the volunteers, the years so far, and the figures
 * and posts that drive it. */
#define MUSTER_TYPE_WAR_VIEW (muster_war_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterWarView, muster_war_view, MUSTER, WAR_VIEW, AdwBin)

GtkWidget *muster_war_view_new (MusterArmyBoard *board);

void muster_war_view_update (MusterWarView *self);
