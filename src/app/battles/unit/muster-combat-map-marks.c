/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-map-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "muster-combat-words.h"

/* In pixels. */
#define ARROW_HEAD 7.0
#define HANDLE_RADIUS 4.0
#define CURSOR_RADIUS 9.0
#define HALO 4.0
#define TAG_TEXT 12
#define TAG_OFFSET 30.0

#define INK_AWAITING 0xe5a50a
#define INK_FIRE 0xe66100

typedef struct {
  MusterCombatMap *map;
  const MusterBattle *battle;
  const MusterCombatView *view;
  cairo_t *cr;
} Pen;

/* Strokes the path: solid, or in dashes as long as @dash. */
static void
stroke (const Pen *self, guint32 ink, double alpha, double width, double dash)
{
  muster_combat_set_ink (self->cr, ink, alpha);
  cairo_set_line_width (self->cr, width);
  cairo_set_dash (self->cr, &dash, dash > 0, 0);
  cairo_stroke (self->cr);
}

static void
trace_line (const Pen *self, MusterSpot from, MusterSpot to)
{
  from = muster_combat_view_to_surface (self->view, from);
  to = muster_combat_view_to_surface (self->view, to);
  cairo_move_to (self->cr, from.x, from.y);
  cairo_line_to (self->cr, to.x, to.y);
}

static void
draw_arrow (const Pen *self, MusterSpot from, MusterSpot to, guint32 ink, double alpha, double dash)
{
  int back = muster_spot_get_bearing (to, from);

  if (muster_spot_get_distance (from, to) * self->view->scale < ARROW_HEAD)
    return;

  trace_line (self, from, to);
  stroke (self, ink, alpha, 1.5, dash);
  for (int barb = -25; barb <= 25; barb += 50)
    trace_line (self, to, muster_spot_step (to, back + barb, ARROW_HEAD / self->view->scale));
  stroke (self, ink, alpha, 1.5, 0);
}

/* A few words on a plate, about @spot. */
static void
draw_tag (const Pen *self, MusterSpot spot, const char *text, guint32 ink)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->map->canvas, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  MusterSpot point = muster_combat_view_to_surface (self->view, spot);
  int width, height;

  pango_attr_list_insert (attributes, pango_attr_size_new_absolute (TAG_TEXT * PANGO_SCALE));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_pixel_size (layout, &width, &height);
  point = (MusterSpot){ round (point.x - width / 2.0), round (point.y - height / 2.0) };

  cairo_rectangle (self->cr, point.x - 3.5, point.y - 0.5, width + 7, height + 1);
  muster_combat_set_ink (self->cr, muster_combat_get_paper (self->view), 0.95);
  cairo_fill_preserve (self->cr);
  stroke (self, ink, 0.7, 1, 0);

  muster_combat_set_ink (self->cr, muster_combat_get_ink (self->view), 1);
  cairo_move_to (self->cr, point.x, point.y);
  pango_cairo_show_layout (self->cr, layout);
  cairo_new_path (self->cr);
}

static MusterSpot
get_mark (const Pen *self, const MusterCombatUnit *unit, int target)
{
  MusterPatch patch = muster_combat_get_target_patch (self->battle, target);

  return muster_patch_get_nearest (&patch, MUSTER_SPOT_OF (unit));
}

/* Where a legal order to move, gallop, charge or assault is bound. */
static MusterSpot
get_goal (const Pen *self, const MusterBattleAction *order)
{
  if (order->verb == MUSTER_COMBAT_VERB_CHARGE || order->verb == MUSTER_COMBAT_VERB_ASSAULT)
    return get_mark (self, muster_combat_get_unit (self->battle, order->unit), order->values[0]);

  return (MusterSpot){ order->values[0], order->values[1] };
}

static void
draw_standing_order (const Pen *self, const MusterCombatUnit *unit)
{
  MusterBattleAction order = muster_combat_get_standing_order (self->battle, unit);
  guint32 ink = muster_combat_get_side_ink (self->view, unit->side);

  if (order.verb == MUSTER_COMBAT_VERB_ATTACK) {
    for (int i = 0; i < order.values[1]; i++)
      trace_line (self, MUSTER_SPOT_OF (unit), get_mark (self, unit, order.values[2 + i]));
    stroke (self, ink, 0.5, 1, 2);
  } else if (order.verb != MUSTER_COMBAT_VERB_HOLD) {
    draw_arrow (self, MUSTER_SPOT_OF (unit), get_goal (self, &order), ink, 0.55,
                order.verb == MUSTER_COMBAT_VERB_CHARGE ? 0 : 5);
  }
}

