/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-drawing-private.h"

#include <math.h>

/* The ground, in the manner of an engraved map: each terrain has a wash and a sign of its own. */

#define GRID_FEET 100
#define FINEST_GRID 12.0
#define INK_ROOF 0xa5573a
#define INK_FIRE 0xff7800

/* Adds to the path a sign that is about two units across. */
typedef void (*SignFunc) (cairo_t *cr, double x, double y, double unit);

static void
trace_tree (cairo_t *cr, double x, double y, double unit)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, unit, G_PI_2, G_PI_2 + 2 * G_PI);
  cairo_rel_line_to (cr, 0, 0.8 * unit);
  cairo_rel_line_to (cr, unit, 0);
}

static void
trace_tuft (cairo_t *cr, double x, double y, double unit)
{
  cairo_move_to (cr, x - 1.5 * unit, y);
  cairo_rel_line_to (cr, 3 * unit, 0);
  for (int blade = -1; blade <= 1; blade++) {
    cairo_move_to (cr, x + blade * unit / 3, y);
    cairo_rel_line_to (cr, blade * unit / 2, -1.2 * unit);
  }
}

static void
trace_stone (cairo_t *cr, double x, double y, double unit)
{
  cairo_move_to (cr, x - unit, y);
  cairo_rel_line_to (cr, 0.5 * unit, -unit);
  cairo_rel_line_to (cr, unit, 0.2 * unit);
  cairo_rel_line_to (cr, 0.5 * unit, 0.8 * unit);
  cairo_close_path (cr);
}

static void
trace_cross (cairo_t *cr, double x, double y, double unit)
{
  cairo_move_to (cr, x, y - 0.7 * unit);
  cairo_rel_line_to (cr, 0, 1.6 * unit);
  cairo_move_to (cr, x - unit / 2, y - 0.2 * unit);
  cairo_rel_line_to (cr, unit, 0);
}

static void
trace_ripple (cairo_t *cr, double x, double y, double unit)
{
  cairo_move_to (cr, x - unit, y);
  cairo_rel_curve_to (cr, unit, -unit, unit, unit, 2 * unit, 0);
}

typedef struct {
  guint32 ink;
  double wash;
  SignFunc trace;
  double spacing; /* in units */
} Look;

static Look
get_look (MusterTerrain terrain)
{
  /* clang-format off */
  static const Look looks[MUSTER_N_TERRAINS] = {
    [MUSTER_TERRAIN_LIGHT_FOREST] = { 0x5f9444, 0.22, trace_tree, 5.5 },
    [MUSTER_TERRAIN_HEAVY_FOREST] = { 0x3c7d3f, 0.36, trace_tree, 3.4 },
    [MUSTER_TERRAIN_HIGH_GROUND] = { 0xb0863c, 0.2 },
    [MUSTER_TERRAIN_ROCKS] = { 0x8a8478, 0.18, trace_stone, 5 },
    [MUSTER_TERRAIN_SWAMP] = { 0x3f8f8a, 0.2, trace_tuft, 5.5 },
    [MUSTER_TERRAIN_RUBBLE] = { 0x8a7468, 0.28, trace_stone, 3 },
    [MUSTER_TERRAIN_DEAD_HORSE] = { 0xa8887c, 0.1, trace_cross, 7 },
    [MUSTER_TERRAIN_DEAD_FOOT] = { 0xa8887c, 0.25, trace_cross, 2.5 },
    [MUSTER_TERRAIN_MUD] = { 0x94693a, 0.24, trace_ripple, 4.5 },
  };
  /* clang-format on */

  return looks[terrain].ink ? looks[terrain] : (Look){ MUSTER_INK_SMOKE, 0.3, trace_ripple, 7 };
}

static void
trace_area (const MusterCombatArea *area, const MusterCombatView *view, cairo_t *cr)
{
  muster_combat_enter_patch (view, &area->patch, cr);
  cairo_scale (cr, area->patch.width * view->scale / 2, area->patch.depth * view->scale / 2);
  if (area->is_round)
    cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  else
    cairo_rectangle (cr, -1, -1, 2, 2);
  cairo_restore (cr);
}

/* Scatters signs over what can be seen of the clip. They keep their places as the view pans. */
static void
strew (const Look *look, const MusterCombatView *view, cairo_t *cr)
{
  double unit = view->text_size / 4, step = look->spacing * unit;
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  left = fmax (left, 0) - view->x;
  top = fmax (top, 0) - view->y;
  right = fmin (right, view->width) - view->x;
  bottom = fmin (bottom, view->height) - view->y;

  for (int row = (int) (top / step) - 1; row * step < bottom; row++)
    for (int column = (int) (left / step) - 1; column * step < right; column++)
      look->trace (
        cr, view->x + step * (column + (row & 1) / 2.0 + muster_combat_get_whim (row, column) / 2),
        view->y + step * (row + muster_combat_get_whim (column, ~row) / 2), unit);
}

