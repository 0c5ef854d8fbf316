/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-sheet.h"

/* All of the players' words that a month's gazette prints, and those kept from it. */
#define MUSTER_TYPE_PRESS_VIEW (muster_press_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterPressView, muster_press_view, MUSTER, PRESS_VIEW, GtkBox)

/* For MUSTER_MONTH_NONE it keeps to the month that it shows. */
void muster_press_view_update (MusterPressView *self, MusterGame *game, MusterMonth month);

/* The month whose press most needs a look: the last one while that has some and is unpublished,
 * unless this one has some too. */
MusterMonth muster_press_view_choose_month (MusterGame *game);
