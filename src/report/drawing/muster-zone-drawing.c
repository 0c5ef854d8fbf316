/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-zone-view.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "muster-fonts.h"
#include "muster-terms.h"

#define SMALL_TYPE 10.0
#define NAME_TYPE 11.0
#define HEADING_TYPE 12.0
#define LEAST_NAME 75.0 /* the width that a name keeps before details get any */
#define MARGIN 3.0
#define RADIUS 3.0
#define MARK_SPACING 26.0

typedef struct {
  guint32 ink, faint_ink, rear, rule, counter, accent;
  guint32 sides[MUSTER_N_SIDES];
  guint32 grounds[MUSTER_N_GROUNDS];
} Palette;

static const Palette palettes[] = {
  { MUSTER_INK_BLACK,
    MUSTER_INK_GREY,
    0xf6f2e9,
    MUSTER_INK_RULE,
    0xffffff,
    0xc88800,
    { 0x1c4f9c, 0xa3261f },
    { 0xeaedd2, 0xe9dbb9, 0xd3e4c0, 0xb9d3ae, 0xd9d4cd, 0xf5e7b8, 0xcde1da, 0xe9d5c8 } },
  { 0xf3efe6,
    0xb9b2a4,
    0x2d2c29,
    0x504c44,
    0x1d1c1a,
    0xf5c211,
    { 0x7fb0f5, 0xf28b82 },
    { 0x3a3f2c, 0x473e2b, 0x2f4429, 0x233b24, 0x403e3c, 0x4c4429, 0x28403b, 0x47362e } },
};

typedef struct {
  const MusterZoneView *view;
  const MusterBattle *battle;
  const Palette *palette;
  double scale;
  cairo_t *cr;
  PangoLayout *layout;
} Pen;

