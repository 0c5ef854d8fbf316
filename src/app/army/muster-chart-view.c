/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-chart-view.h"

struct _MusterChartView {
  GtkWidget parent_instance;

  MusterArmyChart *chart;
};

G_DEFINE_FINAL_TYPE (MusterChartView, muster_chart_view, GTK_TYPE_WIDGET)

static GtkSizeRequestMode
muster_chart_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
muster_chart_view_measure (GtkWidget *widget,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline,
                           int *natural_baseline)
{
  MusterArmyChart *chart = MUSTER_CHART_VIEW (widget)->chart;

  if (orientation == GTK_ORIENTATION_VERTICAL && chart != NULL && for_size > 0)
    *minimum = *natural = (int) muster_army_chart_get_height (chart, for_size) + 1;
}

static void
muster_chart_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MusterArmyChart *chart = MUSTER_CHART_VIEW (widget)->chart;
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);
  GdkRGBA ink;
  cairo_t *cr;

  if (chart == NULL || width <= 0)
    return;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &ink);
  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  gdk_cairo_set_source_rgba (cr, &ink);
  muster_army_chart_draw (chart, cr, width);
  cairo_destroy (cr);
}

static void
muster_chart_view_finalize (GObject *object)
{
  g_clear_pointer (&MUSTER_CHART_VIEW (object)->chart, muster_army_chart_unref);

  G_OBJECT_CLASS (muster_chart_view_parent_class)->finalize (object);
}

static void
muster_chart_view_class_init (MusterChartViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_chart_view_finalize;
  widget_class->get_request_mode = muster_chart_view_get_request_mode;
  widget_class->measure = muster_chart_view_measure;
  widget_class->snapshot = muster_chart_view_snapshot;

  gtk_widget_class_set_css_name (widget_class, "armychart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
muster_chart_view_init (MusterChartView *self)
{
}

void
muster_chart_view_set_chart (MusterChartView *self, MusterArmyChart *chart)
{
  g_autofree char *text = muster_army_chart_dup_text (chart);

  muster_army_chart_ref (chart);
  g_clear_pointer (&self->chart, muster_army_chart_unref);
  self->chart = chart;

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