static void
draw_reach (const Pen *self, const MusterCombatUnit *unit)
{
  MusterPatch footprint = muster_combat_get_footprint (self->battle, unit);
  guint32 ink = muster_combat_get_side_ink (self->view, unit->side);

  for (int gallops = FALSE;
       gallops <= (muster_combat_unit_get_branch (unit) == MUSTER_BRANCH_HORSE); gallops++) {
    muster_combat_trace_patch (self->view, &footprint,
                               muster_combat_get_reach (self->battle, unit, gallops), self->cr);
    muster_combat_set_ink (self->cr, ink, gallops ? 0.06 : 0.12);
    cairo_fill_preserve (self->cr);
    stroke (self, ink, 0.6, 1, 0);
  }
}

static void
draw_range (const Pen *self, const MusterCombatUnit *unit, MusterAttack weapon)
{
  const MusterCombatTables *tables = muster_combat_get_tables (self->battle);
  MusterPatch footprint = muster_combat_get_footprint (self->battle, unit);
  MusterRange range = muster_combat_get_range (self->battle, unit, weapon);
  const int rings[] = { range.shortest, range.close < range.longest ? range.close : 0,
                        range.longest };

  for (int side = -1; side <= 1 && tables->weapons[weapon].is_ahead_only; side += 2)
    trace_line (
      self, MUSTER_SPOT_OF (unit),
      muster_spot_step (MUSTER_SPOT_OF (unit), unit->facing + side * tables->arc, range.longest));
  stroke (self, INK_FIRE, 0.7, 1, 6);

  for (gsize i = 0; i < G_N_ELEMENTS (rings); i++) {
    g_autofree char *text = g_strdup_printf (_ ("%d ft"), rings[i]);

    if (rings[i] == 0)
      continue;

    muster_combat_trace_patch (self->view, &footprint, rings[i], self->cr);
    stroke (self, INK_FIRE, 0.7, 1, 6);
    if (rings[i] * self->view->scale > 5 * TAG_TEXT)
      draw_tag (self,
                muster_spot_step (muster_spot_step (MUSTER_SPOT_OF (unit), unit->facing - 90,
                                                    footprint.width / 2.0),
                                  unit->facing - 60, rings[i]),
                text, INK_FIRE);
  }
}

static void
draw_volley (const Pen *self, const MusterCombatUnit *unit, const MusterVolley *volley)
{
  for (int i = 0; i < volley->n_targets; i++) {
    MusterPatch patch = muster_combat_get_counter (self->battle, volley->targets[i], self->view);
    MusterSpot mark = get_mark (self, unit, volley->targets[i]);
    MusterAim aim =
      muster_combat_aim (self->battle, unit, volley->weapon, volley->targets[i], volley->n_targets);
    g_autofree char *odds = muster_combat_dup_odds (&aim);
    double feet = muster_spot_get_distance (MUSTER_SPOT_OF (unit), mark);
    gboolean is_legal =
      muster_combat_judge_attack (self->battle, unit, volley->weapon, volley->targets[i], NULL);

    muster_combat_trace_patch (self->view, &patch, HALO / self->view->scale, self->cr);
    stroke (self, INK_FIRE, 1, 1.5, is_legal ? 0 : 2);
    if (!is_legal)
      continue;

    draw_arrow (self, MUSTER_SPOT_OF (unit), mark, INK_FIRE, 1, 0);
    if (feet * self->view->scale > 2 * TAG_OFFSET)
      draw_tag (self,
                muster_spot_step (mark, muster_spot_get_bearing (mark, MUSTER_SPOT_OF (unit)),
                                  TAG_OFFSET / self->view->scale),
                odds, INK_FIRE);
  }
}

/* The whole way, and where this round's part of it ends. */
static void
draw_march (const Pen *self, const MusterCombatUnit *unit, const MusterBattleAction *order)
{
  guint32 ink = muster_combat_get_side_ink (self->view, unit->side);
  MusterPatch end;

  if (!muster_battle_judge (self->battle, order, NULL))
    return;

  end = muster_combat_plan_march (self->battle, order).end;
  draw_arrow (self, MUSTER_SPOT_OF (unit), get_goal (self, order), ink, 1, 0);
  muster_combat_trace_patch (self->view, &end, 1 / self->view->scale, self->cr);
  muster_combat_set_ink (self->cr, ink, 0.4);
  cairo_fill_preserve (self->cr);
  stroke (self, ink, 1, 1, 3);
}

