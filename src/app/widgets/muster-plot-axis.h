/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* What the values along one side of a MusterPlot mean. Ticks fall on whole numbers. */
typedef struct {
  /* @step is the distance between ticks, or 0 for the full label of one value. */
  char *(*dup_label) (double value, int step);
  /* The steps to try before the usual 1, 2, 5, 10…, rising and ended by 0. May be NULL. */
  const int *steps;
  gboolean from_zero;
  /* The highest value that means anything, or 0 if there is none. */
  int limit;
} MusterPlotAxis;

extern const MusterPlotAxis muster_plot_axis_amounts;
extern const MusterPlotAxis muster_plot_axis_months;

/* The smallest step that divides @span into at most @most parts. */
int muster_plot_axis_choose_step (const MusterPlotAxis *self, double span, int most);
