/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* The face of a die: pips for six sides, otherwise a numbered polygon. It is drawn in its CSS
 * colour, as large as its CSS minimum size. */
#define MUSTER_TYPE_DIE (muster_die_get_type ())
G_DECLARE_FINAL_TYPE (MusterDie, muster_die, MUSTER, DIE, GtkWidget)

GtkWidget *muster_die_new (int sides, int face);
