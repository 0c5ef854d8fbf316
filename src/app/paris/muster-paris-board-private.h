/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-paris-board.h"
#include "muster-paris-cell.h"

struct _MusterParisBoard {
  GtkBox parent_instance;

  MusterParisWeeks *weeks;

  GtkLabel *week_labels[MUSTER_N_WEEKS];
  GtkScrolledWindow *scroller;
  GtkGrid *grid;
  char *clubs_key;     /* the clubs that have rows */
  GPtrArray *cells;    /* borrowed from the grid */
  GPtrArray *lit_tags; /* the selected man's */

  GtkWidget *menu;
  GtkWidget *picker;
  gboolean picks_lady;

  double pointer_y; /* during a drag, within the board */
  guint scroll_id;
};

/* The tag at a point of the board, or NULL. It is selected. */
GtkWidget *muster_paris_board_select_at (MusterParisBoard *self, double x, double y);
GtkWidget *muster_paris_board_get_selected_tag (MusterParisBoard *self);

/* muster-paris-board-drag.c */
void muster_paris_board_attach_drags (MusterParisBoard *self);

/* muster-paris-board-menu.c */
void muster_paris_board_class_init_menu (GtkWidgetClass *widget_class);
void muster_paris_board_attach_menu (MusterParisBoard *self);
void muster_paris_board_ask_lady (MusterParisBoard *self);
