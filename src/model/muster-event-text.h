/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* An event's sentence in the reader's language, as plain text. For a roll this is its title, and
 * for a decision its question. One event always gets the same wording. */
char *muster_event_dup_text (MusterGame *game, const MusterEvent *event);

/* For prose that must not repeat itself. A kind's wordings are numbered round and round, and
 * muster_event_get_wording() is the number of the one that muster_event_dup_text() uses. */
guint muster_event_get_wording (const MusterEvent *event);
char *muster_event_dup_wording (MusterGame *game, const MusterEvent *event, guint number);