/* Its circle, and a ring round each unit in it. */
static void
draw_effect (const Pen *self, const MusterAreaEffect *effect)
{
  MusterSpot centre = muster_combat_view_to_surface (self->view, MUSTER_SPOT_OF (effect));

  cairo_arc (self->cr, centre.x, centre.y, effect->radius * self->view->scale, 0, 2 * G_PI);
  muster_combat_set_ink (self->cr, INK_FIRE, 0.25);
  cairo_fill_preserve (self->cr);
  stroke (self, INK_FIRE, 1, 1.5, 0);

  for (int i = 0; i < muster_combat_get_n_units (self->battle); i++) {
    MusterPatch patch = muster_combat_get_counter (self->battle, i, self->view);

    if (muster_area_effect_catches (effect, self->battle, i)) {
      muster_combat_trace_patch (self->view, &patch, HALO / self->view->scale, self->cr);
      stroke (self, INK_FIRE, 1, 1.5, 0);
    }
  }
}

static void
draw_selection (const Pen *self, const MusterPatch *patch)
{
  guint32 ink = muster_combat_get_ink (self->view);

  muster_combat_trace_patch (self->view, patch, HALO / self->view->scale, self->cr);
  stroke (self, ink, 0.9, 1.2, 0);

  for (MusterGrip grip = MUSTER_GRIP_FRONT; grip <= MUSTER_GRIP_CORNER; grip++) {
    MusterSpot spot;

    if (!muster_combat_map_find_handle (self->map, grip, &spot))
      continue;

    spot = muster_combat_view_to_surface (self->view, spot);
    if (grip == MUSTER_GRIP_FRONT)
      cairo_arc (self->cr, spot.x, spot.y, HANDLE_RADIUS, 0, 2 * G_PI);
    else
      cairo_rectangle (self->cr, spot.x - HANDLE_RADIUS, spot.y - HANDLE_RADIUS, 2 * HANDLE_RADIUS,
                       2 * HANDLE_RADIUS);
    muster_combat_set_ink (self->cr, muster_combat_get_paper (self->view), 1);
    cairo_fill_preserve (self->cr);
    stroke (self, ink, 0.9, 1.2, 0);
  }
}

static void
draw_cursor (const Pen *self, MusterSpot spot)
{
  double radius = CURSOR_RADIUS / self->view->scale;

  for (int bearing = 0; bearing < 360; bearing += 90)
    trace_line (self, muster_spot_step (spot, bearing, radius / 3),
                muster_spot_step (spot, bearing, radius));
  stroke (self, muster_combat_get_ink (self->view), 1, 2, 0);
}

void
muster_combat_map_draw_marks (MusterCombatMap *self, const MusterCombatView *view, cairo_t *cr)
{
  const MusterBattle *battle = muster_combat_map_get_battle (self);
  const MusterCombatField *field = muster_combat_get_field (battle);
  const MusterRecord *piece = muster_combat_map_lookup_piece (self, battle);
  const MusterBattleAction *march = muster_combat_draft_get_march (self->draft);
  const MusterVolley *volley = muster_combat_draft_get_volley (self->draft);
  const MusterAreaEffect *effect = muster_combat_draft_get_effect (self->draft);
  Pen pen = { self, battle, view, cr };

  if (effect != NULL) {
    draw_effect (&pen, effect);
    draw_cursor (&pen, MUSTER_SPOT_OF (effect));
    return;
  }

  cairo_save (cr);
  cairo_rectangle (cr, view->x, view->y, field->width * view->scale, field->depth * view->scale);
  cairo_clip (cr);

  MUSTER_FOR_EACH_COMBAT_UNIT (unit, battle) {
    MusterPatch counter =
      muster_combat_get_counter (battle, muster_combat_get_index (battle, unit), view);

    if (muster_combat_unit_is_fighting (unit) && !muster_battle_is_over (battle))
      draw_standing_order (&pen, unit);
    if (muster_combat_awaits_order (battle, unit) && (gconstpointer) unit != piece) {
      muster_combat_trace_patch (view, &counter, HALO / view->scale, cr);
      stroke (&pen, INK_AWAITING, 0.85, 2, 0);
    }
  }

  if (piece != NULL && piece->type == &muster_combat_unit_type && !muster_battle_is_over (battle)) {
    const MusterCombatUnit *unit = (const MusterCombatUnit *) piece;

    draw_reach (&pen, unit);
    draw_range (&pen, unit, volley->weapon);
    if (march != NULL)
      draw_march (&pen, unit, march);
    else
      draw_volley (&pen, unit, volley);
  }
  cairo_restore (cr);

  if (piece != NULL) {
    MusterPatch patch =
      piece->type == &muster_combat_unit_type
        ? muster_combat_get_counter (
            battle, muster_combat_get_index (battle, (const MusterCombatUnit *) piece), view)
        : muster_combat_get_patch (battle, piece);

    draw_selection (&pen, &patch);
  }
  if (self->shows_cursor)
    draw_cursor (&pen, self->cursor);
}
