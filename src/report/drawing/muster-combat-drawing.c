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
#define ROOM_FOR_NAMES 44.0
#define CLOSEST_SCALE 1.5

#define DARK_PAPER 0x2b2925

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

cairo_rectangle_t
muster_combat_find_troops (const MusterBattle *battle)
{
  const MusterCombatField *field = muster_combat_get_field (battle);
  MusterSpot least = { G_MAXDOUBLE, G_MAXDOUBLE }, most = { -G_MAXDOUBLE, -G_MAXDOUBLE };

  MUSTER_FOR_EACH_COMBAT_UNIT (unit, battle) {
    MusterPatch patch = muster_combat_get_footprint (battle, unit);
    gboolean counts = muster_battle_is_over (battle) ? muster_combat_unit_is_on_field (unit)
                                                     : muster_combat_unit_is_fighting (unit);

    for (int n = 0; n < 4 && counts; n++) {
      MusterSpot corner = muster_patch_get_corner (&patch, n);

      least = (MusterSpot){ fmin (least.x, corner.x), fmin (least.y, corner.y) };
      most = (MusterSpot){ fmax (most.x, corner.x), fmax (most.y, corner.y) };
    }
  }

  return least.x > most.x
           ? (cairo_rectangle_t){ 0, 0, field->width, field->depth }
           : (cairo_rectangle_t){ least.x, least.y, most.x - least.x, most.y - least.y };
}

/* Where a field's edge goes to put @middle in the middle, as far as the field then fills @room. */
static double
get_offset (double middle, double length, double room)
{
  return length <= room ? (room - length) / 2 : CLAMP (room / 2 - middle, room - length, 0);
}

MusterCombatView
muster_combat_view_frame (const MusterBattle *battle,
                          cairo_rectangle_t part,
                          double width,
                          double height)
{
  const MusterCombatField *field = muster_combat_get_field (battle);
  MusterCombatView view = muster_combat_view_fit (battle, width, height);
  double scale = fmin ((width - 2 * ROOM_FOR_NAMES) / fmax (part.width, 1),
                       (height - 1.5 * ROOM_FOR_NAMES) / fmax (part.height, 1));

  view.scale = fmax (fmin (scale, CLOSEST_SCALE), view.scale);
  view.x = get_offset ((part.x + part.width / 2) * view.scale, field->width * view.scale, width);
  view.y = get_offset ((part.y + part.height / 2) * view.scale, field->depth * view.scale, height);

  return view;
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

void
muster_combat_draw_pieces (const MusterBattle *battle, const MusterCombatView *view, cairo_t *cr)
{
  cairo_save (cr);
  cairo_set_line_width (cr, view->text_size * MUSTER_LINE_WIDTH);
  muster_combat_draw_scenery (battle, view, cr);
  muster_combat_draw_troops (battle, view, cr);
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
