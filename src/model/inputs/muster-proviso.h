/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order.h"

/* The conditions that an order outside the weeks carries with it. Its `proviso` holds them as
 * "if-cash word=above number=200 not if-wounded". */

#define MUSTER_MAX_CONDITIONS 4

typedef struct {
  int n_conditions;
  MusterOrder conditions[MUSTER_MAX_CONDITIONS];
  MusterPool *pool; /* holds the strings of one that was parsed */
} MusterProviso;

/* NULL if @text is NULL, or is no proviso by @table. */
MusterProviso *muster_proviso_parse (const MusterOrderTable *table, const char *text);
void muster_proviso_free (MusterProviso *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterProviso, muster_proviso_free)

/* NULL if it has no conditions. */
char *muster_proviso_print (const MusterProviso *self, const MusterOrderTable *table);
