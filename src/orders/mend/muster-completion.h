/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* Ends an order that still lacks a number or a text: "borrow …". */
#define MUSTER_COMPLETION_GAP "…"

/* Up to @limit orders that @typed may be the start of, the likeliest first. Each typed word begins
 * a word of the order or of a name in it, so "cou luc" gives "court Lucile", as does "luc". Only
 * what follows the last comma, colon or "else" is completed. A week's actions are preferred if
 * @is_in_week. */
GStrv
muster_completion_list (MusterGame *game, const char *typed, gboolean is_in_week, guint limit);
