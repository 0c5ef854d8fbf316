/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-map-backdrop.h"

#include <math.h>

#define GRID_SPACING 96
#define CONTOUR_SPACING 19
#define CONTOUR_POINTS 90
#define BASTIONS 5

struct _MusterMapBackdrop {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (MusterMapBackdrop, muster_map_backdrop, GTK_TYPE_WIDGET)

/* Places are fractions of the map's size, and keep to its edges: the middle is for content. */
static const struct {
  double x, y;
  int contours;
} hills[] = { { 0.05, 0.12, 9 }, { 0.97, 0.90, 11 }, { 0.30, 1.06, 6 }, { 0.72, -0.08, 5 } };

static const struct {
  double x, y, angle;
  gboolean besieger, mounted;
} regiments[] = {
  { 0.865, 0.43, 0.25, TRUE, FALSE },  { 0.915, 0.46, 0.05, TRUE, FALSE },
  { 0.965, 0.44, -0.30, TRUE, TRUE },  { 0.035, 0.90, -0.25, FALSE, TRUE },
  { 0.080, 0.885, 0.0, FALSE, FALSE }, { 0.125, 0.905, 0.25, FALSE, FALSE },
};

static void
set_ink (cairo_t *cr, const GdkRGBA *ink, double alpha)
{
  cairo_set_source_rgba (cr, ink->red, ink->green, ink->blue, alpha);
}

static void
trace_grid (cairo_t *cr, int width, int height)
{
  for (int x = width / 2 % GRID_SPACING; x < width; x += GRID_SPACING) {
    cairo_move_to (cr, x + 0.5, 0);
    cairo_line_to (cr, x + 0.5, height);
  }

  for (int y = height / 2 % GRID_SPACING; y < height; y += GRID_SPACING) {
    cairo_move_to (cr, 0, y + 0.5);
    cairo_line_to (cr, width, y + 0.5);
  }
}

static void
draw_hill (cairo_t *cr, double x, double y, int contours)
{
  for (int ring = 1; ring <= contours; ring++) {
    for (int i = 0; i < CONTOUR_POINTS; i++) {
      double angle = 2 * G_PI * i / CONTOUR_POINTS;
      double swell = 0.16 * sin (2 * angle + contours) + 0.09 * sin (3 * angle + 0.22 * ring) +
                     0.04 * sin (7 * angle - 0.3 * ring);
      double radius = ring * CONTOUR_SPACING * (1 + swell);

      cairo_line_to (cr, x + 1.25 * radius * cos (angle), y + radius * sin (angle));
    }

    cairo_close_path (cr);
    cairo_stroke (cr);
  }
}

static void
trace_fort (cairo_t *cr, double x, double y, double radius)
{
  /* One bastion's corners, as turns from its point and fractions of the radius. */
  static const double corners[][2] = {
    { -0.26, 0.60 }, { -0.27, 0.76 }, { 0, 1 }, { 0.27, 0.76 }, { 0.26, 0.60 }
  };

  cairo_new_sub_path (cr);

  for (int bastion = 0; bastion < BASTIONS; bastion++) {
    for (gsize i = 0; i < G_N_ELEMENTS (corners); i++) {
      double angle = 2 * G_PI * bastion / BASTIONS + corners[i][0];

      cairo_line_to (cr, x + radius * corners[i][1] * sin (angle),
                     y - radius * corners[i][1] * cos (angle));
    }
  }

  cairo_close_path (cr);
}

/* A box with one diagonal is horse; with both, foot. */
static void
draw_regiment (cairo_t *cr, const GdkRGBA *colour, gboolean mounted)
{
  cairo_rectangle (cr, -16, -10, 32, 20);
  set_ink (cr, colour, 0.2);
  cairo_fill_preserve (cr);

  cairo_move_to (cr, -16, 10);
  cairo_line_to (cr, 16, -10);
  if (!mounted) {
    cairo_move_to (cr, -16, -10);
    cairo_line_to (cr, 16, 10);
  }

  set_ink (cr, colour, 0.75);
  cairo_stroke (cr);
}

static void
muster_map_backdrop_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const GdkRGBA blue = { 0.27F, 0.48F, 0.75F, 1 };
  static const GdkRGBA red = { 0.76F, 0.29F, 0.25F, 1 };
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &ink);
  cairo_set_line_width (cr, 1);

  trace_grid (cr, width, height);
  set_ink (cr, &ink, 0.09);
  cairo_stroke (cr);

  set_ink (cr, &ink, 0.2);
  for (gsize i = 0; i < G_N_ELEMENTS (hills); i++)
    draw_hill (cr, hills[i].x * width, hills[i].y * height, hills[i].contours);

  cairo_set_line_width (cr, 1.5);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  trace_fort (cr, 0.91 * width, 0.24 * height, 58);
  trace_fort (cr, 0.91 * width, 0.24 * height, 46);
  set_ink (cr, &red, 0.1);
  cairo_fill_preserve (cr);
  set_ink (cr, &red, 0.65);
  cairo_stroke (cr);

  for (gsize i = 0; i < G_N_ELEMENTS (regiments); i++) {
    cairo_save (cr);
    cairo_translate (cr, regiments[i].x * width, regiments[i].y * height);
    cairo_rotate (cr, regiments[i].angle);
    draw_regiment (cr, regiments[i].besieger ? &blue : &red, regiments[i].mounted);
    cairo_restore (cr);
  }

  cairo_destroy (cr);
}

static void
muster_map_backdrop_class_init (MusterMapBackdropClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = muster_map_backdrop_snapshot;

  gtk_widget_class_set_css_name (widget_class, "mapbackdrop");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
muster_map_backdrop_init (MusterMapBackdrop *self)
{
}
