/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-game-private.h"

/* Shows a month, and picks another from the game's present one on. It then shows that, and emits
 * "picked" (MusterMonth month). */
#define MUSTER_TYPE_MONTH_BUTTON (muster_month_button_get_type ())
G_DECLARE_FINAL_TYPE (MusterMonthButton, muster_month_button, MUSTER, MONTH_BUTTON, AdwBin)

/* @none is what to call MUSTER_MONTH_NONE, or NULL if that cannot be picked. It is not copied. */
GtkWidget *muster_month_button_new (MusterGame *game, const char *none);

MusterMonth muster_month_button_get_month (MusterMonthButton *self);
void muster_month_button_set_month (MusterMonthButton *self, MusterMonth month);
