/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-sheet.h"

/* A sign for a man who may fall or be disgraced this month, and nothing for any other.
 *
 * A forecast is a dry run of his month. So a mark makes its own only while it is on screen, and
 * only once the window has nothing else to do. */
#define MUSTER_TYPE_FORECAST_MARK (muster_forecast_mark_get_type ())
G_DECLARE_FINAL_TYPE (MusterForecastMark, muster_forecast_mark, MUSTER, FORECAST_MARK, AdwBin)

/* To be called again when @game may have changed. */
void muster_forecast_mark_show (MusterForecastMark *self, MusterGame *game, const MusterSheet *man);
