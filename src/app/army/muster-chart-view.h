/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army-board.h"

/* The order of battle as the reports draw it, to select in and drag on. It goes in a scroller. */
#define MUSTER_TYPE_CHART_VIEW (muster_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterChartView, muster_chart_view, MUSTER, CHART_VIEW, GtkWidget)

/* Called once. It follows the board while it is on screen. */
void muster_chart_view_attach (MusterChartView *self, MusterArmyBoard *board);

/* Where a unit, or a player who commands one, is drawn. FALSE if it is not. */
gboolean
muster_chart_view_locate (MusterChartView *self, gconstpointer record, graphene_rect_t *area);
