/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-game-private.h"

/* The army of a finished month, to look at, with what changed in that month. */
#define MUSTER_TYPE_PAST_VIEW (muster_past_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterPastView, muster_past_view, MUSTER, PAST_VIEW, GtkBox)

/* For a month that was not kept, it is instead a page that says so. */
GtkWidget *muster_past_view_new (MusterGame *game, MusterMonth month, gboolean shows_chart);