static Pen
pen_start (const MusterZoneView *view, const MusterBattle *battle, cairo_t *cr)
{
  PangoContext *context = muster_fonts_create_context ();
  Pen self = { view,        battle, &palettes[view->is_dark != FALSE],
               view->scale, cr,     pango_layout_new (context) };

  g_object_unref (context);
  pango_layout_set_ellipsize (self.layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_single_paragraph_mode (self.layout, TRUE);
  cairo_save (cr);

  return self;
}

static void
pen_finish (Pen *self)
{
  cairo_restore (self->cr);
  g_object_unref (self->layout);
}

/* Makes @text the next to be written, and returns its whole width. */
static double
set_text (const Pen *self, const char *text, double size)
{
  PangoFontDescription *font = pango_font_description_new ();
  int width;

  pango_font_description_set_family (font, self->view->font_family ? self->view->font_family
                                                                   : MUSTER_SERIF);
  /* The reports' type is small for its size. */
  pango_font_description_set_absolute_size (
    font, size * self->scale * (self->view->font_family ? 1 : 1.12) * PANGO_SCALE);
  pango_layout_set_font_description (self->layout, font);
  pango_font_description_free (font);

  pango_layout_set_width (self->layout, -1);
  pango_layout_set_text (self->layout, text, -1);
  pango_layout_get_size (self->layout, &width, NULL);

  return pango_units_to_double (width);
}

static double
get_room (const Pen *self, const cairo_rectangle_t *area)
{
  return MAX (area->width - 2 * MARGIN * self->scale, 1);
}

/* One line, centred on the height @middle, between the margins of @area. */
static void
write_line (const Pen *self,
            const char *text,
            const cairo_rectangle_t *area,
            double middle,
            double size,
            PangoAlignment alignment)
{
  int height;

  set_text (self, text, size);
  pango_layout_set_width (self->layout, pango_units_from_double (get_room (self, area)));
  pango_layout_set_alignment (self->layout, alignment);
  pango_layout_get_size (self->layout, NULL, &height);
  cairo_move_to (self->cr, area->x + MARGIN * self->scale,
                 middle - pango_units_to_double (height) / 2);
  pango_cairo_show_layout (self->cr, self->layout);
  cairo_new_path (self->cr);
}

static void
trace_rounded (const Pen *self, const cairo_rectangle_t *area)
{
  double radius = MIN (RADIUS * self->scale, MIN (area->width, area->height) / 2);
  double left = area->x + radius, right = area->x + area->width - radius;
  double top = area->y + radius, bottom = area->y + area->height - radius;

  cairo_new_sub_path (self->cr);
  cairo_arc (self->cr, right, top, radius, -G_PI_2, 0);
  cairo_arc (self->cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (self->cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc (self->cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (self->cr);
}

static void
stroke (const Pen *self, guint32 ink, double width)
{
  muster_ink_apply (ink, self->cr);
  cairo_set_line_width (self->cr, width * self->scale);
  cairo_stroke (self->cr);
}

static void
draw_plate (const Pen *self,
            const cairo_rectangle_t *area,
            guint32 fill,
            guint32 edge,
            double edge_width)
{
  trace_rounded (self, area);
  muster_ink_apply (fill, self->cr);
  cairo_fill_preserve (self->cr);
  stroke (self, edge, edge_width);
}

/* A map maker's sign for the ground, on a grid about ten wide that stands on the origin. */
static void
trace_mark (cairo_t *cr, MusterGround ground)
{
  if (ground == MUSTER_GROUND_HILLS) {
    cairo_move_to (cr, -7, 0);
    cairo_curve_to (cr, -3, -6, 3, -6, 7, 0);
  } else if (ground == MUSTER_GROUND_WOODS) {
    cairo_move_to (cr, 0, 1);
    cairo_arc (cr, 0, -5, 3, G_PI_2, 5 * G_PI_2);
  } else if (ground == MUSTER_GROUND_FOREST || ground == MUSTER_GROUND_MOUNTAIN) {
    double half = ground == MUSTER_GROUND_FOREST ? 3 : 7;

    cairo_move_to (cr, -half, 0);
    cairo_line_to (cr, 0, -8);
    cairo_line_to (cr, half, 0);
  } else if (ground == MUSTER_GROUND_TOWN) {
    cairo_rectangle (cr, -3, -4, 6, 4);
    cairo_move_to (cr, -4, -3);
    cairo_line_to (cr, 0, -7);
    cairo_line_to (cr, 4, -3);
  } else if (ground != MUSTER_GROUND_OPEN) {
    cairo_move_to (cr, -4, 0);
    cairo_line_to (cr, 4, 0);
    for (int reed = -1; ground == MUSTER_GROUND_MARSH && reed <= 1; reed++) {
      cairo_move_to (cr, reed, 0);
      cairo_line_to (cr, reed * 3, -4);
    }
  }
}

static void
draw_ground (const Pen *self, const cairo_rectangle_t *area, MusterGround ground)
{
  double spacing = MARK_SPACING * self->scale;

  for (int row = 0; (row + 1.4) * spacing * 0.7 < area->height; row++) {
    for (int column = row % 2 + 1; (column + 1) * spacing / 1.2 < area->width + spacing / 2;
         column += 2) {
      cairo_save (self->cr);
      cairo_translate (self->cr, area->x + column * spacing / 1.2,
                       area->y + (row + 1.1) * spacing * 0.7);
      cairo_scale (self->cr, self->scale, self->scale);
      trace_mark (self->cr, ground);
      cairo_restore (self->cr);
    }
  }

  cairo_set_source_rgba (self->cr, 0.5, 0.5, 0.42, 0.4);
  cairo_set_line_width (self->cr, 0.7 * self->scale);
  cairo_stroke (self->cr);
}

/* A toothed line along the edge that faces the enemy. */
static void
draw_works (const Pen *self, const cairo_rectangle_t *area, MusterSide side)
{
  double edge = side == MUSTER_SIDE_ATTACKER ? area->y : area->y + area->height;
  double tooth = (side == MUSTER_SIDE_ATTACKER ? -2.5 : 2.5) * self->scale;
  int n_points = 2 * (int) MAX (area->width / (10 * self->scale), 1);

  for (int i = 0; i <= n_points; i++)
    cairo_line_to (self->cr, area->x + area->width * i / n_points, edge + (i % 2) * tooth);
  stroke (self, self->palette->sides[side], 1.1);
}

static void
append_term (GString *text, gboolean applies, const char *term)
{
  if (applies)
    g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", muster_term_get_label (term));
}

static void
draw_box (const Pen *self, MusterSide side, MusterBox box)
{
  cairo_rectangle_t area = muster_zone_view_get_box_area (self->view, side, box);
  const MusterZone *zone =
    muster_box_is_front (box) ? muster_zone_get_zone (self->battle, box) : NULL;
  gboolean is_lit = (self->view->lit[side] & 1U << box) != 0;
  g_autoptr (GString) caption = g_string_new (NULL);
  double inset = 7.5 * self->scale;

  draw_plate (self, &area, zone ? self->palette->grounds[zone->ground] : self->palette->rear,
              is_lit ? self->palette->accent : self->palette->rule, is_lit ? 2 : 0.6);

  append_term (caption, zone == NULL, muster_box_terms[box]);
  if (zone != NULL) {
    draw_ground (self, &area, zone->ground);
    if (zone->works[side] != MUSTER_WORKS_NONE)
      draw_works (self, &area, side);
    append_term (caption, zone->works[side] != MUSTER_WORKS_NONE,
                 muster_works_terms[zone->works[side]]);
    append_term (caption, zone->high_ground[side], "higher-ground");
    append_term (caption, zone->room[side] != MUSTER_ROOM_AMPLE,
                 muster_room_terms[zone->room[side]]);
  }

  muster_ink_apply (self->palette->faint_ink, self->cr);
  write_line (self, caption->str, &area,
              side == MUSTER_SIDE_ATTACKER ? area.y + area.height - inset : area.y + inset,
              SMALL_TYPE, PANGO_ALIGN_LEFT);
}

static char *
dup_odds (const Pen *self, MusterBox zone, const cairo_rectangle_t *area)
{
  MusterZoneClash clash = muster_zone_get_clash (self->battle, zone);
  double chance = 100 * muster_zone_get_chance (self->battle, &clash, MUSTER_SIDE_ATTACKER);
  /* Translators: the attacker's and the defender's value in a zone, and the attacker's chance. */
  g_autofree char *odds = g_strdup_printf (_ ("%1$.0f against %2$.0f · %3$.0f%% to the attacker"),
                                           clash.sectors[MUSTER_SIDE_ATTACKER].value,
                                           clash.sectors[MUSTER_SIDE_DEFENDER].value, chance);

  if (set_text (self, odds, SMALL_TYPE) <= get_room (self, area))
    return g_steal_pointer (&odds);

  return g_strdup_printf (_ ("%.0f%% to the attacker"), chance);
}

static void
draw_strip (const Pen *self, MusterBox zone)
{
  cairo_rectangle_t area = muster_zone_view_get_zone_area (self->view, zone);
  const MusterZone *place = muster_zone_get_zone (self->battle, zone);
  g_autofree char *odds =
    muster_zone_is_contested (self->battle, zone) ? dup_odds (self, zone, &area) : NULL;
  g_autoptr (GString) title = g_string_new (NULL);
  MusterBox next;

  if (muster_zone_find_next (self->battle, &next) && next == zone) {
    double inset = 1.5 * self->scale;

    trace_rounded (self, &(cairo_rectangle_t){ area.x + inset, area.y + inset,
                                               area.width - 2 * inset, area.height - 2 * inset });
    stroke (self, self->palette->accent, 1.4);
  }

  append_term (title, TRUE, muster_box_terms[zone]);
  append_term (title, TRUE, muster_ground_terms[place->ground]);
  append_term (title, place->crossing, "crossing");
  muster_ink_apply (self->palette->ink, self->cr);
  write_line (self, title->str, &area, area.y + area.height * (odds ? 0.31 : 0.5), NAME_TYPE,
              PANGO_ALIGN_CENTER);

  muster_ink_apply (self->palette->faint_ink, self->cr);
  if (odds != NULL)
    write_line (self, odds, &area, area.y + area.height * 0.7, SMALL_TYPE, PANGO_ALIGN_CENTER);
}

static void
draw_banner (const Pen *self, MusterSide side)
{
  cairo_rectangle_t area = muster_zone_view_get_banner_area (self->view, side);
  MusterTally tally = muster_battle_count_side (self->battle, side);
  /* Translators: a side's name, "Attacker" or "Defender", and its men. */
  g_autofree char *text =
    g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%1$s · %2$s · %3$d man",
                                  "%1$s · %2$s · %3$d men", tally.standing),
                     tally.name, muster_term_get_label (muster_side_terms[side]), tally.standing);

  muster_ink_apply (self->palette->sides[side], self->cr);
  write_line (self, text, &area, area.y + area.height / 2, HEADING_TYPE, PANGO_ALIGN_CENTER);
}

/* The sign of staff maps: a cross for foot, and one stroke for horse. */
static void
draw_arm (const Pen *self, const MusterZoneUnit *unit, double x, double middle)
{
  double width = 10 * self->scale, half = 3.5 * self->scale;

  cairo_rectangle (self->cr, x, middle - half, width, 2 * half);
  cairo_move_to (self->cr, x, middle + half);
  cairo_line_to (self->cr, x + width, middle - half);
  if (!muster_class_is_cavalry (unit->troop_class)) {
    cairo_move_to (self->cr, x, middle - half);
    cairo_line_to (self->cr, x + width, middle + half);
  }
  stroke (self, self->palette->sides[unit->side], 0.7);
}

static gboolean
has_special_order (const MusterZoneUnit *unit)
{
  return unit->order != MUSTER_ZONE_ORDER_MELEE || unit->flanking;
}

static char *
dup_details (const MusterZoneUnit *unit)
{
  int men = muster_zone_unit_get_standing (unit);
  const char *detail = muster_class_terms[unit->troop_class];

  if (unit->order == MUSTER_ZONE_ORDER_MOVE)
    /* Translators: on a unit's counter, its men and the rounds until it arrives. */
    return g_strdup_printf (C_ ("counter", "%1$d · Move (%2$d)"), men, unit->rounds_to_go);

  if (unit->flanking && unit->order == MUSTER_ZONE_ORDER_MELEE)
    detail = C_ ("order", "Flank");
  else if (has_special_order (unit))
    detail = muster_term_get_label (muster_zone_order_terms[unit->order]);

  return g_strdup_printf ("%d · %s", men, detail);
}

static void
use_ink_of_details (const Pen *self, const MusterZoneUnit *unit)
{
  muster_ink_apply (has_special_order (unit) ? self->palette->sides[unit->side]
                                             : self->palette->faint_ink,
                    self->cr);
}

/* Its name, and after that as much of @details as leaves the name enough room. */
static void
write_short_counter (const Pen *self,
                     const MusterZoneUnit *unit,
                     const char *details,
                     cairo_rectangle_t area,
                     double middle)
{
  g_autofree char *men = g_strdup_printf ("%d", muster_zone_unit_get_standing (unit));
  const char *choices[] = { details, men };
  double size = MIN (NAME_TYPE, area.height / self->scale * 0.85), small = MIN (size, SMALL_TYPE);
  double name = set_text (self, unit->name, size);

  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++) {
    double width = set_text (self, choices[i], small) + MARGIN * self->scale;
    gboolean may_cut_name = i > 0 || has_special_order (unit);

    if (width + (may_cut_name ? MIN (name, LEAST_NAME * self->scale) : name) <=
        get_room (self, &area)) {
      use_ink_of_details (self, unit);
      write_line (self, choices[i], &area, middle, small, PANGO_ALIGN_RIGHT);
      area.width -= width;
      break;
    }
  }

  muster_ink_apply (self->palette->ink, self->cr);
  write_line (self, unit->name, &area, middle, size, PANGO_ALIGN_LEFT);
}

static void
draw_counter (const Pen *self, const MusterZoneUnit *unit, const cairo_rectangle_t *area)
{
  gboolean is_selected = unit == self->view->selected;
  gboolean has_two_lines = area->height >= MUSTER_TALL_COUNTER * self->scale;
  double margin = MARGIN * self->scale, sign = 13 * self->scale, bar = 1.6 * self->scale;
  double lower = area->y + (area->height - bar) * (has_two_lines ? 0.74 : 0.5);
  cairo_rectangle_t beside_sign = { area->x + sign, area->y, area->width - sign, area->height };
  g_autofree char *details = dup_details (unit);

  draw_plate (self, area, self->palette->counter,
              is_selected ? self->palette->accent : self->palette->sides[unit->side],
              is_selected ? 2.2 : 0.9);
  draw_arm (self, unit, area->x + margin, lower);

  /* The bar along its foot is the share of its men who still stand. */
  cairo_rectangle (
    self->cr, area->x + margin, area->y + area->height - bar,
    (area->width - 2 * margin) * muster_zone_unit_get_standing (unit) / MAX (unit->men, 1), bar);
  cairo_fill (self->cr);

  if (!has_two_lines) {
    write_short_counter (self, unit, details, beside_sign, lower);
    return;
  }

  muster_ink_apply (self->palette->ink, self->cr);
  write_line (self, unit->name, area, area->y + area->height * 0.27, NAME_TYPE, PANGO_ALIGN_LEFT);
  use_ink_of_details (self, unit);
  write_line (self, details, &beside_sign, lower, SMALL_TYPE, PANGO_ALIGN_LEFT);
}

/* From the unit to where it moves, or to the enemy whose flank it attacks. Its shaft goes under the
 * counters, and its head over them. */
static void
draw_arrow (const Pen *self, const MusterZoneUnit *unit, gboolean is_head)
{
  cairo_rectangle_t from = muster_zone_view_get_unit_area (self->view, self->battle, unit);
  cairo_rectangle_t to = muster_zone_view_get_box_area (
    self->view, unit->flanking ? muster_side_get_enemy (unit->side) : unit->side, unit->target);
  double x = from.x + from.width / 2, y = from.y + from.height / 2;
  double inset = 7 * self->scale, head = 7 * self->scale, dash = 3 * self->scale;
  double tip_x = CLAMP (x, to.x + inset, to.x + to.width - inset);
  double tip_y = CLAMP (y, to.y + inset, to.y + to.height - inset);
  double angle = atan2 (tip_y - y, tip_x - x);

  if (!is_head) {
    cairo_move_to (self->cr, tip_x, tip_y);
    cairo_line_to (self->cr, x, y);
    cairo_set_dash (self->cr, &dash, unit->flanking ? 0 : 1, 0);
    stroke (self, self->palette->sides[unit->side], 1);
    cairo_set_dash (self->cr, NULL, 0, 0);
    return;
  }

  muster_ink_apply (self->palette->sides[unit->side], self->cr);
  cairo_move_to (self->cr, tip_x + cos (angle), tip_y + sin (angle));
  for (int barb = -1; barb <= 1; barb += 2)
    cairo_line_to (self->cr, tip_x - head * cos (angle + barb * 0.5),
                   tip_y - head * sin (angle + barb * 0.5));
  cairo_fill (self->cr);
}

static void
draw_arrows (const Pen *self, gboolean heads)
{
  MUSTER_FOR_EACH_ZONE_UNIT (unit, self->battle) {
    if (unit->flanking || unit->order == MUSTER_ZONE_ORDER_MOVE)
      draw_arrow (self, unit, heads);
  }
}

void
muster_zone_view_draw (const MusterZoneView *self, const MusterBattle *battle, cairo_t *cr)
{
  Pen pen;

  if (self->width <= 0 || self->height <= 0)
    return;

  pen = pen_start (self, battle, cr);
  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++) {
    draw_banner (&pen, side);
    for (MusterBox box = 0; box < MUSTER_N_BOXES; box++)
      draw_box (&pen, side, box);
  }

  for (MusterBox zone = 0; zone < MUSTER_N_ZONES; zone++)
    draw_strip (&pen, zone);

  draw_arrows (&pen, FALSE);
  MUSTER_FOR_EACH_ZONE_UNIT (unit, battle) {
    cairo_rectangle_t area = muster_zone_view_get_unit_area (self, battle, unit);

    if (area.width > 0 && area.height > 0)
      draw_counter (&pen, unit, &area);
  }
  draw_arrows (&pen, TRUE);

  pen_finish (&pen);
}

void
muster_zone_view_draw_unit (const MusterZoneView *self,
                            const MusterBattle *battle,
                            const MusterZoneUnit *unit,
                            const cairo_rectangle_t *area,
                            cairo_t *cr)
{
  Pen pen = pen_start (self, battle, cr);

  draw_counter (&pen, unit, area);
  pen_finish (&pen);
}
