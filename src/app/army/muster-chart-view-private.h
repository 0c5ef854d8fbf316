/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army-chart.h"
#include "muster-chart-view.h"
#include "muster-move-picker.h"

struct _MusterChartView {
  GtkWidget parent_instance;

  MusterArmyBoard *board;
  MusterArmyChart *chart;
  GArray *boxes;
  GskRenderNode *drawing; /* the chart itself, as it was last drawn */
  GdkRGBA ink;

  /* muster-chart-view-input.c */
  GArray *verdicts; /* during a drag, a MusterVerdict for each box */
  const MusterChartBox *aimed;
  GtkWidget *pickers[MUSTER_N_MOVE_KINDS];
  graphene_point_t pointer; /* in the scroller, which does not move under it */
  gint64 last_frame;
  guint tick_id;
};

static inline const MusterChartBox *
muster_chart_view_get_box (MusterChartView *self, guint index)
{
  return &g_array_index (self->boxes, MusterChartBox, index);
}

/* The unit or the man in @box; NULL for a panel. */
gconstpointer muster_chart_view_get_record (MusterChartView *self, const MusterChartBox *box);
graphene_rect_t muster_chart_view_get_area (MusterChartView *self, const MusterChartBox *box);

void muster_chart_view_class_init_input (GtkWidgetClass *widget_class);
void muster_chart_view_attach_input (MusterChartView *self);
