/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-drawing.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "muster-glossary.h"
#include "muster-type.h"

/* In the surface's units. */
#define MARGIN 6.0
#define TEXT_SIZE 9.0
#define THINNEST 5.0
#define LONGEST_SCALE_BAR 120.0

#define DEGREE (G_PI / 180)

typedef struct {
  const MusterBattle *battle;
  const MusterCombatView *view;
  cairo_t *cr;
  PangoLayout *layout;
  GArray *labels; /* of cairo_rectangle_t: where there is writing already */
  guint32 paper;
  guint32 ink;
} Painter;

static const guint32 terrain_inks[MUSTER_N_TERRAINS] = {
  [MUSTER_TERRAIN_LIGHT_FOREST] = 0x6fa050, [MUSTER_TERRAIN_HEAVY_FOREST] = 0x2c6630,
  [MUSTER_TERRAIN_HIGH_GROUND] = 0xc09a50,  [MUSTER_TERRAIN_ROCKS] = 0x8a8478,
  [MUSTER_TERRAIN_SWAMP] = 0x3f8f8a,        [MUSTER_TERRAIN_RUBBLE] = 0x7a6a60,
  [MUSTER_TERRAIN_DEAD_HORSE] = 0xb08070,   [MUSTER_TERRAIN_DEAD_FOOT] = 0xb08070,
  [MUSTER_TERRAIN_MUD] = 0x80582c,
};

#define WEATHER_INK 0x93a1b0

MusterCombatView
muster_combat_view_fit (const MusterBattle *battle, double width, double height)
{
  const MusterCombatField *field = muster_combat_get_field (battle);
  double scale = fmin (fmax (width - 2 * MARGIN, 1) / field->width,
                       fmax (height - 2 * MARGIN, 1) / field->depth);

  return (MusterCombatView){ (width - field->width * scale) / 2,
                             (height - field->depth * scale) / 2, scale, width, height };
}

MusterSpot
muster_combat_view_to_field (const MusterCombatView *self, double x, double y)
{
  return (MusterSpot){ (x - self->x) / self->scale, (y - self->y) / self->scale };
}

MusterSpot
muster_combat_view_to_surface (const MusterCombatView *self, MusterSpot spot)
{
  return (MusterSpot){ self->x + spot.x * self->scale, self->y + spot.y * self->scale };
}

guint32
muster_combat_get_side_ink (const MusterCombatView *view, MusterSide side)
{
  static const guint32 inks[][MUSTER_N_SIDES] = { { 0x1f4e96, 0xa8261f }, { 0x78aeed, 0xff8a7a } };

  return inks[view->is_dark ? 1 : 0][side];
}

/* Saves @cr, and puts its origin at the middle of @patch with the front upward. */
static void
enter_patch (const MusterCombatView *view, const MusterPatch *patch, cairo_t *cr)
{
  MusterSpot centre = muster_combat_view_to_surface (view, MUSTER_SPOT_OF (patch));

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_rotate (cr, patch->facing * DEGREE);
  cairo_new_path (cr);
}

void
muster_combat_trace_patch (const MusterCombatView *view,
                           const MusterPatch *patch,
                           double margin,
                           cairo_t *cr)
{
  double x = patch->width * view->scale / 2, y = patch->depth * view->scale / 2;

  enter_patch (view, patch, cr);
  for (int n = 0; n < 4; n++)
    cairo_arc (cr, n == 0 || n == 3 ? x : -x, n < 2 ? y : -y, margin * view->scale, n * G_PI_2,
               (n + 1) * G_PI_2);
  cairo_close_path (cr);
  cairo_restore (cr);
}

static void
set_wash (cairo_t *cr, guint32 ink, double alpha)
{
  cairo_set_source_rgba (cr, (ink >> 16) / 255.0, (ink >> 8 & 0xff) / 255.0, (ink & 0xff) / 255.0,
                         alpha);
}

static gboolean
is_taken (const Painter *self, const cairo_rectangle_t *box)
{
  for (guint i = 0; i < self->labels->len; i++) {
    const cairo_rectangle_t *other = &g_array_index (self->labels, cairo_rectangle_t, i);

    if (box->x < other->x + other->width && other->x < box->x + box->width &&
        box->y < other->y + other->height && other->y < box->y + box->height)
      return TRUE;
  }

  return FALSE;
}

/* Writes @text at @spot, or as many lines away as it takes to find room: down if @way is 1, and
 * up if it is -1. In a crowd it is left out. */
static void
write_label (Painter *self, const char *text, MusterSpot spot, int way, guint32 ink)
{
  int width, height;

  pango_layout_set_text (self->layout, text, -1);
  pango_layout_get_pixel_size (self->layout, &width, &height);

  for (int line = 0; line < 3; line++) {
    cairo_rectangle_t box = { spot.x - width / 2.0,
                              spot.y + way * line * (TEXT_SIZE + 1) - (way < 0 ? TEXT_SIZE : 0),
                              width + 2, TEXT_SIZE };

    if (!is_taken (self, &box)) {
      g_array_append_val (self->labels, box);
      muster_ink_apply (ink, self->cr);
      cairo_move_to (self->cr, box.x, box.y + (TEXT_SIZE - height) / 2);
      pango_cairo_show_layout (self->cr, self->layout);
      cairo_new_path (self->cr);
      return;
    }
  }
}

