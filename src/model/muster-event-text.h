/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* An event's sentence in the reader's language, as plain text. For a roll this is its title, and
 * for a decision its question. One event always gets the same wording. */
char *muster_event_dup_text (MusterGame *game, const MusterEvent *event);
