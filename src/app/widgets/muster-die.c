/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-die.h"

#include <glib/gi18n.h>
#include <math.h>

#include "muster-tooltip.h"

#define LINE_WIDTH 1.5

struct _MusterDie {
  GtkWidget parent_instance;

  int sides;
  int face;
};

G_DEFINE_FINAL_TYPE (MusterDie, muster_die, GTK_TYPE_WIDGET)

/* The outlines are traced around the origin. */
static void
trace_rounded_square (cairo_t *cr, double radius)
{
  double rounding = radius * 0.36;
  double reach = (radius - rounding) * G_SQRT2;

  for (int corner = 0; corner < 4; corner++) {
    double angle = corner * G_PI_2;

    cairo_arc (cr, reach * cos (angle + G_PI_4), reach * sin (angle + G_PI_4), rounding, angle,
               angle + G_PI_2);
  }
  cairo_close_path (cr);
}

static void
trace_polygon (cairo_t *cr, double radius, int sides)
{
  int corners = sides <= 8 ? 4 : sides <= 12 ? 5 : sides <= 20 ? 6 : 10;

  for (int corner = 0; corner < corners; corner++) {
    double angle = corner * 2 * G_PI / corners;

    cairo_line_to (cr, radius * sin (angle), -radius * cos (angle));
  }
  cairo_close_path (cr);
}

static void
draw_pips (cairo_t *cr, double radius, int face)
{
  /* Pips come in pairs that face each other across the centre. */
  static const int pairs[][2] = { { 1, -1 }, { 1, 1 }, { 1, 0 } };
  double step = radius * 0.5;
  double pip = radius * 0.18;

  for (int i = 0; i < face / 2; i++)
    for (int side = -1; side <= 1; side += 2) {
      cairo_new_sub_path (cr);
      cairo_arc (cr, side * pairs[i][0] * step, side * pairs[i][1] * step, pip, 0, 2 * G_PI);
    }

  if (face % 2 == 1) {
    cairo_new_sub_path (cr);
    cairo_arc (cr, 0, 0, pip, 0, 2 * G_PI);
  }
  cairo_fill (cr);
}

static void
draw_number (MusterDie *self, cairo_t *cr, double radius)
{
  g_autofree char *text = g_strdup_printf ("%d", self->face);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  PangoRectangle ink;
  double scale;

  pango_layout_get_pixel_extents (layout, &ink, NULL);
  scale = MIN (1, 1.4 * radius / MAX (ink.width, 1));
  cairo_scale (cr, scale, scale);
  cairo_move_to (cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  pango_cairo_show_layout (cr, layout);
}

static void
muster_die_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MusterDie *self = MUSTER_DIE (widget);
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);
  double radius = MIN (width, height) / 2 - LINE_WIDTH / 2;
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &ink);
  cairo_translate (cr, width / 2, height / 2);

  if (self->sides == 6)
    trace_rounded_square (cr, radius);
  else
    trace_polygon (cr, radius, self->sides);
  cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, 0.08);
  cairo_fill_preserve (cr);
  gdk_cairo_set_source_rgba (cr, &ink);
  cairo_set_line_width (cr, LINE_WIDTH);
  cairo_stroke (cr);

  if (self->sides == 6)
    draw_pips (cr, radius, self->face);
  else
    draw_number (self, cr, radius);

  cairo_destroy (cr);
}

static void
muster_die_class_init (MusterDieClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = muster_die_snapshot;

  gtk_widget_class_set_css_name (widget_class, "die");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
muster_die_init (MusterDie *self)
{
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

GtkWidget *
muster_die_new (int sides, int face)
{
  MusterDie *self;
  g_autofree char *label = NULL;

  g_return_val_if_fail (face >= 1 && face <= sides, NULL);

  self = g_object_new (MUSTER_TYPE_DIE, NULL);
  self->sides = sides;
  self->face = face;

  /* Translators: a die's face and its number of sides, as in "4 on a d6". */
  label = g_strdup_printf (_ ("%1$d on a d%2$d"), face, sides);
  muster_widget_update_tooltip (GTK_WIDGET (self), label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);

  return GTK_WIDGET (self);
}
