/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

/* A bin that spreads the building and the first layout of its contents over as many frames as they
 * need, and draws them once they are whole. They are mapped all along, so the focus and keys reach
 * them as ever. */
#define MUSTER_TYPE_PACED_BIN (muster_paced_bin_get_type ())
G_DECLARE_FINAL_TYPE (MusterPacedBin, muster_paced_bin, MUSTER, PACED_BIN, AdwBin)

typedef void (*MusterPieceFunc) (GtkWidget *widget);

/* Call it before making new contents, which counts against the first frame. */
void muster_paced_bin_begin (MusterPacedBin *self);

/* The same for contents that look well half built: what there is of them is drawn, and each later
 * frame adds one piece. */
void muster_paced_bin_begin_in_sight (MusterPacedBin *self);

/* Whether a bin at or under @widget is on screen and has work left. */
gboolean muster_widget_is_pacing (GtkWidget *widget);

/* Calls @func, which builds or fills a piece of @widget: when there is time, if a bin around
 * @widget is at work, and otherwise at once. Pieces keep their order, and one that waits is not
 * added twice. */
void muster_widget_pace (gpointer widget, MusterPieceFunc func);
