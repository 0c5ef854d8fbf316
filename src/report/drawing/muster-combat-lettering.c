/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-drawing-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "muster-fonts.h"
#include "muster-terms.h"

/* The writing on the map. No two pieces of it overlap: a name that has no room beside its unit
 * stands further off, at the end of a line. */

/* In the surface's units. */
#define MARGIN 6.0
#define LONGEST_SCALE_BAR 120.0

/* In sizes of the text. */
#define LONGEST_NAME 11.0
#define HALO 0.4 /* round a unit, for the rings that mark it */

#define N_RINGS 12

typedef struct {
  const MusterBattle *battle;
  const MusterCombatView *view;
  cairo_t *cr;
  PangoLayout *layout;
  GArray *taken;           /* of cairo_rectangle_t: where there are troops or writing already */
  cairo_rectangle_t sheet; /* what can be seen of the field */
} Writer;

static gboolean
is_taken (const Writer *self, const cairo_rectangle_t *box)
{
  for (guint i = 0; i < self->taken->len; i++) {
    const cairo_rectangle_t *other = &g_array_index (self->taken, cairo_rectangle_t, i);

    if (box->x < other->x + other->width && other->x < box->x + box->width &&
        box->y < other->y + other->height && other->y < box->y + box->height)
      return TRUE;
  }

  return FALSE;
}

/* Makes @text the next to be written, and returns a box of its size. */
static cairo_rectangle_t
set_text (Writer *self, const char *text, gboolean is_italic)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int width;

  pango_attr_list_insert (
    attributes, pango_attr_style_new (is_italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL));
  pango_layout_set_attributes (self->layout, attributes);
  pango_layout_set_text (self->layout, text, -1);
  pango_layout_get_pixel_size (self->layout, &width, NULL);

  return (cairo_rectangle_t){ .width = width + 4, .height = self->view->text_size * 1.1 };
}

/* Writes the text that is set, with a halo that parts it from the ground. */
static void
write_text (Writer *self, cairo_rectangle_t box, guint32 ink)
{
  double y = round (box.y + self->view->text_size * 0.85) -
             pango_units_to_double (pango_layout_get_baseline (self->layout));

  g_array_append_val (self->taken, box);
  if (self->cr == NULL)
    return;

  cairo_save (self->cr);
  cairo_move_to (self->cr, box.x + 2, y);
  pango_cairo_layout_path (self->cr, self->layout);
  muster_combat_set_ink (self->cr, muster_combat_get_paper (self->view), 0.9);
  cairo_set_line_width (self->cr, self->view->text_size / 2.6);
  cairo_set_line_join (self->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (self->cr);
  cairo_restore (self->cr);

  muster_ink_apply (ink, self->cr);
  cairo_move_to (self->cr, box.x + 2, y);
  pango_cairo_show_layout (self->cr, self->layout);
  cairo_new_path (self->cr);
}

static MusterSpot
get_middle (const cairo_rectangle_t *box)
{
  return (MusterSpot){ box->x + box->width / 2, box->y + box->height / 2 };
}

static MusterSpot
get_nearest (const cairo_rectangle_t *box, MusterSpot spot)
{
  return (MusterSpot){ CLAMP (spot.x, box->x, box->x + box->width),
                       CLAMP (spot.y, box->y, box->y + box->height) };
}

/* Moves @box to free ground, @ring lines away from @thing: below it for choice if @way is 1, and
 * above it if -1. */
static gboolean
find_room (const Writer *self,
           const cairo_rectangle_t *thing,
           int way,
           int ring,
           cairo_rectangle_t *box)
{
  static const double sides[][2] = { { 0, 1 },   { 0, -1 },   { 1, 0 },    { -1, 0 },
                                     { 0.5, 1 }, { -0.5, 1 }, { 0.5, -1 }, { -0.5, -1 },
                                     { 1, 1 },   { -1, 1 },   { 1, -1 },   { -1, -1 },
                                     { 1, 0.5 }, { -1, 0.5 }, { 1, -0.5 }, { -1, -0.5 } };
  MusterSpot middle = get_middle (thing);
  double away = 0.5 + ring * self->view->text_size * 0.8;

  if (middle.x < 0 || middle.y < 0 || middle.x > self->view->width || middle.y > self->view->height)
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++) {
    box->x = middle.x - box->width / 2 + sides[i][0] * ((thing->width + box->width) / 2 + away);
    box->y =
      middle.y - box->height / 2 + way * sides[i][1] * ((thing->height + box->height) / 2 + away);
    box->x = fmax (fmin (box->x, self->sheet.x + self->sheet.width - box->width), self->sheet.x);
    box->y = fmax (fmin (box->y, self->sheet.y + self->sheet.height - box->height), self->sheet.y);

    if (!is_taken (self, box))
      return TRUE;
  }

  return FALSE;
}

