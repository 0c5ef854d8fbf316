/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army-board.h"

/* What the drags of the trees and of the chart have in common. */

/* The unit or the man at a point of @widget, or anything else for nothing to drag. */
typedef gconstpointer (*MusterGraspFunc) (GtkWidget *widget, double x, double y);

/* Lets drags on @board begin in @widget. */
void
muster_army_drag_attach_source (MusterArmyBoard *board, GtkWidget *widget, MusterGraspFunc grasp);

/* Scrolls for @seconds of a drag that is @y below the top of what @adjustment shows. */
void muster_army_drag_scroll (GtkAdjustment *adjustment, double y, double seconds);