static void
draw_area (Painter *self, const MusterCombatArea *area)
{
  guint32 ink = terrain_inks[area->terrain] ? terrain_inks[area->terrain] : WEATHER_INK;

  enter_patch (self->view, &area->patch, self->cr);
  cairo_scale (self->cr, area->patch.width * self->view->scale / 2,
               area->patch.depth * self->view->scale / 2);
  if (area->is_round)
    cairo_arc (self->cr, 0, 0, 1, 0, 2 * G_PI);
  else
    cairo_rectangle (self->cr, -1, -1, 2, 2);
  cairo_restore (self->cr);

  set_wash (self->cr, ink, 0.3);
  cairo_fill_preserve (self->cr);
  set_wash (self->cr, ink, 0.6);
  cairo_stroke (self->cr);
}

static void
draw_structure (Painter *self, const MusterCombatStructure *structure)
{
  if (structure->is_burning) {
    muster_combat_trace_patch (self->view, &structure->patch, THINNEST / self->view->scale,
                               self->cr);
    set_wash (self->cr, 0xff7800, 0.7);
    cairo_fill (self->cr);
  }

  muster_combat_trace_patch (self->view, &structure->patch, 0.7 / self->view->scale, self->cr);
  set_wash (self->cr, self->ink,
            muster_combat_get_strength (self->battle, structure) > 0 ? 0.75 : 0.2);
  cairo_fill (self->cr);
}

/* The map symbols: a cross for foot, a slash for horse and a dot for guns. */
static void
draw_symbol (cairo_t *cr, MusterBranch branch, double x, double y)
{
  if (branch == MUSTER_BRANCH_GUNS) {
    cairo_arc (cr, 0, 0, fmin (x, y) / 2, 0, 2 * G_PI);
    cairo_fill (cr);
    return;
  }

  cairo_move_to (cr, -x, y);
  cairo_line_to (cr, x, -y);
  if (branch == MUSTER_BRANCH_FOOT) {
    cairo_move_to (cr, -x, -y);
    cairo_line_to (cr, x, y);
  }
  cairo_stroke (cr);
}

static void
draw_unit (Painter *self, const MusterCombatUnit *unit)
{
  static const double dash = 2;
  cairo_t *cr = self->cr;
  MusterPatch patch = muster_combat_get_footprint (self->battle, unit);
  guint32 ink = muster_combat_get_side_ink (self->view, unit->side);
  double x = fmax (patch.width * self->view->scale, THINNEST) / 2;
  double y = fmax (patch.depth * self->view->scale, THINNEST) / 2;
  gboolean is_open =
    unit->formation == MUSTER_FORMATION_SKIRMISH || !muster_combat_unit_is_fighting (unit);

  if (unit->has_smoke) {
    muster_combat_trace_patch (self->view, &patch,
                               muster_combat_get_tables (self->battle)->smoke_feet / 2.0, cr);
    set_wash (cr, WEATHER_INK, 0.35);
    cairo_fill (cr);
  }

  enter_patch (self->view, &patch, cr);
  if (unit->formation == MUSTER_FORMATION_WEDGE) {
    cairo_move_to (cr, 0, -y);
    cairo_line_to (cr, x, y);
    cairo_line_to (cr, -x, y);
    cairo_close_path (cr);
  } else {
    cairo_rectangle (cr, -x, -y, 2 * x, 2 * y);
  }

  set_wash (cr, ink, !muster_combat_unit_is_fighting (unit) ? 0 : is_open ? 0.25 : 1);
  cairo_fill_preserve (cr);
  muster_ink_apply (ink, cr);
  cairo_set_dash (cr, &dash, is_open ? 1 : 0, 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);

  cairo_move_to (cr, -2, -y);
  cairo_line_to (cr, 0, -y - 3);
  cairo_line_to (cr, 2, -y);
  cairo_fill (cr);

  muster_ink_apply (is_open ? ink : self->paper, cr);
  draw_symbol (cr, muster_combat_unit_get_branch (unit), fmin (x, 2 * y), y);
  cairo_restore (cr);
}

/* The attacker's names go below, and the defender's above. */
static void
label_unit (Painter *self, const MusterCombatUnit *unit)
{
  MusterPatch patch = muster_combat_get_footprint (self->battle, unit);
  MusterSpot spot = muster_combat_view_to_surface (self->view, MUSTER_SPOT_OF (unit));
  double height = fabs (patch.width * sin (patch.facing * DEGREE)) +
                  fabs (patch.depth * cos (patch.facing * DEGREE));
  int way = unit->side == MUSTER_SIDE_ATTACKER ? 1 : -1;
  /* Translators: a unit on a map, with its hit points. */
  g_autofree char *text = g_strdup_printf (C_ ("unit on a map", "%1$s (%2$d)"), unit->name,
                                           muster_combat_get_hit_points (self->battle, unit));

  spot.y += way * (fmax (height * self->view->scale, THINNEST) / 2 + 2);
  write_label (self, text, spot, way, muster_combat_get_side_ink (self->view, unit->side));
}