/* The upright box round something that reaches @half from the middle of @patch. */
static cairo_rectangle_t
get_bounds (const Writer *self, const MusterPatch *patch, MusterSpot half, double margin)
{
  MusterSpot middle = muster_combat_view_to_surface (self->view, MUSTER_SPOT_OF (patch));
  double sine = fabs (sin (patch->facing * MUSTER_DEGREE)),
         cosine = fabs (cos (patch->facing * MUSTER_DEGREE));
  double x = half.x * cosine + half.y * sine + margin, y = half.x * sine + half.y * cosine + margin;

  return (cairo_rectangle_t){ middle.x - x, middle.y - y, 2 * x, 2 * y };
}

static cairo_rectangle_t
get_unit_bounds (const Writer *self, const MusterCombatUnit *unit)
{
  MusterPatch patch = muster_combat_get_footprint (self->battle, unit);

  return get_bounds (self, &patch, muster_combat_measure_unit (self->battle, unit, self->view),
                     HALO * self->view->text_size);
}

static cairo_rectangle_t
set_name (Writer *self, const MusterCombatUnit *unit)
{
  cairo_rectangle_t box = set_text (self, unit->name, unit->side == MUSTER_SIDE_DEFENDER);

  box.height += unit->damage > 0 ? self->view->text_size / 3 : 0;

  return box;
}

/* Every unit has its pick of one ring before any goes to the next. */
static GArray *
place_names (Writer *self)
{
  GArray *boxes = g_array_new (FALSE, TRUE, sizeof (cairo_rectangle_t));

  g_array_set_size (boxes, muster_combat_get_n_units (self->battle));
  MUSTER_FOR_EACH_COMBAT_UNIT (unit, self->battle) {
    cairo_rectangle_t bounds = get_unit_bounds (self, unit);

    if (muster_combat_unit_is_on_field (unit))
      g_array_append_val (self->taken, bounds);
  }

  for (int ring = 0; ring < N_RINGS; ring++) {
    for (int i = 0; i < (int) boxes->len; i++) {
      const MusterCombatUnit *unit = muster_combat_get_unit (self->battle, i);
      cairo_rectangle_t bounds = get_unit_bounds (self, unit), box;

      if (!muster_combat_unit_is_on_field (unit) ||
          g_array_index (boxes, cairo_rectangle_t, i).width > 0)
        continue;

      box = set_name (self, unit);
      if (find_room (self, &bounds, unit->side == MUSTER_SIDE_DEFENDER ? -1 : 1, ring, &box)) {
        g_array_index (boxes, cairo_rectangle_t, i) = box;
        g_array_append_val (self->taken, box);
      }
    }
  }

  return boxes;
}

/* Whether a name in @box could be taken for another unit's, or for nobody's. */
static gboolean
needs_line (const Writer *self, const MusterCombatUnit *unit, const cairo_rectangle_t *box)
{
  MusterSpot middle = get_middle (box);
  cairo_rectangle_t own = get_unit_bounds (self, unit);
  MusterSpot edge = get_nearest (&own, middle);
  double distance = muster_spot_get_distance (middle, edge);

  MUSTER_FOR_EACH_COMBAT_UNIT (other, self->battle) {
    cairo_rectangle_t bounds = get_unit_bounds (self, other);

    if (other != unit && muster_combat_unit_is_on_field (other) &&
        muster_spot_get_distance (middle, get_nearest (&bounds, middle)) < 1.5 * distance)
      return TRUE;
  }

  return muster_spot_get_distance (edge, get_nearest (box, edge)) > self->view->text_size / 2;
}

static void
draw_line_to_name (Writer *self, const MusterCombatUnit *unit, const cairo_rectangle_t *box)
{
  MusterSpot middle = muster_combat_view_to_surface (self->view, MUSTER_SPOT_OF (unit));
  MusterSpot end = get_nearest (box, middle);

  muster_combat_set_ink (self->cr, muster_combat_get_side_ink (self->view, unit->side), 0.9);
  cairo_move_to (self->cr, middle.x, middle.y);
  cairo_line_to (self->cr, end.x, end.y);
  cairo_stroke (self->cr);
}

