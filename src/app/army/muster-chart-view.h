/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-army-chart.h"

/* The order-of-battle chart that is printed, drawn as wide as the widget in its CSS colour. */
#define MUSTER_TYPE_CHART_VIEW (muster_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterChartView, muster_chart_view, MUSTER, CHART_VIEW, GtkWidget)

void muster_chart_view_set_chart (MusterChartView *self, MusterArmyChart *chart);
