/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-sheet.h"

/* Putting events in the journal, within a transaction. */

/* Dates @event, stamps it, adds it to the journal, and pays its crowns and SP to its character. The
 * event's strings are copied. */
const MusterEvent *muster_game_tell (MusterGame *game, const MusterEvent *event);

#define MUSTER_TELL(game, KIND, ...) \
  muster_game_tell (game, &(MusterEvent){ .kind = MUSTER_EVENT_##KIND, __VA_ARGS__ })
