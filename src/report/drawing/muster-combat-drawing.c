/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-drawing-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "muster-fonts.h"
#include "muster-terms.h"

/* In the surface's units. */
#define MARGIN 6.0
#define TEXT_SIZE 9.0
#define LONGEST_SCALE_BAR 120.0

#define DARK_PAPER 0x2b2925
#define LINE_WIDTH 0.07 /* of the size of the text */
#define LINES_TO_TRY 2

typedef struct {
  const MusterBattle *battle;
  const MusterCombatView *view;
  cairo_t *cr;
  PangoLayout *layout;
  GArray *taken;           /* of cairo_rectangle_t: where there are troops or writing already */
  cairo_rectangle_t sheet; /* what can be seen of the field */
} Writer;

MusterCombatView
muster_combat_view_fit (const MusterBattle *battle, double width, double height)
{
  const MusterCombatField *field = muster_combat_get_field (battle);
  double scale = fmin (fmax (width - 2 * MARGIN, 1) / field->width,
                       fmax (height - 2 * MARGIN, 1) / field->depth);

  return (MusterCombatView){ (width - field->width * scale) / 2,
                             (height - field->depth * scale) / 2,
                             scale,
                             width,
                             height,
                             TEXT_SIZE };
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

void
muster_combat_set_ink (cairo_t *cr, guint32 ink, double alpha)
{
  cairo_set_source_rgba (cr, (ink >> 16) / 255.0, (ink >> 8 & 0xff) / 255.0, (ink & 0xff) / 255.0,
                         alpha);
}

guint32
muster_combat_get_paper (const MusterCombatView *view)
{
  return view->is_dark ? DARK_PAPER : MUSTER_INK_WASH;
}

guint32
muster_combat_get_ink (const MusterCombatView *view)
{
  return view->is_dark ? MUSTER_INK_WASH : MUSTER_INK_BLACK;
}

guint32
muster_combat_get_side_ink (const MusterCombatView *view, MusterSide side)
{
  static const guint32 inks[][MUSTER_N_SIDES] = { { 0x1f4e96, 0xa8261f }, { 0x78aeed, 0xff8a7a } };

  return inks[view->is_dark ? 1 : 0][side];
}

double
muster_combat_get_whim (int a, int b)
{
  guint32 mixed = ((guint32) a * 0x9e3779b1U ^ (guint32) b) * 0x85ebca6bU;

  return (mixed ^ mixed >> 15) * 0xc2b2ae35U / (double) G_MAXUINT32;
}

void
muster_combat_enter_patch (const MusterCombatView *view, const MusterPatch *patch, cairo_t *cr)
{
  MusterSpot centre = muster_combat_view_to_surface (view, MUSTER_SPOT_OF (patch));

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_rotate (cr, patch->facing * MUSTER_DEGREE);
  cairo_new_path (cr);
}

void
muster_combat_trace_patch (const MusterCombatView *view,
                           const MusterPatch *patch,
                           double margin,
                           cairo_t *cr)
{
  double x = patch->width * view->scale / 2, y = patch->depth * view->scale / 2;

  muster_combat_enter_patch (view, patch, cr);
  for (int n = 0; n < 4; n++)
    cairo_arc (cr, n == 0 || n == 3 ? x : -x, n < 2 ? y : -y, margin * view->scale, n * G_PI_2,
               (n + 1) * G_PI_2);
  cairo_close_path (cr);
  cairo_restore (cr);
}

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

  return (cairo_rectangle_t){ .width = width + 3, .height = self->view->text_size };
}

