/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "muster-fencing.h"

typedef struct {
  double wins[MUSTER_N_DUELLISTS];
  double draw;
  double dies[MUSTER_N_DUELLISTS];
  double rounds; /* on average */
} MusterDuelOdds;

/* The chances of a fight, by calculation. It fails if it is cancelled, or if the men are so far
 * beyond human that it would exhaust the memory. */
gboolean muster_duel_get_odds (const MusterFencing *fencing,
                               MusterDuelOdds *odds,
                               GCancellable *cancellable,
                               GError **error);
