/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-month.h"

/* Reads a month as people and spreadsheets write one: "1630-07", "July 1630", "Jul-30",
 * "01/07/1630". With no year, it is the first such month from @now on. */
gboolean
muster_cell_read_month (const char *cell, MusterMonth now, MusterMonth *month, GError **error);