/* Strokes that run down the slope, all round the edge. */
static void
hachure (const MusterCombatArea *area, const MusterCombatView *view, cairo_t *cr)
{
  static const double bands[][3] = { { 2.2, 0.7, 5.6 }, { 1.2, 0.7, 2.1 } }; /* length, dash, gap */

  for (gsize i = 0; i < G_N_ELEMENTS (bands); i++) {
    trace_area (area, view, cr);
    cairo_set_line_width (cr, bands[i][0] * view->text_size);
    cairo_set_dash (cr, &bands[i][1], 2, 0);
    cairo_stroke (cr);
  }
}

static void
draw_area (const MusterCombatArea *area, const MusterCombatView *view, cairo_t *cr)
{
  Look look = get_look (area->terrain);

  cairo_save (cr);
  trace_area (area, view, cr);
  muster_combat_set_ink (cr, look.ink, look.wash);
  cairo_fill_preserve (cr);
  cairo_stroke_preserve (cr);
  cairo_clip (cr);

  muster_combat_set_ink (cr, look.ink, 0.75);
  if (look.trace != NULL)
    strew (&look, view, cr);
  else
    hachure (area, view, cr);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_structure (const MusterBattle *battle,
                const MusterCombatStructure *structure,
                const MusterCombatView *view,
                cairo_t *cr)
{
  static const double dash = 2;
  gboolean stands = muster_combat_get_strength (battle, structure) > 0;
  double x = fmax (structure->patch.width * view->scale, view->text_size / 3) / 2;
  double y = fmax (structure->patch.depth * view->scale, view->text_size / 4) / 2;
  gboolean is_wall = structure->patch.width >= 4 * structure->patch.depth ||
                     muster_combat_get_tables (battle)->structures[structure->kind].section > 0;

  if (structure->is_burning) {
    for (int glow = 1; glow <= 3; glow++) {
      muster_combat_trace_patch (view, &structure->patch, glow * view->text_size / 3 / view->scale,
                                 cr);
      muster_combat_set_ink (cr, INK_FIRE, 0.35);
      cairo_fill (cr);
    }
  }

  muster_combat_enter_patch (view, &structure->patch, cr);
  cairo_rectangle (cr, -x, -y, 2 * x, 2 * y);
  muster_combat_set_ink (cr, is_wall ? muster_combat_get_ink (view) : INK_ROOF,
                         stands ? 0.7 : 0.15);
  cairo_fill_preserve (cr);

  /* A hipped roof. */
  for (int end = -1; end <= 1 && stands && !is_wall; end += 2) {
    cairo_move_to (cr, end * x, -y);
    cairo_line_to (cr, end * fmax (x - y, 0), 0);
    cairo_line_to (cr, 0, 0);
    cairo_move_to (cr, end * x, y);
    cairo_line_to (cr, end * fmax (x - y, 0), 0);
  }
  muster_combat_set_ink (cr, muster_combat_get_ink (view), 0.7);
  cairo_set_dash (cr, &dash, !stands, 0);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_grid (const MusterCombatField *field, const MusterCombatView *view, cairo_t *cr)
{
  int feet = GRID_FEET * view->scale >= FINEST_GRID ? GRID_FEET : 10 * GRID_FEET;

  for (int x = feet; x < field->width; x += feet) {
    cairo_move_to (cr, view->x + x * view->scale, view->y);
    cairo_rel_line_to (cr, 0, field->depth * view->scale);
  }
  for (int y = feet; y < field->depth; y += feet) {
    cairo_move_to (cr, view->x, view->y + y * view->scale);
    cairo_rel_line_to (cr, field->width * view->scale, 0);
  }
  muster_combat_set_ink (cr, muster_combat_get_ink (view), 0.07);
  cairo_stroke (cr);
}

void
muster_combat_draw_scenery (const MusterBattle *battle, const MusterCombatView *view, cairo_t *cr)
{
  const MusterCombatField *field = muster_combat_get_field (battle);

  cairo_save (cr);
  cairo_rectangle (cr, view->x, view->y, field->width * view->scale, field->depth * view->scale);
  muster_combat_set_ink (cr, muster_combat_get_paper (view), 1);
  cairo_fill_preserve (cr);
  muster_combat_set_ink (cr, muster_combat_get_ink (view), 0.5);
  cairo_stroke_preserve (cr);
  cairo_clip (cr);

  draw_grid (field, view, cr);
  MUSTER_FOR_EACH_COMBAT_AREA (area, battle)
    draw_area (area, view, cr);
  MUSTER_FOR_EACH_COMBAT_STRUCTURE (structure, battle)
    draw_structure (battle, structure, view, cr);
  cairo_restore (cr);
}
