/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

/* A Battle Result, as its number on a colour that runs from green to red. */
#define MUSTER_TYPE_RESULT_PILL (muster_result_pill_get_type ())
G_DECLARE_FINAL_TYPE (MusterResultPill, muster_result_pill, MUSTER, RESULT_PILL, AdwBin)

GtkWidget *muster_result_pill_new (int result);

/* From 1 to 6. With 0 the pill is blank, and keeps its place. */
void muster_result_pill_set_result (MusterResultPill *self, int result);

/* "Battle Result 2: Victory". */
char *muster_result_pill_dup_description (int result);
