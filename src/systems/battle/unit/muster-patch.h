/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-combat-records.h"

/* The geometry of rectangles on a field. */

typedef struct {
  double x;
  double y;
} MusterSpot;

/* The spot of anything that has an `x` and a `y`. */
#define MUSTER_SPOT_OF(thing) ((MusterSpot){ (thing)->x, (thing)->y })

double muster_spot_get_distance (MusterSpot self, MusterSpot other);
/* The facing that looks at @other. */
int muster_spot_get_bearing (MusterSpot self, MusterSpot other);
/* The spot at @share of the way to @other. */
MusterSpot muster_spot_blend (MusterSpot self, MusterSpot other, double share);
MusterSpot muster_spot_step (MusterSpot self, int bearing, double distance);

/* Brings any number of degrees between 0 and 359. */
int muster_facing_normalize (int degrees);
/* The shorter turn, from -180 to 179. */
int muster_facing_get_turn (int from, int to);

/* Of the circle through its corners. */
double muster_patch_get_radius (const MusterPatch *self);
/* From its centre to its edge, along @bearing. */
double muster_patch_get_extent (const MusterPatch *self, int bearing);
/* Corners 0 to 3 run clockwise from its front left. */
MusterSpot muster_patch_get_corner (const MusterPatch *self, int n);
/* With @margin feet more on every side. */
MusterPatch muster_patch_grow (const MusterPatch *self, int margin);
/* The spot in it that is nearest to @spot. */
MusterSpot muster_patch_get_nearest (const MusterPatch *self, MusterSpot spot);

gboolean muster_patch_contains (const MusterPatch *self, MusterSpot spot);
gboolean muster_patch_ellipse_contains (const MusterPatch *self, MusterSpot spot);
gboolean muster_patch_is_crossed (const MusterPatch *self, MusterSpot from, MusterSpot to);
gboolean muster_patch_ellipse_is_crossed (const MusterPatch *self, MusterSpot from, MusterSpot to);
/* A quick test: FALSE only if the line keeps more than @gap away. */
gboolean
muster_patch_is_beside (const MusterPatch *self, MusterSpot from, MusterSpot to, double gap);
/* The share of the way from @from to @to at which it is first met, or -1 if it is not. */
double muster_patch_find_entry (const MusterPatch *self, MusterSpot from, MusterSpot to);

/* From edge to edge, to the nearest foot: 0 if they overlap. */
int muster_patch_get_gap (const MusterPatch *self, const MusterPatch *other);
/* Whether the gap is at most @gap. It is quick for patches that are far apart. */
gboolean muster_patch_is_within (const MusterPatch *self, const MusterPatch *other, int gap);
