/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-patch.h"

#include <math.h>

#define DEGREE (G_PI / 180)

/* A patch with its sine and cosine worked out. Its own x runs to its right, and y to its rear. */
typedef struct {
  MusterSpot centre;
  double cosine;
  double sine;
  double half_width;
  double half_depth;
} Frame;

static double
get_square_distance (MusterSpot self, MusterSpot other)
{
  return (other.x - self.x) * (other.x - self.x) + (other.y - self.y) * (other.y - self.y);
}

double
muster_spot_get_distance (MusterSpot self, MusterSpot other)
{
  return sqrt (get_square_distance (self, other));
}

int
muster_spot_get_bearing (MusterSpot self, MusterSpot other)
{
  return muster_facing_normalize (
    (int) lround (atan2 (other.x - self.x, self.y - other.y) / DEGREE));
}

MusterSpot
muster_spot_blend (MusterSpot self, MusterSpot other, double share)
{
  return (MusterSpot){ self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share };
}

MusterSpot
muster_spot_step (MusterSpot self, int bearing, double distance)
{
  return (MusterSpot){ self.x + distance * sin (bearing * DEGREE),
                       self.y - distance * cos (bearing * DEGREE) };
}

int
muster_facing_normalize (int degrees)
{
  return (degrees % 360 + 360) % 360;
}

int
muster_facing_get_turn (int from, int to)
{
  return muster_facing_normalize (to - from + 180) - 180;
}

static Frame
get_frame (const MusterPatch *patch)
{
  return (Frame){ MUSTER_SPOT_OF (patch), cos (patch->facing * DEGREE),
                  sin (patch->facing * DEGREE), patch->width / 2.0, patch->depth / 2.0 };
}

static MusterSpot
to_frame (const Frame *self, MusterSpot spot)
{
  double x = spot.x - self->centre.x, y = spot.y - self->centre.y;

  return (MusterSpot){ x * self->cosine + y * self->sine, y * self->cosine - x * self->sine };
}

static MusterSpot
from_frame (const Frame *self, MusterSpot spot)
{
  return (MusterSpot){ self->centre.x + spot.x * self->cosine - spot.y * self->sine,
                       self->centre.y + spot.x * self->sine + spot.y * self->cosine };
}

static MusterSpot
clamp_to_frame (const Frame *self, MusterSpot spot)
{
  return (MusterSpot){ CLAMP (spot.x, -self->half_width, self->half_width),
                       CLAMP (spot.y, -self->half_depth, self->half_depth) };
}

static MusterSpot
get_corner (const Frame *self, int n)
{
  return from_frame (self, (MusterSpot){ n == 1 || n == 2 ? self->half_width : -self->half_width,
                                         n >= 2 ? self->half_depth : -self->half_depth });
}

double
muster_patch_get_radius (const MusterPatch *self)
{
  return muster_spot_get_distance ((MusterSpot){ 0 }, (MusterSpot){ self->width, self->depth }) / 2;
}

double
muster_patch_get_extent (const MusterPatch *self, int bearing)
{
  double turn = (bearing - self->facing) * DEGREE;

  return 0.5 / fmax (fabs (sin (turn)) / self->width, fabs (cos (turn)) / self->depth);
}

MusterSpot
muster_patch_get_corner (const MusterPatch *self, int n)
{
  Frame frame = get_frame (self);

  return get_corner (&frame, n);
}

MusterPatch
muster_patch_grow (const MusterPatch *self, int margin)
{
  return (MusterPatch){ self->x, self->y, self->facing, self->width + 2 * margin,
                        self->depth + 2 * margin };
}

MusterSpot
muster_patch_get_nearest (const MusterPatch *self, MusterSpot spot)
{
  Frame frame = get_frame (self);

  return from_frame (&frame, clamp_to_frame (&frame, to_frame (&frame, spot)));
}

/* Where @spot is, with the edges at -1 and 1. */
static MusterSpot
measure (const MusterPatch *self, MusterSpot spot)
{
  Frame frame = get_frame (self);
  MusterSpot own = to_frame (&frame, spot);

  return (MusterSpot){ own.x / frame.half_width, own.y / frame.half_depth };
}

/* Twice its radius or more, with no root to take. */
static int
get_span (const MusterPatch *self)
{
  return self->width + self->depth;
}

/* A quick test that rules out most of a field. */
static gboolean
is_far (const MusterPatch *self, MusterSpot spot, int gap)
{
  int reach = get_span (self) / 2 + gap + 1;

  return fabs (spot.x - self->x) > reach || fabs (spot.y - self->y) > reach;
}