/* Writes the text that is set, with a halo that parts it from the ground. */
static void
write_text (Writer *self, cairo_rectangle_t box, guint32 ink)
{
  double y = box.y + self->view->text_size * 0.8 -
             pango_units_to_double (pango_layout_get_baseline (self->layout));

  g_array_append_val (self->taken, box);

  cairo_save (self->cr);
  cairo_move_to (self->cr, box.x + 1.5, y);
  pango_cairo_layout_path (self->cr, self->layout);
  muster_combat_set_ink (self->cr, muster_combat_get_paper (self->view), 0.85);
  cairo_set_line_width (self->cr, self->view->text_size / 3);
  cairo_set_line_join (self->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (self->cr);
  cairo_restore (self->cr);

  muster_ink_apply (ink, self->cr);
  cairo_move_to (self->cr, box.x + 1.5, y);
  pango_cairo_show_layout (self->cr, self->layout);
  cairo_new_path (self->cr);
}

/* Moves @box to free ground beside @thing, below it for choice if @way is 1, and above it if -1.
 * In a crowd there may be none. */
static gboolean
find_room (const Writer *self, const cairo_rectangle_t *thing, int way, cairo_rectangle_t *box)
{
  const int sides[][2] = { { 0, way }, { 1, 0 }, { -1, 0 }, { 0, -way } };
  MusterSpot middle = { thing->x + thing->width / 2, thing->y + thing->height / 2 };

  if (middle.x < 0 || middle.y < 0 || middle.x > self->view->width || middle.y > self->view->height)
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++) {
    for (int line = 0; line < LINES_TO_TRY; line++) {
      box->x = middle.x - box->width / 2 + sides[i][0] * ((thing->width + box->width) / 2 + 1);
      box->y = middle.y - box->height / 2 +
               sides[i][1] * ((thing->height + box->height * 1.5) / 2 + line * (box->height + 1));
      box->x = fmax (fmin (box->x, self->sheet.x + self->sheet.width - box->width), self->sheet.x);
      box->y =
        fmax (fmin (box->y, self->sheet.y + self->sheet.height - box->height), self->sheet.y);

      if (!is_taken (self, box))
        return TRUE;
    }
  }

  return FALSE;
}

/* The upright box round something that reaches @half from the middle of @patch. */
static cairo_rectangle_t
get_bounds (const Writer *self, const MusterPatch *patch, MusterSpot half)
{
  MusterSpot middle = muster_combat_view_to_surface (self->view, MUSTER_SPOT_OF (patch));
  double sine = fabs (sin (patch->facing * MUSTER_DEGREE)),
         cosine = fabs (cos (patch->facing * MUSTER_DEGREE));
  double x = half.x * cosine + half.y * sine + 1, y = half.x * sine + half.y * cosine + 1;

  return (cairo_rectangle_t){ middle.x - x, middle.y - y, 2 * x, 2 * y };
}

static cairo_rectangle_t
get_unit_bounds (const Writer *self, const MusterCombatUnit *unit)
{
  MusterPatch patch = muster_combat_get_footprint (self->battle, unit);

  return get_bounds (self, &patch, muster_combat_measure_unit (self->battle, unit, self->view));
}

/* Its name, and under that a bar of its hit points once it is hurt. The defender's are italic. */
static void
label_unit (Writer *self, const MusterCombatUnit *unit)
{
  gboolean defends = unit->side == MUSTER_SIDE_DEFENDER;
  cairo_rectangle_t bounds = get_unit_bounds (self, unit),
                    box = set_text (self, unit->name, defends);
  guint32 ink = muster_combat_get_side_ink (self->view, unit->side);
  double size = self->view->text_size, length = fmin (box.width, 2.5 * size);
  double left = (double) muster_combat_get_hit_points (self->battle, unit) /
                muster_combat_get_full_hit_points (self->battle, unit);

  box.height += unit->damage > 0 ? size / 3 : 0;
  if (!find_room (self, &bounds, defends ? -1 : 1, &box))
    return;

  write_text (self, box, ink);
  for (int is_left = FALSE; is_left <= TRUE && unit->damage > 0; is_left++) {
    cairo_rectangle (self->cr, box.x + (box.width - length) / 2, box.y + size * 1.05,
                     length * (is_left ? left : 1), size / 5);
    muster_combat_set_ink (self->cr, ink, is_left ? 1 : 0.25);
    cairo_fill (self->cr);
  }
}

static void
label_ground (Writer *self, const char *term, const MusterPatch *patch, MusterSpot half)
{
  cairo_rectangle_t bounds = get_bounds (self, patch, half),
                    box = set_text (self, muster_term_get_label (term), FALSE);

  if (find_room (self, &bounds, 1, &box))
    write_text (self, box, self->view->is_dark ? MUSTER_INK_RULE : MUSTER_INK_GREY);
}

