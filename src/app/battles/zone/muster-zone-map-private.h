/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-zone-map.h"

struct _MusterZoneMap {
  GtkWidget parent_instance;

  MusterBattleBoard *board;
  GtkWidget *zones[MUSTER_N_ZONES];
  GtkWidget *banners[MUSTER_N_SIDES];
  GPtrArray *counters; /* a button for each unit, in their order */
  GtkWidget *menu;
  int dragged; /* a unit's index, or -1 */
};

/* For the map's present size and style, with nothing selected or lit. */
MusterZoneView muster_zone_map_get_view (MusterZoneMap *self);

/* The index of the unit or zone that @button stands for. */
int muster_zone_map_get_index (GtkWidget *button);

/* Dragging, and its equal in a menu. */
void muster_zone_map_install_moves (GtkWidgetClass *widget_class);
void muster_zone_map_set_up_drops (MusterZoneMap *self);
void muster_zone_map_set_up_counter (MusterZoneMap *self, GtkWidget *counter);
void muster_zone_map_light_targets (MusterZoneMap *self, MusterZoneView *view);
