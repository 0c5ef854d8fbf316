/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-game.h"

/* Rows of cards for the view of the war. Each shows the game as it is now, and is not updated. */

GtkWidget *muster_war_cards_new_calendar (MusterGame *game);
GtkWidget *muster_war_cards_new_volunteers (MusterGame *game);
GtkWidget *muster_war_cards_new_charts (MusterGame *game);
