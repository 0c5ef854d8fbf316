/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-zone-view.h"

#include <glib/gi18n-lib.h>

#include "muster-terms.h"

#define PAPER_WIDTH 520.0
#define PAPER_HEIGHT 380.0
#define MAX_SCALE 1.6

#define GAP 3.0
#define BANNER 15.0
#define STRIP 30.0
#define CAPTION 9.0
#define COUNTER_WIDTH 84.0
#define COUNTER_HEIGHT 26.0

/* Of the depth that one side has, and of the width of its rearmost row. */
#define FRONT_SHARE 0.46
#define SUPPORT_SHARE 0.25
#define OUTER_SHARE 0.25

double
muster_zone_view_get_scale (const MusterZoneView *self)
{
  return MIN (MIN (self->width / PAPER_WIDTH, self->height / PAPER_HEIGHT), MAX_SCALE);
}

/* From @start to @end of the width, with a gap between neighbours. */
static cairo_rectangle_t
span (const MusterZoneView *self, double start, double end, double top, double height)
{
  double gap = GAP * muster_zone_view_get_scale (self);
  double whole = self->width + gap;

  return (cairo_rectangle_t){ start * whole, top, (end - start) * whole - gap, height };
}

static cairo_rectangle_t
span_zone (const MusterZoneView *self, MusterBox zone, double top, double height)
{
  return span (self, (double) zone / MUSTER_N_ZONES, (zone + 1.0) / MUSTER_N_ZONES, top, height);
}

cairo_rectangle_t
muster_zone_view_get_zone_area (const MusterZoneView *self, MusterBox zone)
{
  double height = STRIP * muster_zone_view_get_scale (self);

  return span_zone (self, zone, (self->height - height) / 2, height);
}

cairo_rectangle_t
muster_zone_view_get_banner_area (const MusterZoneView *self, MusterSide side)
{
  double height = BANNER * muster_zone_view_get_scale (self);

  return span (self, 0, 1, side == MUSTER_SIDE_ATTACKER ? self->height - height : 0, height);
}

static cairo_rectangle_t
get_attackers_box (const MusterZoneView *self, MusterBox box)
{
  double scale = muster_zone_view_get_scale (self);
  double gap = GAP * scale;
  double top = (self->height + STRIP * scale) / 2;
  double depth = self->height - BANNER * scale - top - 2 * gap;
  double front = depth * FRONT_SHARE, support = depth * SUPPORT_SHARE;
  double rear_top = top + front + support + 2 * gap, rear = depth - front - support;

  if (muster_box_is_front (box))
    return span_zone (self, box, top, front);
  if (muster_box_is_support (box))
    return span_zone (self, muster_box_get_zone (box), top + front + gap, support);
  if (box == MUSTER_BOX_RESERVE_1)
    return span (self, OUTER_SHARE, 1 - OUTER_SHARE, rear_top, rear);
  if (box == MUSTER_BOX_RESERVE_2)
    return span (self, 0, OUTER_SHARE, rear_top, rear);

  return span (self, 1 - OUTER_SHARE, 1, rear_top, rear);
}

cairo_rectangle_t
muster_zone_view_get_box_area (const MusterZoneView *self, MusterSide side, MusterBox box)
{
  cairo_rectangle_t area = get_attackers_box (self, box);

  if (side == MUSTER_SIDE_DEFENDER)
    area.y = self->height - area.y - area.height;

  return area;
}

/* The number of columns that leaves @n counters largest. */
static int
choose_columns (double width, double height, int n)
{
  double best_fit = 0;
  int best = 1;

  for (int columns = 1; columns <= n; columns++) {
    int rows = (n + columns - 1) / columns;
    double fit = MIN (width / columns / COUNTER_WIDTH, 1) * MIN (height / rows / COUNTER_HEIGHT, 1);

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
  double scale = muster_zone_view_get_scale (self);
  double gap = GAP * scale, width, height, left, depth;
  cairo_rectangle_t box = muster_zone_view_get_box_area (self, unit->side, unit->box);
  double room_across = box.width - gap, room_down = box.height - gap - CAPTION * scale;
  int n = 0, place = 0, columns, rows, row;

  MUSTER_FOR_EACH_ZONE_UNIT (other, battle) {
    if (other->side == unit->side && other->box == unit->box) {
      n++;
      place += other < unit;
    }
  }

  if (n == 0 || unit->box == MUSTER_BOX_GONE || scale <= 0)
    return (cairo_rectangle_t){ 0 };

  columns = choose_columns (room_across / scale, room_down / scale, n);
  rows = (n + columns - 1) / columns;
  row = place / columns;
  width = MIN (room_across / columns, COUNTER_WIDTH * scale * MAX_SCALE);
  height = MIN (room_down / rows, COUNTER_HEIGHT * scale + gap);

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