/* Its name, and under that a bar of its hit points once it is hurt. The defender's are italic. */
static void
write_name (Writer *self, const MusterCombatUnit *unit, const cairo_rectangle_t *box)
{
  guint32 ink = muster_combat_get_side_ink (self->view, unit->side);
  double size = self->view->text_size, length = fmin (box->width, 3 * size);
  double left = (double) muster_combat_get_hit_points (self->battle, unit) /
                muster_combat_get_full_hit_points (self->battle, unit);

  set_name (self, unit);
  write_text (self, *box, ink);
  for (int is_left = FALSE; is_left <= TRUE && unit->damage > 0; is_left++) {
    cairo_rectangle (self->cr, box->x + (box->width - length) / 2, box->y + size * 1.12,
                     length * (is_left ? left : 1), size / 4.5);
    muster_combat_set_ink (self->cr, ink, is_left ? 1 : 0.25);
    cairo_fill (self->cr);
  }
}

static void
write_names (Writer *self)
{
  g_autoptr (GArray) boxes = place_names (self);

  /* The lines go under all the names. */
  for (int is_name = FALSE; is_name <= TRUE; is_name++) {
    for (int i = 0; i < (int) boxes->len; i++) {
      const MusterCombatUnit *unit = muster_combat_get_unit (self->battle, i);
      const cairo_rectangle_t *box = &g_array_index (boxes, cairo_rectangle_t, i);

      if (box->width > 0 && is_name)
        write_name (self, unit, box);
      else if (box->width > 0 && needs_line (self, unit, box))
        draw_line_to_name (self, unit, box);
    }
  }
}

static void
label_ground (Writer *self, const char *term, const MusterPatch *patch, MusterSpot half)
{
  cairo_rectangle_t bounds = get_bounds (self, patch, half, 1),
                    box = set_text (self, muster_term_get_label (term), FALSE);

  if (find_room (self, &bounds, 1, 0, &box) || find_room (self, &bounds, 1, 1, &box))
    write_text (self, box, self->view->is_dark ? MUSTER_INK_RULE : MUSTER_INK_GREY);
}

/* At its middle or, if that is out of sight, as near as can be seen. */
static void
label_area (Writer *self, const MusterCombatArea *area)
{
  double inset = self->view->text_size;
  cairo_rectangle_t seen = { inset, inset, fmax (self->view->width - 2 * inset, 0),
                             fmax (self->view->height - 2 * inset, 0) };
  MusterSpot spot =
    get_nearest (&seen, muster_combat_view_to_surface (self->view, MUSTER_SPOT_OF (&area->patch)));

  spot = muster_combat_view_to_field (self->view, spot.x, spot.y);
  if ((area->is_round ? muster_patch_ellipse_contains : muster_patch_contains) (&area->patch, spot))
    label_ground (self, muster_terrain_terms[area->terrain],
                  &(MusterPatch){ (int) spot.x, (int) spot.y }, (MusterSpot){ 0 });
}

/* A wall in several lengths is named once. */
static gboolean
continues_another (const MusterBattle *battle, const MusterCombatStructure *structure)
{
  MUSTER_FOR_EACH_COMBAT_STRUCTURE (other, battle) {
    if (other < structure && other->kind == structure->kind &&
        muster_patch_is_within (&other->patch, &structure->patch, 1))
      return TRUE;
  }

  return FALSE;
}

static void
label_scenery (Writer *self)
{
  double scale = self->view->scale;

  MUSTER_FOR_EACH_COMBAT_STRUCTURE (structure, self->battle) {
    if (!continues_another (self->battle, structure))
      label_ground (
        self, muster_structure_terms[structure->kind], &structure->patch,
        (MusterSpot){ structure->patch.width * scale / 2, structure->patch.depth * scale / 2 });
  }
  MUSTER_FOR_EACH_COMBAT_AREA (area, self->battle) {
    if (area->patch.width * scale > 4 * self->view->text_size &&
        area->terrain != MUSTER_TERRAIN_DEAD_FOOT && area->terrain != MUSTER_TERRAIN_DEAD_HORSE)
      label_area (self, area);
  }
}

