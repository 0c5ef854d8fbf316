/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-paris-weeks.h"

/* The places of Paris against the weeks of a month. */
#define MUSTER_TYPE_PARIS_BOARD (muster_paris_board_get_type ())
G_DECLARE_FINAL_TYPE (MusterParisBoard, muster_paris_board, MUSTER, PARIS_BOARD, GtkBox)

void muster_paris_board_attach (MusterParisBoard *self, MusterParisWeeks *weeks);

/* Lets a man be dropped on the ladies in @widget too: see muster_widget_set_lady(). */
void muster_paris_board_add_drop_site (MusterParisBoard *self, GtkWidget *widget);

/* Asks where the selected man is to go. */
void muster_paris_board_ask_place (MusterParisBoard *self);
