/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-drawing-private.h"

#include <math.h>

/* The units on the map. Each is drawn about its middle, with its front upward, and reaches @half
 * to either side and to front and rear. */

#define N_PUFFS 7
#define MOST_FILES 60

MusterSpot
muster_combat_measure_unit (const MusterBattle *battle,
                            const MusterCombatUnit *unit,
                            const MusterCombatView *view)
{
  MusterPatch patch = muster_combat_get_footprint (battle, unit);
  gboolean is_thin = MAX (patch.width, patch.depth) > 2 * MIN (patch.width, patch.depth);
  double least = view->text_size * (is_thin ? 0.7 : 1.15);

  return (MusterSpot){ fmax (patch.width * view->scale, least) / 2,
                       fmax (patch.depth * view->scale, least) / 2 };
}

MusterPatch
muster_combat_get_counter (const MusterBattle *battle, int target, const MusterCombatView *view)
{
  const MusterCombatUnit *unit = muster_combat_lookup_unit (battle, target);
  MusterPatch patch = muster_combat_get_target_patch (battle, target);

  if (unit != NULL) {
    MusterSpot half = muster_combat_measure_unit (battle, unit, view);

    patch.width = (int) lround (2 * half.x / view->scale);
    patch.depth = (int) lround (2 * half.y / view->scale);
  }

  return patch;
}

static void
draw_smoke (const MusterCombatView *view, MusterSpot half, int seed, cairo_t *cr)
{
  for (int n = 0; n < N_PUFFS; n++) {
    double radius =
      fmax (half.x / 3, view->text_size / 2) * (0.6 + muster_combat_get_whim (seed, n) / 2);

    cairo_arc (cr, half.x * (2.0 * n / (N_PUFFS - 1) - 1),
               -half.y - radius * muster_combat_get_whim (n, ~seed), radius, 0, 2 * G_PI);
    muster_combat_set_ink (cr, MUSTER_INK_SMOKE, 0.3);
    cairo_fill (cr);
  }
}

/* The map symbols: a cross for foot, and a slash for horse. */
static void
draw_symbol (MusterBranch branch, MusterSpot half, cairo_t *cr)
{
  double x = fmin (half.x, 2 * half.y), y = fmin (half.y, 2 * half.x);

  cairo_move_to (cr, -x, y);
  cairo_line_to (cr, x, -y);
  if (branch == MUSTER_BRANCH_FOOT) {
    cairo_move_to (cr, -x, -y);
    cairo_line_to (cr, x, y);
  }
  cairo_stroke (cr);
}

/* Each gun from above: a barrel between two wheels. Hauled guns point to the rear. */
static void
draw_guns (int n_guns, gboolean is_hauled, MusterSpot half, double least, cairo_t *cr)
{
  int n_shown = CLAMP ((int) (2 * half.x / least), 1, MAX (n_guns, 1));
  double size = half.x / n_shown;

  for (int n = 0; n < n_shown; n++) {
    double x = size * (2 * n + 1) - half.x, y = is_hauled ? 0 : size - half.y;

    cairo_rectangle (cr, x - 0.16 * size, y - (is_hauled ? 0.4 : 0.9) * size, 0.32 * size,
                     1.4 * size);
    cairo_rectangle (cr, x - 0.65 * size, y - 0.3 * size, 0.22 * size, size);
    cairo_rectangle (cr, x + 0.43 * size, y - 0.3 * size, 0.22 * size, size);
    cairo_rectangle (cr, x - 0.5 * size, y + 0.1 * size, size, 0.18 * size);

    /* Limbers and wagons fill the ground behind a battery. */
    for (int rank = 1; n_shown > 2 && !is_hauled && rank <= 2; rank++)
      cairo_rectangle (cr, x - 0.25 * size, half.y * (rank * 0.7 - 0.85), 0.5 * size, 0.8 * size);
  }
  cairo_fill (cr);
}

/* Men in open order are dots, and riders are strokes. */
static void
draw_swarm (MusterBranch branch, MusterSpot half, double least, cairo_t *cr)
{
  int n_files = CLAMP ((int) (2 * half.x / least), 2, MOST_FILES);
  int n_ranks = CLAMP ((int) (2 * half.y / least), 2, MOST_FILES);

  for (int file = 0; file < n_files; file++) {
    for (int rank = 0; rank < n_ranks; rank++) {
      cairo_move_to (
        cr, half.x * ((2 * file + 0.6 + muster_combat_get_whim (file, rank) * 0.8) / n_files - 1),
        half.y * ((2 * rank + 0.6 + muster_combat_get_whim (rank, ~file) * 0.8) / n_ranks - 1));
      cairo_rel_line_to (cr, 0, branch == MUSTER_BRANCH_HORSE ? -least / 3 : 0);
    }
  }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, least * 0.4);
  cairo_stroke (cr);
}

