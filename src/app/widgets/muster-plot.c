/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-plot.h"

#include <glib/gi18n.h>
#include <math.h>

#define GAP 6
#define KEY_WIDTH 18
#define MOST_DOTS 24

typedef struct {
  char *label;
  MusterPlotStyle style;
  GArray *points;
} Series;

/* How the values of one axis map to pixels. */
typedef struct {
  double low;
  double high;
  double start;
  double end;
  int step;
} Scale;

struct _MusterPlot {
  GtkWidget parent_instance;

  const MusterPlotAxis *x_axis;
  const MusterPlotAxis *y_axis;
  GArray *series;
  Scale x; /* as last drawn */
  Scale y;
};

G_DEFINE_FINAL_TYPE (MusterPlot, muster_plot, GTK_TYPE_WIDGET)

static const struct {
  const char *colour;
  double dashes[2];
} pens[] = {
  { "plot_first_color", { 0 } },
  { "plot_second_color", { 7, 4 } },
  { "plot_third_color", { 2, 4 } },
  { "plot_fourth_color", { 12, 4 } },
};

static void
series_clear (gpointer data)
{
  Series *series = data;

  g_free (series->label);
  g_array_unref (series->points);
}

static const Series *
get_series (MusterPlot *self, guint index)
{
  return &g_array_index (self->series, Series, index);
}

static const MusterPlotPoint *
get_point (const Series *series, guint index)
{
  return &g_array_index (series->points, MusterPlotPoint, index);
}

/* Scales */

static double
place (const Scale *scale, double value)
{
  return scale->start +
         (value - scale->low) / (scale->high - scale->low) * (scale->end - scale->start);
}

static void
cover (Scale *scale, double value, double margin)
{
  scale->low = MIN (scale->low, value - margin);
  scale->high = MAX (scale->high, value + margin);
}

static void
cover_series (MusterPlot *self)
{
  self->x = self->y = (Scale){ .low = G_MAXDOUBLE, .high = -G_MAXDOUBLE };

  for (guint i = 0; i < self->series->len; i++) {
    const Series *series = get_series (self, i);
    gboolean is_bars = series->style == MUSTER_PLOT_BARS;

    for (guint j = 0; j < series->points->len; j++) {
      cover (&self->x, get_point (series, j)->x, is_bars || series->points->len == 1 ? 0.5 : 0);
      cover (&self->y, get_point (series, j)->y, 0);
    }
    if (is_bars || self->y_axis->from_zero)
      cover (&self->y, 0, 0);
  }

  if (self->x.low == self->x.high)
    cover (&self->x, self->x.low, 0.5);
}

static void
measure_label (PangoLayout *layout, const MusterPlotAxis *axis, double value, int step, int *width)
{
  g_autofree char *text = axis->dup_label (value, step);

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, width, NULL);
}

static int
count_ticks (const Scale *scale)
{
  return (int) (floor (scale->high / scale->step) - ceil (scale->low / scale->step)) + 1;
}

static double
get_tick (const Scale *scale, int index)
{
  return (ceil (scale->low / scale->step) + index) * scale->step;
}

static int
measure_ticks (PangoLayout *layout, const MusterPlotAxis *axis, const Scale *scale)
{
  int widest = 0, width;

  for (int i = 0; i < count_ticks (scale); i++) {
    measure_label (layout, axis, get_tick (scale, i), scale->step, &width);
    widest = MAX (widest, width);
  }

  return widest;
}

static void
fit_scales (MusterPlot *self, PangoLayout *layout, int line_height)
{
  Scale *x = &self->x, *y = &self->y;
  int most;

  cover_series (self);

  y->start = gtk_widget_get_height (GTK_WIDGET (self)) - line_height - 2 * GAP;
  y->end = line_height * 1.5 + GAP;
  y->step = muster_plot_axis_choose_step (self->y_axis, y->high - y->low,
                                          (int) ((y->start - y->end) / (line_height + GAP)));
  y->low = floor (y->low / y->step) * y->step;
  y->high = MAX (ceil (y->high / y->step) * y->step, y->low + y->step);
  if (self->y_axis->limit != 0)
    y->high = MAX (MIN (y->high, self->y_axis->limit), y->low + 1);

  x->start = measure_ticks (layout, self->y_axis, y) + 2 * GAP;
  x->end = gtk_widget_get_width (GTK_WIDGET (self)) - GAP;

  /* A label's width depends on the step, so ticks are thinned out until theirs fit. */
  most = MAX ((int) ((x->end - x->start) / (2 * line_height)), 1);
  do
    x->step = muster_plot_axis_choose_step (self->x_axis, x->high - x->low, most);
  while (--most > 0 && place (x, x->low + x->step) - x->start <
                         measure_ticks (layout, self->x_axis, x) + 2 * GAP);
}

