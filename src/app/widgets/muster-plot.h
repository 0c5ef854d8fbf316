/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-plot-axis.h"

/* A chart of one or more series on shared axes, with a legend and a tooltip for each point. */
#define MUSTER_TYPE_PLOT (muster_plot_get_type ())
G_DECLARE_FINAL_TYPE (MusterPlot, muster_plot, MUSTER, PLOT, GtkWidget)

typedef enum {
  MUSTER_PLOT_LINE,
  MUSTER_PLOT_STEPS,
  MUSTER_PLOT_BARS, /* for points one unit apart */
} MusterPlotStyle;

typedef struct {
  double x;
  double y;
} MusterPlotPoint;

/* The axes must outlast the plot. */
GtkWidget *muster_plot_new (const MusterPlotAxis *x_axis, const MusterPlotAxis *y_axis);

void muster_plot_clear (MusterPlot *self);

/* Copies @points, which are in order of x. Each series gets the next colour and dash. */
void muster_plot_add_series (MusterPlot *self,
                             const char *label,
                             MusterPlotStyle style,
                             const MusterPlotPoint *points,
                             guint n_points);
