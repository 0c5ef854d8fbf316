/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army-row.h"
#include "muster-army-tree.h"
#include "muster-move-picker.h"

struct _MusterArmyTree {
  GtkBox parent_instance;

  GtkLabel *title_label;
  GtkWidget *commander_heading;
  GtkWidget *ability_heading;
  GtkWidget *result_heading;
  GtkWidget *warnings_heading;
  GtkScrolledWindow *scroller;
  GtkListView *list_view;
  GtkMultiSelection *selection;

  MusterArmyBoard *board;
  MusterArmySide side;
  MusterDensity density;
  GHashTable *rows; /* the MusterArmyRows that are bound */
  gboolean is_following;
  guint density_id;

  /* muster-army-tree-menu.c */
  GMenuModel *row_menu;
  GtkWidget *menu;
  GtkWidget *pickers[MUSTER_N_MOVE_KINDS];

  /* muster-army-tree-drag.c */
  graphene_point_t pointer;
  gconstpointer hovered;
  gint64 hovered_since;
  gint64 last_frame;
  guint tick_id;
};

/* These may return NULL. */
MusterArmyRow *muster_army_tree_get_row_at (MusterArmyTree *self, double x, double y);
MusterArmyRow *muster_army_tree_get_selected_row (MusterArmyTree *self);

void muster_army_tree_class_init_menu (GtkWidgetClass *widget_class);
void muster_army_tree_attach_menu (MusterArmyTree *self);
void muster_army_tree_attach_drags (MusterArmyTree *self);
