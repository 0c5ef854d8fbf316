/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-errand.h"

/* The name of a row of the board, or of a lady's door. */
const char *muster_paris_get_place_name (MusterHaunt haunt, gconstpointer place);

/* "Toady to Armand de Trévières". */
char *muster_paris_dup_errand_title (const MusterErrand *errand);

/* "Armand de Trévières · Week 2 · Hunter’s". */
char *muster_paris_dup_entry_title (const MusterBoardEntry *entry);

/* The sentences of @events, but for rolls and for @omitted; or NULL if that leaves none. */
char *
muster_paris_dup_story (MusterGame *game, const GPtrArray *events, const MusterEvent *omitted);

/* "SL 11 · Beautiful · Wealthy". */
char *muster_paris_dup_lady_traits (const MusterLady *lady);
