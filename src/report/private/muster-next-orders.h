/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-sheet.h"

/* The order form for the game's present month, with the headings that apply where @man now is and
 * his last choices under them. Sent back as it is, it reads without a remark. */
char *muster_next_orders_dup_form (MusterGame *game, const MusterSheet *man);
