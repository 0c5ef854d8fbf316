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

/* What `{quotes}` stands for in its sentence. */
char *muster_event_dup_quotation (MusterGame *game, const MusterEvent *event);

/* @wording with the members of @event in place of their names. */
char *muster_event_expand (MusterGame *game, const MusterEvent *event, const char *wording);
