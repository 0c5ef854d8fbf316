/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* A staff map, drawn as decoration in the widget's CSS colour. */
#define MUSTER_TYPE_MAP_BACKDROP (muster_map_backdrop_get_type ())
G_DECLARE_FINAL_TYPE (MusterMapBackdrop, muster_map_backdrop, MUSTER, MAP_BACKDROP, GtkWidget)
