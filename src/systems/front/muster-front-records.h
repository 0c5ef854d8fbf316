/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-sheet.h"

/* What the front keeps about a man from one step to another. */
typedef struct {
  MUSTER_RECORD_HEAD;
  int fresh_damage; /* the part of his damage that has had no healing yet */
  int damage_at_start;
  int new_shame; /* earned this month, and felt from the next */
  gboolean spy;
  MusterMonth spied;
  MusterMonth outshone;
  const char *promotion_target; /* a MusterSum, for this season */
  gboolean served_at_frontier;
  gboolean served_below_rank;
  int merit_promotions;    /* those that he did not buy */
  MusterMonth bound_until; /* the last month of a sentence to the Frontier */
} MusterFrontService;

extern const MusterRecordType muster_front_service_type;

static inline const MusterFrontService *
muster_front_service_get (MusterGame *game, const MusterSheet *man)
{
  return muster_game_lookup (game, &muster_front_service_type, man->id);
}