static void
trace_body (MusterFormation formation, MusterSpot half, cairo_t *cr)
{
  if (formation != MUSTER_FORMATION_WEDGE) {
    cairo_rectangle (cr, -half.x, -half.y, 2 * half.x, 2 * half.y);
    return;
  }

  cairo_move_to (cr, 0, -half.y);
  cairo_line_to (cr, half.x, half.y);
  cairo_line_to (cr, -half.x, half.y);
  cairo_close_path (cr);
}

/* A point marks the front, and set bayonets bristle along it. */
static void
draw_front (const MusterCombatUnit *unit, MusterSpot half, double size, cairo_t *cr)
{
  int n_blades = unit->has_set_bayonets ? (int) (2 * half.x / size) + 2 : 0;

  cairo_move_to (cr, -size * 0.8, -half.y);
  cairo_rel_line_to (cr, size * 0.8, -size * 1.1);
  cairo_rel_line_to (cr, size * 0.8, size * 1.1);
  cairo_fill (cr);

  for (int n = 0; n < n_blades; n++) {
    cairo_move_to (cr, half.x * (2.0 * n / (n_blades - 1) - 1), -half.y);
    cairo_rel_line_to (cr, 0, -1.5 * size);
  }
  cairo_stroke (cr);
}

static void
draw_unit (const MusterBattle *battle,
           const MusterCombatUnit *unit,
           const MusterCombatView *view,
           cairo_t *cr)
{
  static const double dash = 2;
  MusterSpot half = muster_combat_measure_unit (battle, unit, view);
  MusterBranch branch = muster_combat_unit_get_branch (unit);
  guint32 ink = muster_combat_get_side_ink (view, unit->side);
  gboolean is_fighting = muster_combat_unit_is_fighting (unit);
  gboolean is_open = unit->formation == MUSTER_FORMATION_SKIRMISH;

  if (unit->has_smoke)
    draw_smoke (view, half, muster_combat_get_index (battle, unit), cr);

  /* A rim of bare paper parts it from the ground, and from any unit that it overlaps. */
  trace_body (unit->formation, half, cr);
  cairo_save (cr);
  muster_combat_set_ink (cr, muster_combat_get_paper (view), 0.85);
  cairo_set_line_width (cr, view->text_size / 4);
  cairo_stroke_preserve (cr);
  cairo_fill_preserve (cr);
  cairo_restore (cr);

  muster_combat_set_ink (cr, ink,
                         !is_fighting                              ? 0
                         : is_open || branch == MUSTER_BRANCH_GUNS ? 0.15
                                                                   : 1);
  cairo_fill_preserve (cr);
  muster_combat_set_ink (cr, ink, is_fighting ? 1 : 0.55);
  cairo_set_dash (cr, &dash, is_open || !is_fighting, 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
  draw_front (unit, half, view->text_size / 3.5, cr);

  if (branch == MUSTER_BRANCH_GUNS) {
    draw_guns (muster_combat_get_guns (battle, unit), unit->formation == MUSTER_FORMATION_HAULED,
               half, view->text_size * 0.7, cr);
  } else if (is_open) {
    draw_swarm (branch, half, view->text_size / 2.2, cr);
  } else {
    muster_combat_set_ink (cr, muster_combat_get_paper (view), 1);
    if (unit->formation == MUSTER_FORMATION_SQUARE) {
      cairo_rectangle (cr, -half.x / 2, -half.y / 2, half.x, half.y);
      cairo_fill (cr);
    } else {
      draw_symbol (branch, half, cr);
    }
  }
}

void
muster_combat_draw_troops (const MusterBattle *battle, const MusterCombatView *view, cairo_t *cr)
{
  MUSTER_FOR_EACH_COMBAT_UNIT (unit, battle) {
    MusterPatch patch = muster_combat_get_footprint (battle, unit);

    if (!muster_combat_unit_is_on_field (unit))
      continue;

    muster_combat_enter_patch (view, &patch, cr);
    draw_unit (battle, unit, view, cr);
    cairo_restore (cr);
  }
}