static void
write_labels (Writer *self)
{
  double scale = self->view->scale;

  MUSTER_FOR_EACH_COMBAT_UNIT (unit, self->battle) {
    cairo_rectangle_t bounds = get_unit_bounds (self, unit);

    if (muster_combat_unit_is_on_field (unit))
      g_array_append_val (self->taken, bounds);
  }
  MUSTER_FOR_EACH_COMBAT_UNIT (unit, self->battle) {
    if (muster_combat_unit_is_on_field (unit))
      label_unit (self, unit);
  }
  MUSTER_FOR_EACH_COMBAT_STRUCTURE (structure, self->battle)
    label_ground (
      self, muster_structure_terms[structure->kind], &structure->patch,
      (MusterSpot){ structure->patch.width * scale / 2, structure->patch.depth * scale / 2 });
  MUSTER_FOR_EACH_COMBAT_AREA (area, self->battle) {
    if (area->patch.width * scale > 4 * self->view->text_size &&
        area->terrain != MUSTER_TERRAIN_DEAD_FOOT && area->terrain != MUSTER_TERRAIN_DEAD_HORSE)
      label_ground (self, muster_terrain_terms[area->terrain], &area->patch, (MusterSpot){ 0 });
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
    y += 1.15 * box.height;
  }
}

static void
draw_scale_bar (Writer *self)
{
  double most = LONGEST_SCALE_BAR / self->view->scale;
  double feet = pow (10, floor (log10 (fmax (most, 1))));
  double x = self->sheet.x + 2 * MARGIN, y = self->sheet.y + self->sheet.height - 2 * MARGIN;
  g_autofree char *text = NULL;
  cairo_rectangle_t box;

  feet *= most >= 5 * feet ? 5 : most >= 2 * feet ? 2 : 1;
  text = g_strdup_printf (_ ("%d ft"), (int) feet);
  box = set_text (self, text, FALSE);
  box.x = x + (feet * self->view->scale - box.width) / 2;
  box.y = y - box.height - 2;
  write_text (self, box, muster_combat_get_ink (self->view));

  cairo_rectangle (self->cr, x, y, feet * self->view->scale / 2, 3);
  cairo_fill (self->cr);
  cairo_rectangle (self->cr, x, y, feet * self->view->scale, 3);
  cairo_stroke (self->cr);
}

void
muster_combat_draw_pieces (const MusterBattle *battle, const MusterCombatView *view, cairo_t *cr)
{
  cairo_save (cr);
  cairo_set_line_width (cr, view->text_size * LINE_WIDTH);
  muster_combat_draw_scenery (battle, view, cr);
  muster_combat_draw_troops (battle, view, cr);
  cairo_restore (cr);
}

void
muster_combat_draw_lettering (const MusterBattle *battle, const MusterCombatView *view, cairo_t *cr)
{
  const MusterCombatField *field = muster_combat_get_field (battle);
  MusterSpot corner =
    muster_combat_view_to_surface (view, (MusterSpot){ field->width, field->depth });
  PangoContext *context = muster_fonts_create_context ();
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (MUSTER_SERIF);
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (cairo_rectangle_t));
  Writer self = { battle, view, cr, layout, taken, { fmax (view->x, 0), fmax (view->y, 0) } };

  self.sheet.width = fmin (corner.x, view->width) - self.sheet.x;
  self.sheet.height = fmin (corner.y, view->height) - self.sheet.y;

  g_object_unref (context);
  pango_font_description_set_absolute_size (font, view->text_size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);

  cairo_save (cr);
  cairo_set_line_width (cr, view->text_size * LINE_WIDTH);
  draw_scale_bar (&self);
  write_key (&self);
  write_labels (&self);
  cairo_restore (cr);
}

char *
muster_combat_dup_unit_text (const MusterBattle *battle, const MusterCombatUnit *unit)
{
  int hit_points = muster_combat_get_hit_points (battle, unit);

  /* Translators: "Picardie (France): Line, Steady, 105 hit points". */
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%1$s (%2$s): %3$s, %4$s, %5$d hit point",
                                       "%1$s (%2$s): %3$s, %4$s, %5$d hit points", hit_points),
                          unit->name, battle->head.side_names[unit->side],
                          muster_term_get_label (muster_formation_terms[unit->formation]),
                          muster_term_get_label (muster_condition_terms[unit->condition]),
                          hit_points);
}

char *
muster_combat_dup_text (const MusterBattle *battle)
{
  GString *text = g_string_new (NULL);

  MUSTER_FOR_EACH_COMBAT_UNIT (unit, battle) {
    g_autofree char *line = muster_combat_dup_unit_text (battle, unit);

    if (muster_combat_unit_is_on_field (unit))
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
  }

  return g_string_free (text, FALSE);
}
