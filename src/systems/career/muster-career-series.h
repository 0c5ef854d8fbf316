/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-sheet.h"

/* A man's fortunes over time, read from the journal. */

typedef enum {
  MUSTER_SERIES_SL,
  MUSTER_SERIES_CASH,
  MUSTER_SERIES_RANK, /* values are MusterRank */
} MusterSeries;

typedef struct {
  MusterMonth month;
  int value;
} MusterSeriesPoint;

/* An array of MusterSeriesPoint: where he stood at the end of each month, from the first of which
 * the journal tells until now, or until he left play. It is never empty. */
GArray *muster_career_list_series (MusterGame *game, const MusterSheet *man, MusterSeries series);

typedef struct {
  const MusterEvent *event;
  int balance; /* after the event's crowns */
} MusterLedgerLine;

/* An array of MusterLedgerLine, oldest first: every event that changed his purse. */
GArray *muster_career_list_ledger (MusterGame *game, const MusterSheet *man);
