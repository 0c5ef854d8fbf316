/* SPDX-License-Identifier: MIT */

#pragma once

#include <cairo.h>

#include "muster-zone-battle.h"

/* The field of a zone battle, for the window and for paper. The defender is at the top.
 *
 * Make a view for each drawing or click. */
typedef struct {
  double width; /* it reads well from 520 by 380 */
  double height;
  gboolean is_dark;
  const char *font_family; /* NULL for the reports' own */

  const MusterZoneUnit *selected; /* or NULL */
  guint lit[MUSTER_N_SIDES];      /* boxes to show as targets, each as the bit 1 << box */

  double scale; /* of its type and margins */
  cairo_rectangle_t boxes[MUSTER_N_SIDES][MUSTER_N_BOXES];
} MusterZoneView;

/* Shares the surface among the boxes, by the units in each. @battle may be NULL, and so may
 * @font_family, for paper. */
MusterZoneView muster_zone_view_fit (const MusterBattle *battle,
                                     double width,
                                     double height,
                                     const char *font_family);

void muster_zone_view_draw (const MusterZoneView *self, const MusterBattle *battle, cairo_t *cr);

/* One unit's counter in @area, as for the icon of a drag. */
void muster_zone_view_draw_unit (const MusterZoneView *self,
                                 const MusterBattle *battle,
                                 const MusterZoneUnit *unit,
                                 const cairo_rectangle_t *area,
                                 cairo_t *cr);

/* The least height of a counter that has two lines, at a scale of 1. */
#define MUSTER_TALL_COUNTER 24.0

cairo_rectangle_t
muster_zone_view_get_box_area (const MusterZoneView *self, MusterSide side, MusterBox box);
/* The strip between the two fronts, which tells of the ground and the odds. */
cairo_rectangle_t muster_zone_view_get_zone_area (const MusterZoneView *self, MusterBox zone);
/* The line that names an army, behind its reserves. */
cairo_rectangle_t muster_zone_view_get_banner_area (const MusterZoneView *self, MusterSide side);
/* Empty for a unit that has left the field. */
cairo_rectangle_t muster_zone_view_get_unit_area (const MusterZoneView *self,
                                                  const MusterBattle *battle,
                                                  const MusterZoneUnit *unit);

/* What is at a point. These return FALSE, or -1 for the index of a unit, if there is none. */
gboolean muster_zone_view_pick_box (const MusterZoneView *self,
                                    double x,
                                    double y,
                                    MusterSide *side,
                                    MusterBox *box);
gboolean
muster_zone_view_pick_zone (const MusterZoneView *self, double x, double y, MusterBox *zone);

/* The same field in lines of text, for readers who cannot see it. */
char *muster_zone_view_dup_text (const MusterBattle *battle);
