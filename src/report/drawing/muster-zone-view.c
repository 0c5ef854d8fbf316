/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-zone-view.h"

#include <glib/gi18n-lib.h>

#include "muster-terms.h"

#define LEAST_WIDTH 520.0
#define LEAST_HEIGHT 380.0
#define MAX_SCALE 1.25
#define PAPER_SCALE 0.75

/* At a scale of 1. */
#define GAP 2.5
#define BANNER 16.0
#define STRIP 31.0
#define CAPTION 12.0
#define SHORT_COUNTER 16.0
#define TALLEST_COUNTER 31.0
#define NARROW_COUNTER 80.0 /* it shows the start of a name */
#define FAIR_COUNTER 120.0  /* a name */
#define FULL_COUNTER 135.0  /* a long name */
#define WIDE_COUNTER 165.0  /* a name, and its details on the same line */

/* From the enemy back. */
enum {
  FRONT,
  SUPPORT,
  REAR,
  N_ROWS
};

static const MusterBox rear_boxes[MUSTER_N_ZONES] = { MUSTER_BOX_RESERVE_2, MUSTER_BOX_RESERVE_1,
                                                      MUSTER_BOX_RALLY };

static int
get_row (MusterBox box)
{
  return muster_box_is_front (box) ? FRONT : muster_box_is_support (box) ? SUPPORT : REAR;
}

/* From @start to @end of the width, with a gap between neighbours. */
static cairo_rectangle_t
span (const MusterZoneView *self, double start, double end, double top, double height)
{
  double gap = GAP * self->scale;
  double whole = self->width + gap;

  return (cairo_rectangle_t){ start * whole, top, (end - start) * whole - gap, height };
}

/* The zones are equal, and the boxes of the rear as wide as they are full. */
static void
share_width (MusterZoneView *self, MusterSide side, const int *n_units)
{
  double shares[MUSTER_N_ZONES], total = 0, start = 0;

  for (MusterBox box = 0; box < MUSTER_N_BOXES; box++) {
    if (get_row (box) != REAR) {
      double zone = muster_box_get_zone (box);

      self->boxes[side][box] =
        span (self, zone / MUSTER_N_ZONES, (zone + 1) / MUSTER_N_ZONES, 0, 0);
    }
  }

  for (int i = 0; i < MUSTER_N_ZONES; i++) {
    shares[i] = n_units[rear_boxes[i]] > 0 ? MIN (n_units[rear_boxes[i]], 6) + 1.5 : 1.5;
    total += shares[i];
  }
  for (int i = 0; i < MUSTER_N_ZONES; i++) {
    self->boxes[side][rear_boxes[i]] =
      span (self, start / total, (start + shares[i]) / total, 0, 0);
    start += shares[i];
  }
}

/* The depth that @n counters would like in a box of @width, both at a scale of 1. */
static double
get_need (double width, int n)
{
  int columns = MAX ((int) (width / (n > 6 ? NARROW_COUNTER : FAIR_COUNTER)), 1);
  int rows = (n + columns - 1) / columns;

  return CAPTION + MAX (rows, 0.3) * (SHORT_COUNTER + GAP) + GAP;
}

static void
share_depth (MusterZoneView *self, int n_units[MUSTER_N_SIDES][MUSTER_N_BOXES])
{
  double gap = GAP * self->scale, total = 0, needs[MUSTER_N_SIDES][N_ROWS] = { { 0 } };
  double room = self->height - (2 * BANNER + STRIP) * self->scale - 2 * (N_ROWS - 1) * gap;

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++) {
    for (MusterBox box = 0; box < MUSTER_N_BOXES; box++) {
      int row = get_row (box);
      double need = get_need (self->boxes[side][box].width / self->scale,
                              MAX (n_units[side][box], row == FRONT));

      needs[side][row] = MAX (needs[side][row], need);
    }
    total += needs[side][FRONT] + needs[side][SUPPORT] + needs[side][REAR];
  }

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++) {
    for (MusterBox box = 0; box < MUSTER_N_BOXES; box++) {
      cairo_rectangle_t *area = &self->boxes[side][box];
      double from_edge = BANNER * self->scale;

      for (int row = REAR; row > get_row (box); row--)
        from_edge += MAX (room, 0) * needs[side][row] / total + gap;
      area->height = MAX (room, 0) * needs[side][get_row (box)] / total;
      area->y = side == MUSTER_SIDE_DEFENDER ? from_edge : self->height - from_edge - area->height;
    }
  }
}

MusterZoneView
muster_zone_view_fit (const MusterBattle *battle,
                      double width,
                      double height,
                      const char *font_family)
{
  MusterZoneView self = { width, height, .font_family = font_family };
  double fit = MIN (width / LEAST_WIDTH, height / LEAST_HEIGHT);
  int n_units[MUSTER_N_SIDES][MUSTER_N_BOXES] = { { 0 } };

  self.scale = font_family ? CLAMP (fit, 1, MAX_SCALE) : PAPER_SCALE;
  for (int i = 0; battle != NULL && i < muster_zone_get_n_units (battle); i++) {
    const MusterZoneUnit *unit = muster_zone_get_unit (battle, i);

    if (unit->box != MUSTER_BOX_GONE)
      n_units[unit->side][unit->box]++;
  }

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    share_width (&self, side, n_units[side]);
  share_depth (&self, n_units);

  return self;
}

