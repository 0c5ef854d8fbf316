/* SPDX-License-Identifier: MIT */

#pragma once

#include <pango/pangocairo.h>

#include "muster-combat.h"

/* The field of a unit combat, drawn to scale for paper and for the screen. */

/* How the field lies on a surface. Pan by changing `x` and `y`, and zoom by changing `scale`. */
typedef struct {
  double x; /* where the field's top left corner is */
  double y;
  double scale; /* the surface's units to a foot */
  double width; /* of the surface, for the scale bar */
  double height;
  double text_size; /* symbols grow with it */
  gboolean is_dark;
  const char *font_family;   /* NULL for the reports' own */
  cairo_rectangle_t covered; /* by controls, where no name should go */
} MusterCombatView;

/* The whole field, in the middle of a surface. */
MusterCombatView muster_combat_view_fit (const MusterBattle *battle, double width, double height);

/* The part of the field, in feet, that holds the units: while there is fighting, not the fugitives.
 */
cairo_rectangle_t muster_combat_find_troops (const MusterBattle *battle);
/* As close on @part as leaves room for names round it. */
MusterCombatView muster_combat_view_frame (const MusterBattle *battle,
                                           cairo_rectangle_t part,
                                           double width,
                                           double height);

/* From the surface to the field, as for muster_combat_pick(), and back. */
MusterSpot muster_combat_view_to_field (const MusterCombatView *self, double x, double y);
MusterSpot muster_combat_view_to_surface (const MusterCombatView *self, MusterSpot spot);

/* Ground, structures and units. */
void
muster_combat_draw_pieces (const MusterBattle *battle, const MusterCombatView *view, cairo_t *cr);

/* What goes over them: their names, bars of hit points, a key and a scale. */
void muster_combat_draw_lettering (const MusterBattle *battle,
                                   const MusterCombatView *view,
                                   cairo_t *cr);

/* An array of cairo_rectangle_t: where each unit's name is written, or an empty box if it is not.
 */
GArray *muster_combat_place_names (const MusterBattle *battle, const MusterCombatView *view);

/* The ground that @target's symbol covers, which for a small unit is more than it stands on. */
MusterPatch
muster_combat_get_counter (const MusterBattle *battle, int target, const MusterCombatView *view);

/* Makes @patch the current path, grown by @margin feet all round: with a range for a margin, it
 * encloses what is in range. */
void muster_combat_trace_patch (const MusterCombatView *view,
                                const MusterPatch *patch,
                                double margin,
                                cairo_t *cr);

/* The colours of the map, as 0xRRGGBB. */
void muster_combat_set_ink (cairo_t *cr, guint32 ink, double alpha);
guint32 muster_combat_get_paper (const MusterCombatView *view);
guint32 muster_combat_get_ink (const MusterCombatView *view);
guint32 muster_combat_get_side_ink (const MusterCombatView *view, MusterSide side);

/* The same in words, a line to each unit on the field. */
char *muster_combat_dup_text (const MusterBattle *battle);
char *muster_combat_dup_unit_text (const MusterBattle *battle, const MusterCombatUnit *unit);
