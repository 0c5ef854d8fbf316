/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-sheet.h"

/* A line that the GM has entered in a man's ledger for every month. Its id is "AdT|001". */
typedef struct {
  MUSTER_RECORD_HEAD;
  const char *who;
  const char *text;
  int crowns;
  int sp;
  MusterMonth until; /* its last month, or MUSTER_MONTH_NONE */
} MusterRecurring;

extern const MusterRecordType muster_recurring_type;

GPtrArray *muster_recurring_list (MusterGame *game, const MusterSheet *man);

/* The GM's edits. One is made of the text, crowns, SP and last month of @model, in place of @former
 * if that is not NULL. */
gboolean muster_recurring_set (MusterGame *game,
                               const MusterSheet *man,
                               const MusterRecurring *former,
                               const MusterRecurring *model,
                               GError **error);
gboolean muster_recurring_remove (MusterGame *game, const MusterRecurring *self, GError **error);

/* Enters this month's lines, and drops those that end with it. */
void muster_recurring_enter (MusterGame *game, const MusterSheet *man);
