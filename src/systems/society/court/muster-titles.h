/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-society.h"

/* 10 */

/* The title that he would try for, or NULL if there is none higher. */
const MusterTitle *muster_title_get_next (MusterGame *game, const MusterSheet *man);

/* In a season's last month, rolls for a man who has come to the King's notice. Returns the title
 * that he has won, or NULL. */
const MusterTitle *muster_titles_consider (MusterTurn *turn, const MusterSheet *man);

/* After the month's ordinary change of social level. */
void muster_title_raise (MusterGame *game, const MusterSheet *man, const MusterTitle *title);