static gboolean
is_near (const MusterPatch *self, MusterSpot spot, double gap)
{
  return muster_spot_get_distance (MUSTER_SPOT_OF (self), spot) <=
         muster_patch_get_radius (self) + gap;
}

gboolean
muster_patch_contains (const MusterPatch *self, MusterSpot spot)
{
  if (is_far (self, spot, 0) || !is_near (self, spot, 0))
    return FALSE;

  spot = measure (self, spot);

  return fabs (spot.x) <= 1 && fabs (spot.y) <= 1;
}

gboolean
muster_patch_ellipse_contains (const MusterPatch *self, MusterSpot spot)
{
  return !is_far (self, spot, 0) && is_near (self, spot, 0) &&
         muster_spot_get_distance ((MusterSpot){ 0 }, measure (self, spot)) <= 1;
}

static MusterSpot
get_nearest_on_line (MusterSpot from, MusterSpot to, MusterSpot spot)
{
  double square = get_square_distance (from, to);
  double along = (spot.x - from.x) * (to.x - from.x) + (spot.y - from.y) * (to.y - from.y);

  return square > 0 ? muster_spot_blend (from, to, CLAMP (along / square, 0, 1)) : from;
}

gboolean
muster_patch_is_beside (const MusterPatch *self, MusterSpot from, MusterSpot to, double gap)
{
  return is_near (self, get_nearest_on_line (from, to, MUSTER_SPOT_OF (self)), gap);
}

/* Narrows a stretch of the way from @a to @b to where it lies between -1 and 1. */
static void
clip (double a, double b, double *enters, double *leaves)
{
  if (a != b) {
    *enters = fmax (*enters, fmin ((-1 - a) / (b - a), (1 - a) / (b - a)));
    *leaves = fmin (*leaves, fmax ((-1 - a) / (b - a), (1 - a) / (b - a)));
  } else if (fabs (a) > 1) {
    *leaves = -1;
  }
}

double
muster_patch_find_entry (const MusterPatch *self, MusterSpot from, MusterSpot to)
{
  double enters = 0, leaves = 1;

  if (!muster_patch_is_beside (self, from, to, 0))
    return -1;

  from = measure (self, from);
  to = measure (self, to);
  clip (from.x, to.x, &enters, &leaves);
  clip (from.y, to.y, &enters, &leaves);

  return enters <= leaves ? enters : -1;
}

gboolean
muster_patch_is_crossed (const MusterPatch *self, MusterSpot from, MusterSpot to)
{
  return muster_patch_find_entry (self, from, to) >= 0;
}

gboolean
muster_patch_ellipse_is_crossed (const MusterPatch *self, MusterSpot from, MusterSpot to)
{
  MusterSpot centre = { 0 };

  return muster_patch_is_beside (self, from, to, 0) &&
         get_square_distance (
           centre, get_nearest_on_line (measure (self, from), measure (self, to), centre)) <= 1;
}

/* Lowers @square_gap to the squared distance of @other's nearest corner. Returns whether one side
 * of @self has all those corners beyond it. */
static gboolean
measure_corners (const Frame *self, const Frame *other, double *square_gap)
{
  gboolean left = TRUE, right = TRUE, front = TRUE, rear = TRUE;

  for (int n = 0; n < 4; n++) {
    MusterSpot corner = to_frame (self, get_corner (other, n));
    double square = get_square_distance (corner, clamp_to_frame (self, corner));

    *square_gap = MIN (*square_gap, square);
    left &= corner.x < -self->half_width;
    right &= corner.x > self->half_width;
    front &= corner.y < -self->half_depth;
    rear &= corner.y > self->half_depth;
  }

  return left || right || front || rear;
}

int
muster_patch_get_gap (const MusterPatch *self, const MusterPatch *other)
{
  Frame a = get_frame (self), b = get_frame (other);
  double square_gap = G_MAXDOUBLE;
  gboolean is_clear_of_a = measure_corners (&a, &b, &square_gap);
  gboolean is_clear_of_b = measure_corners (&b, &a, &square_gap);

  return is_clear_of_a || is_clear_of_b ? (int) lround (sqrt (square_gap)) : 0;
}

gboolean
muster_patch_is_within (const MusterPatch *self, const MusterPatch *other, int gap)
{
  return !is_far (self, MUSTER_SPOT_OF (other), get_span (other) / 2 + gap + 2) &&
         is_near (self, MUSTER_SPOT_OF (other), muster_patch_get_radius (other) + gap + 1) &&
         muster_patch_get_gap (self, other) <= gap;
}
