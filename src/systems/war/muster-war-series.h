/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"

/* One month of the war, read from the journal. */
typedef struct {
  MusterMonth month;
  int hostility; /* as the month closed */
  int n_brigades;
  int results[MUSTER_N_FORCES]; /* each field force's Battle Result, or 0 if it was not out */
} MusterWarMonth;

/* An array of MusterWarMonth: every finished month, oldest first. */
GArray *muster_war_list_months (MusterGame *game);

/* The mean of the field forces' results, or 0 if none was out. */
double muster_war_month_get_mean_result (const MusterWarMonth *self);
