/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-sheet.h"

/* Putting events in the journal, within a transaction. */

/* Dates @event, stamps it, adds it to the journal, and pays its crowns and SP to its character. The
 * event's strings are copied. */
const MusterEvent *muster_game_tell (MusterGame *game, const MusterEvent *event);

#define MUSTER_TELL(game, KIND, ...) \
  muster_game_tell (game, &(MusterEvent){ .kind = MUSTER_EVENT_##KIND, __VA_ARGS__ })

typedef struct {
  MusterGame *game;
  MusterOccasion former;
} MusterAmending;

/* Until it is cleared, what is told amends the sheet of @man. That of a newcomer is still being
 * drawn up, so not even he is told. */
MusterAmending muster_amending_begin (MusterGame *game, const MusterSheet *man);

/* The same for his rank or his post, which are news in the month of his arrival. */
MusterAmending muster_amending_begin_service (MusterGame *game, const MusterSheet *man);
void muster_amending_clear (MusterAmending *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MusterAmending, muster_amending_clear)

/* To the end of the block. */
#define MUSTER_AMENDING(game, man) \
  G_GNUC_UNUSED g_auto (MusterAmending) amending = muster_amending_begin (game, man)
#define MUSTER_AMENDING_SERVICE(game, man) \
  G_GNUC_UNUSED g_auto (MusterAmending) amending = muster_amending_begin_service (game, man)
