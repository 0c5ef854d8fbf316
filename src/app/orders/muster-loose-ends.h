/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-sheet.h"

/* What a man sent that the form has no place for: mail that needs the GM, unread lines, and words
 * kept from print. It hides itself if there is none. */
#define MUSTER_TYPE_LOOSE_ENDS (muster_loose_ends_get_type ())
G_DECLARE_FINAL_TYPE (MusterLooseEnds, muster_loose_ends, MUSTER, LOOSE_ENDS, AdwBin)

void muster_loose_ends_show (MusterLooseEnds *self, MusterGame *game, const MusterSheet *man);
