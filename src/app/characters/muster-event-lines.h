/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-event.h"
#include "muster-growing-list.h"

/* One line of a timeline or a ledger. */
typedef struct {
  const MusterEvent *event;
  gboolean heads_month;
  int balance;
  int sp; /* what it brought the man whose line it is */
} MusterEventLine;

/* "+3 SP", or NULL for none. */
char *muster_event_line_dup_sp (const MusterEventLine *self);

typedef struct {
  MusterGrowingList *list;
  GArray *lines; /* NULL until some are shown */
} MusterEventLines;

/* Keeps @lines, after marking the first of each month. Unless @afresh, those that were on screen
 * stay in place. */
void muster_event_lines_show (MusterEventLines *self, GArray *lines, gboolean afresh);

const MusterEventLine *muster_event_lines_get (const MusterEventLines *self, guint position);
void muster_event_lines_clear (MusterEventLines *self);