/* Drawing */

static void
use_ink (MusterPlot *self, cairo_t *cr, float opacity)
{
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (self)), &ink);
  ink.alpha *= opacity;
  gdk_cairo_set_source_rgba (cr, &ink);
}

static void
use_pen (MusterPlot *self, cairo_t *cr, guint index)
{
  GdkRGBA colour;

  index %= G_N_ELEMENTS (pens);
  if (gtk_style_context_lookup_color (gtk_widget_get_style_context (GTK_WIDGET (self)),
                                      pens[index].colour, &colour))
    gdk_cairo_set_source_rgba (cr, &colour);
  cairo_set_dash (cr, pens[index].dashes, pens[index].dashes[0] > 0 ? 2 : 0, 0);
  cairo_set_line_width (cr, 2);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

static void
draw_label (MusterPlot *self, cairo_t *cr, PangoLayout *layout, double x, double y, float opacity)
{
  use_ink (self, cr, opacity);
  cairo_move_to (cr, round (x), round (y));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
draw_axes (MusterPlot *self, cairo_t *cr, PangoLayout *layout, int line_height)
{
  const Scale *x = &self->x, *y = &self->y;
  double free_from = 0;
  int width;

  for (int i = 0; i < count_ticks (y); i++) {
    double value = get_tick (y, i), at = round (place (y, value));

    use_ink (self, cr, value == 0 ? 0.4F : 0.12F);
    cairo_rectangle (cr, x->start, at, x->end - x->start, 1);
    cairo_fill (cr);
    measure_label (layout, self->y_axis, value, y->step, &width);
    draw_label (self, cr, layout, x->start - GAP - width, at - line_height / 2.0, 0.7F);
  }

  for (int i = 0; i < count_ticks (x); i++) {
    double value = get_tick (x, i), at = round (place (x, value)), left;

    use_ink (self, cr, 0.4F);
    cairo_rectangle (cr, at, y->start, 1, GAP - 1);
    cairo_fill (cr);
    measure_label (layout, self->x_axis, value, x->step, &width);
    left = MIN (MAX (at - width / 2.0, 0), x->end + GAP - width);
    if (left >= free_from) {
      draw_label (self, cr, layout, left, y->start + GAP, 0.7F);
      free_from = left + width + GAP;
    }
  }
}

static void
draw_legend (MusterPlot *self, cairo_t *cr, PangoLayout *layout, int line_height)
{
  double left = 0;
  int width;

  for (guint i = 0; i < self->series->len; i++) {
    use_pen (self, cr, i);
    if (get_series (self, i)->style == MUSTER_PLOT_BARS) {
      cairo_set_dash (cr, NULL, 0, 0);
      cairo_set_line_width (cr, 10);
    }
    cairo_move_to (cr, left, round (line_height / 2.0));
    cairo_rel_line_to (cr, KEY_WIDTH, 0);
    cairo_stroke (cr);

    pango_layout_set_text (layout, get_series (self, i)->label, -1);
    pango_layout_get_pixel_size (layout, &width, NULL);
    draw_label (self, cr, layout, left + KEY_WIDTH + GAP, 0, 1);
    left += KEY_WIDTH + width + 3 * GAP;
  }
}

static guint
count_bars_before (MusterPlot *self, guint end)
{
  guint count = 0;

  for (guint i = 0; i < end; i++)
    count += get_series (self, i)->style == MUSTER_PLOT_BARS;

  return count;
}

/* Several series of bars stand side by side. */
static void
draw_bars (MusterPlot *self, cairo_t *cr, guint index)
{
  const Series *series = get_series (self, index);
  double group = 0.8 * (place (&self->x, 1) - place (&self->x, 0));
  double width = group / MAX (count_bars_before (self, self->series->len), 1);
  double offset = count_bars_before (self, index) * width - group / 2;
  double base = place (&self->y, 0);

  for (guint i = 0; i < series->points->len; i++)
    cairo_rectangle (cr, place (&self->x, get_point (series, i)->x) + offset, base, width,
                     place (&self->y, get_point (series, i)->y) - base);
  cairo_fill (cr);
}

static void
draw_line (MusterPlot *self, cairo_t *cr, const Series *series)
{
  guint n_points = series->points->len;

  for (guint i = 0; i < n_points; i++) {
    double x = place (&self->x, get_point (series, i)->x);

    if (series->style == MUSTER_PLOT_STEPS && i > 0)
      cairo_line_to (cr, x, place (&self->y, get_point (series, i - 1)->y));
    cairo_line_to (cr, x, place (&self->y, get_point (series, i)->y));
  }
  cairo_stroke (cr);

  for (guint i = n_points > MOST_DOTS ? n_points - 1 : 0; i < n_points; i++) {
    cairo_arc (cr, place (&self->x, get_point (series, i)->x),
               place (&self->y, get_point (series, i)->y), 3, 0, 2 * G_PI);
    cairo_fill (cr);
  }
}

static void
muster_plot_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MusterPlot *self = MUSTER_PLOT (widget);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, "0");
  graphene_rect_t bounds;
  int line_height;
  cairo_t *cr;

  if (self->series->len == 0 || !gtk_widget_compute_bounds (widget, widget, &bounds))
    return;

  pango_layout_get_pixel_size (layout, NULL, &line_height);
  fit_scales (self, layout, line_height);

  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  draw_axes (self, cr, layout, line_height);
  draw_legend (self, cr, layout, line_height);
  for (guint i = 0; i < self->series->len; i++) {
    use_pen (self, cr, i);
    if (get_series (self, i)->style == MUSTER_PLOT_BARS)
      draw_bars (self, cr, i);
    else
      draw_line (self, cr, get_series (self, i));
  }
  cairo_destroy (cr);
}

