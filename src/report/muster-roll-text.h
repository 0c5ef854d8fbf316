/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* A roll in words. */

/* "+2", "−1" or "0". */
char *muster_amount_dup_signed (int amount);

/* "3 + 4 = 7", without any bonus. */
char *muster_roll_dup_dice (const MusterEvent *roll);

/* "Target 9: From the table 10, Regiment −1.", and the same for a bonus. NULL if it has neither. */
char *muster_roll_dup_modifiers (const MusterEvent *roll);

/* The outcome of a roll or a decision, marked if the GM overruled it. */
char *muster_roll_dup_outcome (const MusterEvent *roll);

/* The title and all of the above in one line. Any other event gives its sentence. */
char *muster_event_dup_explanation (MusterGame *game, const MusterEvent *event);
