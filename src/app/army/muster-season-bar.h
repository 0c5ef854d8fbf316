/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-army-board.h"

/* Turns the board between this season and next season's plan, and says how strong each is. */
#define MUSTER_TYPE_SEASON_BAR (muster_season_bar_get_type ())
G_DECLARE_FINAL_TYPE (MusterSeasonBar, muster_season_bar, MUSTER, SEASON_BAR, GtkBox)

void muster_season_bar_attach (MusterSeasonBar *self, MusterArmyBoard *board);