cairo_rectangle_t
muster_zone_view_get_zone_area (const MusterZoneView *self, MusterBox zone)
{
  cairo_rectangle_t area = self->boxes[MUSTER_SIDE_DEFENDER][zone];

  return (cairo_rectangle_t){ area.x, area.y + area.height, area.width, STRIP * self->scale };
}

cairo_rectangle_t
muster_zone_view_get_banner_area (const MusterZoneView *self, MusterSide side)
{
  double height = BANNER * self->scale;

  return span (self, 0, 1, side == MUSTER_SIDE_ATTACKER ? self->height - height : 0, height);
}

cairo_rectangle_t
muster_zone_view_get_box_area (const MusterZoneView *self, MusterSide side, MusterBox box)
{
  return self->boxes[side][box];
}

/* The number of columns in which @n counters read best. */
static int
choose_columns (double width, double height, int n)
{
  double best_fit = 0;
  int best = 1;

  for (int columns = 1; columns <= n; columns++) {
    int rows = (n + columns - 1) / columns;
    double each = height / rows - GAP, tallness = CLAMP (each / SHORT_COUNTER, 0, 1);
    double fit =
      tallness * tallness * tallness *
      MIN (width / columns / (each >= MUSTER_TALL_COUNTER ? FAIR_COUNTER : WIDE_COUNTER), 1);

    if (fit >= best_fit) {
      best_fit = fit;
      best = columns;
    }
  }

  return best;
}

cairo_rectangle_t
muster_zone_view_get_unit_area (const MusterZoneView *self,
                                const MusterBattle *battle,
                                const MusterZoneUnit *unit)
{
  double scale = self->scale, gap = GAP * scale, room_across, room_down, width, height, left, depth;
  int n = 1, place = 0, columns, rows, row;
  cairo_rectangle_t box;

  if (unit->box == MUSTER_BOX_GONE)
    return (cairo_rectangle_t){ 0 };

  MUSTER_FOR_EACH_ZONE_UNIT (other, battle) {
    if (other != unit && other->side == unit->side && other->box == unit->box) {
      n++;
      place += other < unit;
    }
  }

  /* In a crowd, the counters may cover the caption. */
  box = self->boxes[unit->side][unit->box];
  room_across = box.width - gap;
  room_down = box.height - gap -
              (box.height < get_need (box.width / scale, n) * scale * 0.9 ? 0 : CAPTION * scale);
  columns = choose_columns (room_across / scale, room_down / scale, n);
  rows = (n + columns - 1) / columns;
  row = place / columns;
  height = MIN (room_down / rows, TALLEST_COUNTER * scale + gap);
  width = MIN (room_across / columns,
               (height - gap >= MUSTER_TALL_COUNTER * scale ? FULL_COUNTER : WIDE_COUNTER) * scale +
                 2 * gap);

  /* Each row is centred, and the first stands nearest the enemy. */
  left = box.x + gap + (room_across - width * MIN (columns, n - row * columns)) / 2;
  depth = gap + row * height;

  return (cairo_rectangle_t){ left + (place % columns) * width,
                              unit->side == MUSTER_SIDE_ATTACKER
                                ? box.y + depth
                                : box.y + box.height - depth - height + gap,
                              width - gap, height - gap };
}

static gboolean
contains (cairo_rectangle_t area, double x, double y)
{
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

gboolean
muster_zone_view_pick_box (const MusterZoneView *self,
                           double x,
                           double y,
                           MusterSide *side,
                           MusterBox *box)
{
  for (*side = 0; *side < MUSTER_N_SIDES; ++*side)
    for (*box = 0; *box < MUSTER_N_BOXES; ++*box)
      if (contains (muster_zone_view_get_box_area (self, *side, *box), x, y))
        return TRUE;

  return FALSE;
}

gboolean
muster_zone_view_pick_zone (const MusterZoneView *self, double x, double y, MusterBox *zone)
{
  for (*zone = 0; *zone < MUSTER_N_ZONES; ++*zone)
    if (contains (muster_zone_view_get_zone_area (self, *zone), x, y))
      return TRUE;

  return FALSE;
}

static void
describe_box (const MusterBattle *battle, MusterSide side, MusterBox box, GString *text)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *list = NULL;

  MUSTER_FOR_EACH_ZONE_UNIT (unit, battle) {
    if (unit->side == side && unit->box == box)
      g_ptr_array_add (names, (gpointer) unit->name);
  }

  if (names->len == 0)
    return;

  list = muster_text_join ((const char *const *) names->pdata);
  if (text->len > 0)
    g_string_append_c (text, '\n');
  /* Translators: a side, one of its boxes, and the units in it. */
  g_string_append_printf (text, C_ ("box", "%1$s, %2$s: %3$s"), battle->head.side_names[side],
                          muster_term_get_label (muster_box_terms[box]), list);
}

char *
muster_zone_view_dup_text (const MusterBattle *battle)
{
  GString *text = g_string_new (NULL);

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    for (MusterBox box = 0; box <= MUSTER_BOX_GONE; box++)
      describe_box (battle, side, box, text);

  return g_string_free (text, FALSE);
}
