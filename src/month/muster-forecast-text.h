/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-forecast.h"

/* A forecast in words, for the window and for the reply to the player alike. */

/* "May rise to SL 5". */
char *muster_forecast_dup_outcome (const MusterForecast *self);

/* The SP that he needs to hold and to rise; or NULL if social levels do not move. */
char *muster_forecast_dup_needs (const MusterForecast *self);

/* What he will be unable to pay, and the like. */
GStrv muster_forecast_list_warnings (const MusterForecast *self, MusterGame *game);

/* What the figures leave out, or NULL. */
const char *muster_forecast_get_caveat (const MusterForecast *self);

typedef struct {
  char *text;
  char *sp; /* "+2 SP" or "−1 to +6 SP". Either amount is NULL for none, except in a total. */
  char *crowns;
} MusterForecastLine;

/* Each gives MusterForecastLine: the total, and then what makes it up. The second is empty if
 * nothing is left to chance. */
GPtrArray *muster_forecast_list_sure (const MusterForecast *self, MusterGame *game);
GPtrArray *muster_forecast_list_chances (const MusterForecast *self);

/* All of it, as plain text in lines. */
char *muster_forecast_print (const MusterForecast *self, MusterGame *game);
