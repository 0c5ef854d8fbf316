/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* What people write around any order. Each is a phrase, as those of the orders are. */
typedef enum {
  MUSTER_SAYING_LEAD_IN,  /* one of "I", "would like to", "spend the week" */
  MUSTER_SAYING_REQUEST,  /* "could you", which makes a question an order */
  MUSTER_SAYING_FILLER,   /* "as usual", "if possible" */
  MUSTER_SAYING_OF_WEEK,  /* the same, but harmless only in a week */
  MUSTER_SAYING_FOR_GOOD, /* and only among lasting orders */
  MUSTER_SAYING_ROUTINE,  /* "pay my upkeep", which the rules do unasked */
  MUSTER_SAYING_IF,
  MUSTER_SAYING_UNLESS,
  MUSTER_SAYING_THEN,
  MUSTER_SAYING_ELSE,
  MUSTER_SAYING_AFFORD,
  MUSTER_SAYING_DITTO,
  MUSTER_SAYING_SECOND_TRY,
  MUSTER_SAYING_LAST_MONTH,
  MUSTER_SAYING_LAST_DUELS,

  /* These open an aside. */
  MUSTER_SAYING_REASON,
  MUSTER_SAYING_PURPOSE,
  MUSTER_SAYING_PLEA, /* a whole one, which has words that an aside otherwise may not */
  MUSTER_N_SAYINGS,
} MusterSaying;

const char *muster_saying_get_pattern (MusterSaying self);
