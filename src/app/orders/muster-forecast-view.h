/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-forecast.h"

/* One man's forecast: its outcome and totals, from which the lines unfold. It hides itself while
 * there is none. */
#define MUSTER_TYPE_FORECAST_VIEW (muster_forecast_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterForecastView, muster_forecast_view, MUSTER, FORECAST_VIEW, GtkBox)

void muster_forecast_view_show (MusterForecastView *self, MusterGame *game, const MusterSheet *man);

/* The sign that stands for an outcome. */
typedef struct {
  const char *glyph;
  const char *style;
  gboolean is_ominous;
} MusterForecastSign;

const MusterForecastSign *muster_forecast_get_sign (const MusterForecast *forecast);
void muster_forecast_sign_show (const MusterForecastSign *self, GtkLabel *label);
