/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-combat-draft.h"
#include "muster-combat-drawing.h"
#include "muster-combat-map.h"

/* What a drag has hold of. */
typedef enum {
  MUSTER_GRIP_NONE,
  MUSTER_GRIP_GROUND,
  MUSTER_GRIP_PIECE,  /* the selected one */
  MUSTER_GRIP_FRONT,  /* its handle for turning */
  MUSTER_GRIP_CORNER, /* its handle for stretching */
} MusterGrip;

struct _MusterCombatMap {
  GtkWidget parent_instance;

  GtkWidget *canvas;
  GtkLabel *hint_label;
  GtkWidget *zoom_buttons;
  GtkWidget *menu;

  MusterBattleBoard *board;
  MusterCombatDraft *draft;
  char *battle_id; /* of the battle that the view was set for */

  /* Until the GM zooms or pans, the view is that of the frame, which follows the troops. */
  gboolean is_framed;
  cairo_rectangle_t frame; /* in feet */
  int framed_round;

  double zoom;
  MusterSpot pan;     /* in feet, from the middle of the field to the middle of the canvas */
  MusterSpot pointer; /* on the canvas */

  MusterGrip grip;
  MusterSpot gripped; /* on the field */
  gboolean has_moved;
  MusterBattle *trial; /* the scenario as the drag would leave it, or NULL */

  MusterSpot cursor; /* on the field: the keyboard's pointer, and where the menu acts */
  gboolean shows_cursor;
};

/* muster-combat-map.c. These need an open battle, as do those below. */

/* The open battle or, while a piece is dragged, the trial. */
const MusterBattle *muster_combat_map_get_battle (MusterCombatMap *self);

/* The selected unit, area or structure of @battle, if it is on the field. */
gpointer muster_combat_map_lookup_piece (MusterCombatMap *self, const MusterBattle *battle);
/* As muster_combat_pick(), with some slack for the hand. */
const MusterRecordType *muster_combat_map_pick (MusterCombatMap *self, MusterSpot spot, int *index);
/* The enemy or the standing structure at @spot, or -1 if there is none or no unit is ready. */
int muster_combat_map_pick_target (MusterCombatMap *self, MusterSpot spot);
/* What is at @spot, in words, or NULL for bare ground. */
char *muster_combat_map_dup_spot_text (MusterCombatMap *self, MusterSpot spot);

/* muster-combat-map-view.c: what is seen of the field. */

MusterCombatView muster_combat_map_get_view (MusterCombatMap *self);
/* By so many feet. */
void muster_combat_map_pan (MusterCombatMap *self, double x, double y);
/* Pans as far as it takes to show @spot. */
void muster_combat_map_reveal (MusterCombatMap *self, MusterSpot spot);
void muster_combat_map_frame_troops (MusterCombatMap *self);
/* Frames them again if a round has passed, unless the GM has moved the view. */
void muster_combat_map_follow (MusterCombatMap *self);
void muster_combat_map_install_zoom (GtkWidgetClass *widget_class);
void muster_combat_map_add_zoom_controllers (MusterCombatMap *self);

/* muster-combat-map-input.c: the pointer and the keyboard. */

void muster_combat_map_add_controllers (MusterCombatMap *self);
/* Names the canvas, for a screen reader, by what is at the cursor. */
void muster_combat_map_describe (MusterCombatMap *self);
/* Drops whatever is being dragged, to no effect. */
void muster_combat_map_let_go (MusterCombatMap *self);
/* Where on the field the selected piece has the handle @grip. FALSE if it has none. */
gboolean muster_combat_map_find_handle (MusterCombatMap *self, MusterGrip grip, MusterSpot *spot);
/* Sends the selected piece to the cursor: by placing it before the battle, and then by an order. */
void muster_combat_map_send (MusterCombatMap *self, GdkModifierType modifiers);

/* muster-combat-map-marks.c: reach, range, orders and aims, drawn over the field. */

void
muster_combat_map_draw_marks (MusterCombatMap *self, const MusterCombatView *view, cairo_t *cr);

/* muster-combat-map-menu.c */

void muster_combat_map_install_menu (GtkWidgetClass *widget_class);
void muster_combat_map_open_menu (MusterCombatMap *self);