static void
label_ground (Painter *self)
{
  guint32 ink = self->view->is_dark ? MUSTER_INK_RULE : MUSTER_INK_GREY;

  MUSTER_FOR_EACH_COMBAT_STRUCTURE (structure, self->battle) {
    MusterSpot spot =
      muster_combat_view_to_surface (self->view, MUSTER_SPOT_OF (&structure->patch));

    spot.y += THINNEST;
    write_label (self, muster_term_get_label (muster_structure_terms[structure->kind]), spot, 1,
                 ink);
  }

  MUSTER_FOR_EACH_COMBAT_AREA (area, self->battle) {
    if (area->patch.width * self->view->scale > 4 * TEXT_SIZE &&
        area->terrain != MUSTER_TERRAIN_DEAD_FOOT)
      write_label (self, muster_term_get_label (muster_terrain_terms[area->terrain]),
                   muster_combat_view_to_surface (self->view, MUSTER_SPOT_OF (&area->patch)), 1,
                   ink);
  }
}

static void
draw_scale_bar (Painter *self)
{
  double most = LONGEST_SCALE_BAR / self->view->scale;
  double feet = pow (10, floor (log10 (fmax (most, 1))));
  double x = fmax (self->view->x, 0) + 2 * MARGIN;
  double y =
    fmin (self->view->height,
          self->view->y + muster_combat_get_field (self->battle)->depth * self->view->scale) -
    2 * MARGIN;
  g_autofree char *text = NULL;

  feet *= most >= 5 * feet ? 5 : most >= 2 * feet ? 2 : 1;
  text = g_strdup_printf (_ ("%d ft"), (int) feet);

  muster_ink_apply (self->ink, self->cr);
  cairo_move_to (self->cr, x, y - 3);
  cairo_rel_line_to (self->cr, 0, 3);
  cairo_rel_line_to (self->cr, feet * self->view->scale, 0);
  cairo_rel_line_to (self->cr, 0, -3);
  cairo_stroke (self->cr);
  write_label (self, text, (MusterSpot){ x + feet * self->view->scale / 2, y - 2 }, -1, self->ink);
}

void
muster_combat_draw (const MusterBattle *battle, const MusterCombatView *view, cairo_t *cr)
{
  const MusterCombatField *field = muster_combat_get_field (battle);
  PangoContext *context = muster_type_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (MUSTER_SERIF);
  g_autoptr (GArray) labels = g_array_new (FALSE, FALSE, sizeof (cairo_rectangle_t));
  Painter self = { battle,
                   view,
                   cr,
                   layout,
                   labels,
                   view->is_dark ? 0x2b2925 : MUSTER_INK_WASH,
                   view->is_dark ? MUSTER_INK_WASH : MUSTER_INK_BLACK };

  g_object_unref (context);
  pango_font_description_set_absolute_size (font, TEXT_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);

  cairo_save (cr);
  cairo_set_line_width (cr, 0.7);
  cairo_rectangle (cr, view->x, view->y, field->width * view->scale, field->depth * view->scale);
  muster_ink_apply (self.paper, cr);
  cairo_fill_preserve (cr);
  set_wash (cr, self.ink, 0.4);
  cairo_stroke_preserve (cr);

  cairo_save (cr);
  cairo_clip (cr);
  MUSTER_FOR_EACH_COMBAT_AREA (area, battle)
    draw_area (&self, area);
  MUSTER_FOR_EACH_COMBAT_STRUCTURE (structure, battle)
    draw_structure (&self, structure);
  cairo_restore (cr);

  MUSTER_FOR_EACH_COMBAT_UNIT (unit, battle) {
    if (muster_combat_unit_is_on_field (unit))
      draw_unit (&self, unit);
  }

  draw_scale_bar (&self);
  MUSTER_FOR_EACH_COMBAT_UNIT (unit, battle) {
    if (muster_combat_unit_is_on_field (unit))
      label_unit (&self, unit);
  }

  label_ground (&self);
  cairo_restore (cr);
}

char *
muster_combat_dup_text (const MusterBattle *battle)
{
  GString *text = g_string_new (NULL);

  MUSTER_FOR_EACH_COMBAT_UNIT (unit, battle) {
    int hit_points = muster_combat_get_hit_points (battle, unit);

    if (!muster_combat_unit_is_on_field (unit))
      continue;

    if (text->len > 0)
      g_string_append_c (text, '\n');
    /* Translators: "Picardie (France): Line, Steady, 105 hit points". */
    g_string_append_printf (text,
                            g_dngettext (GETTEXT_PACKAGE, "%1$s (%2$s): %3$s, %4$s, %5$d hit point",
                                         "%1$s (%2$s): %3$s, %4$s, %5$d hit points", hit_points),
                            unit->name, battle->head.side_names[unit->side],
                            muster_term_get_label (muster_formation_terms[unit->formation]),
                            muster_term_get_label (muster_condition_terms[unit->condition]),
                            hit_points);
  }

  return g_string_free (text, FALSE);
}