/* The sides in their own colours and type, and the weather, in the top left corner. */
static void
write_key (Writer *self)
{
  const MusterCombatField *field = muster_combat_get_field (self->battle);
  double y = self->sheet.y + MARGIN;

  for (int line = 0; line < MUSTER_N_SIDES + MUSTER_N_TERRAINS; line++) {
    gboolean is_side = line < MUSTER_N_SIDES;
    cairo_rectangle_t box;

    if (!is_side && !field->weather[line - MUSTER_N_SIDES])
      continue;

    box =
      set_text (self,
                is_side ? self->battle->head.side_names[line]
                        : muster_term_get_label (muster_terrain_get_term (line - MUSTER_N_SIDES)),
                line == MUSTER_SIDE_DEFENDER);
    box.x = self->sheet.x + MARGIN;
    box.y = y;
    write_text (self, box,
                is_side ? muster_combat_get_side_ink (self->view, line)
                        : muster_combat_get_ink (self->view));
    y += 1.1 * box.height;
  }
}

static void
draw_scale_bar (Writer *self)
{
  double most = LONGEST_SCALE_BAR / self->view->scale;
  double feet = pow (10, floor (log10 (fmax (most, 1))));
  cairo_rectangle_t bar = { self->sheet.x + 2 * MARGIN,
                            self->sheet.y + self->sheet.height - 2 * MARGIN, 0, 3 },
                    box;
  g_autofree char *text = NULL;

  feet *= most >= 5 * feet ? 5 : most >= 2 * feet ? 2 : 1;
  bar.width = feet * self->view->scale;
  text = g_strdup_printf (_ ("%d ft"), (int) feet);
  box = set_text (self, text, FALSE);
  box.x = bar.x + (bar.width - box.width) / 2;
  box.y = bar.y - box.height - 1;
  write_text (self, box, muster_combat_get_ink (self->view));
  g_array_append_val (self->taken, bar);
  if (self->cr == NULL)
    return;

  cairo_rectangle (self->cr, bar.x, bar.y, bar.width / 2, bar.height);
  cairo_fill (self->cr);
  cairo_rectangle (self->cr, bar.x, bar.y, bar.width, bar.height);
  cairo_stroke (self->cr);
}

/* Starts with the key and the scale. With no @cr, it only takes up room. */
static Writer
start_writing (const MusterBattle *battle, const MusterCombatView *view, cairo_t *cr)
{
  const MusterCombatField *field = muster_combat_get_field (battle);
  MusterSpot corner =
    muster_combat_view_to_surface (view, (MusterSpot){ field->width, field->depth });
  PangoContext *context = muster_fonts_create_context ();
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  Writer self = { battle,
                  view,
                  cr,
                  pango_layout_new (context),
                  g_array_new (FALSE, FALSE, sizeof (cairo_rectangle_t)),
                  { fmax (view->x, 0), fmax (view->y, 0) } };

  self.sheet.width = fmin (corner.x, view->width) - self.sheet.x;
  self.sheet.height = fmin (corner.y, view->height) - self.sheet.y;

  g_object_unref (context);
  pango_font_description_set_family (font, view->font_family ? view->font_family : MUSTER_SERIF);
  pango_font_description_set_absolute_size (font, view->text_size * PANGO_SCALE);
  pango_layout_set_font_description (self.layout, font);
  pango_layout_set_single_paragraph_mode (self.layout, TRUE);
  /* The end of a name tells a unit's parts from each other. */
  pango_layout_set_ellipsize (self.layout, PANGO_ELLIPSIZE_MIDDLE);
  pango_layout_set_width (self.layout, pango_units_from_double (LONGEST_NAME * view->text_size));

  g_array_append_val (self.taken, view->covered);
  draw_scale_bar (&self);
  write_key (&self);

  return self;
}

static void
finish_writing (Writer *self)
{
  g_object_unref (self->layout);
  g_array_unref (self->taken);
}

GArray *
muster_combat_place_names (const MusterBattle *battle, const MusterCombatView *view)
{
  Writer self = start_writing (battle, view, NULL);
  GArray *boxes = place_names (&self);

  finish_writing (&self);

  return boxes;
}

void
muster_combat_draw_lettering (const MusterBattle *battle, const MusterCombatView *view, cairo_t *cr)
{
  Writer self;

  cairo_save (cr);
  cairo_set_line_width (cr, view->text_size * MUSTER_LINE_WIDTH);
  self = start_writing (battle, view, cr);
  write_names (&self);
  pango_layout_set_width (self.layout, -1);
  label_scenery (&self);
  finish_writing (&self);
  cairo_restore (cr);
}
