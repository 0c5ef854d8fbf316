/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* A month of the game's calendar, counted from January of year 0. Zero stands for no month. */
typedef int MusterMonth;

#define MUSTER_MONTH(year, number) ((year) *12 + ((number) -1))
#define MUSTER_MONTH_NONE 0
#define MUSTER_MONTH_LAST MUSTER_MONTH (9999, 12)
#define MUSTER_MONTHS_IN_SEASON 3
#define MUSTER_MONTHS_IN_YEAR 12

/* A month as files and ids spell it, "1630-03", returned by value to spare an allocation. */
typedef struct {
  char text[16];
} MusterMonthCode;

int muster_month_get_year (MusterMonth month);
GDateMonth muster_month_get_number (MusterMonth month);

/* 1, 2 or 3. Seasons open in December, March, June and September. */
int muster_month_get_place_in_season (MusterMonth month);
MusterMonth muster_month_get_season_end (MusterMonth month);

MusterMonthCode muster_month_get_code (MusterMonth month);
gboolean muster_month_parse (const char *code, MusterMonth *month);

const char *muster_month_get_name (MusterMonth month);
char *muster_month_dup_label (MusterMonth month);
char *muster_month_dup_season_label (MusterMonth month);
