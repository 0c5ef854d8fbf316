/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-outing.h"

/* 6: places his bets, at his outing's club or else at the bawdyhouse, from a purse of @means
 * crowns. Returns what he wins or loses. */
int muster_gambling_play (const MusterOuting *outing, int means);

/* All that he means to stake. */
int muster_gambling_get_stakes (const MusterOuting *outing);