/* Reading a point */

static char *
dup_reading (MusterPlot *self, const Series *series, const MusterPlotPoint *point)
{
  g_autofree char *x = self->x_axis->dup_label (point->x, 0);
  g_autofree char *y = self->y_axis->dup_label (point->y, 0);

  /* Translators: a point on a chart, as in "Cash, March 1630: 250". */
  return g_strdup_printf (C_ ("chart", "%1$s, %2$s: %3$s"), series->label, x, y);
}

static const MusterPlotPoint *
find_nearest (MusterPlot *self, const Series *series, int x)
{
  const MusterPlotPoint *nearest = get_point (series, 0);

  for (guint i = 1; i < series->points->len; i++)
    if (fabs (place (&self->x, get_point (series, i)->x) - x) <
        fabs (place (&self->x, nearest->x) - x))
      nearest = get_point (series, i);

  return nearest;
}

static gboolean
muster_plot_query_tooltip (GtkWidget *widget, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  MusterPlot *self = MUSTER_PLOT (widget);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < self->series->len; i++) {
    const Series *series = get_series (self, i);
    g_autofree char *reading = dup_reading (self, series, find_nearest (self, series, x));

    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", reading);
  }
  gtk_tooltip_set_text (tooltip, text->str);

  return text->len > 0;
}

static void
muster_plot_finalize (GObject *object)
{
  g_array_unref (MUSTER_PLOT (object)->series);

  G_OBJECT_CLASS (muster_plot_parent_class)->finalize (object);
}

static void
muster_plot_class_init (MusterPlotClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_plot_finalize;
  widget_class->snapshot = muster_plot_snapshot;
  widget_class->query_tooltip = muster_plot_query_tooltip;

  gtk_widget_class_set_css_name (widget_class, "plot");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
muster_plot_init (MusterPlot *self)
{
  self->series = g_array_new (FALSE, FALSE, sizeof (Series));
  g_array_set_clear_func (self->series, series_clear);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}

GtkWidget *
muster_plot_new (const MusterPlotAxis *x_axis, const MusterPlotAxis *y_axis)
{
  MusterPlot *self = g_object_new (MUSTER_TYPE_PLOT, NULL);

  self->x_axis = x_axis;
  self->y_axis = y_axis;

  return GTK_WIDGET (self);
}

void
muster_plot_clear (MusterPlot *self)
{
  g_return_if_fail (MUSTER_IS_PLOT (self));

  g_array_set_size (self->series, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
muster_plot_add_series (MusterPlot *self,
                        const char *label,
                        MusterPlotStyle style,
                        const MusterPlotPoint *points,
                        guint n_points)
{
  g_autofree char *latest = NULL;
  Series series;

  g_return_if_fail (MUSTER_IS_PLOT (self));

  if (n_points == 0)
    return;

  series = (Series){ g_strdup (label), style, g_array_new (FALSE, FALSE, sizeof *points) };
  g_array_append_vals (series.points, points, n_points);
  g_array_append_val (self->series, series);

  latest = dup_reading (self, &series, &points[n_points - 1]);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, latest, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
