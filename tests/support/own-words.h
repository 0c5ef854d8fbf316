/* SPDX-License-Identifier: MIT */

#pragma once

#include "fixture.h"

/* The sample roster with society, and the ladies Lucile Vautrin, Fifi Delorme, Madeleine de Brissac
 * and Odette Marceau. */
MusterGame *own_words_game (void);

/* What @text, from OB, is read as: "buy a horse; 1: rest". It opens with "?" if a line is unread.
 */
char *own_words_read (MusterGame *game, const char *text);
