/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-sheet.h"

/* Plain text for the player of @man: what was wrong with his orders for this month, how they were
 * read, his forecast, and his odds if he is at the front. */
char *muster_orders_dup_reply (MusterGame *game, const MusterSheet *man);
