/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-birth.h"

/* A row for each die that bears on a birth, with what it means. "overruled" (int die, int face) is
 * emitted when the GM picks another face. */
#define MUSTER_TYPE_BIRTH_DICE (muster_birth_dice_get_type ())
G_DECLARE_FINAL_TYPE (MusterBirthDice, muster_birth_dice, MUSTER, BIRTH_DICE, AdwBin)

void muster_birth_dice_show (MusterBirthDice *self, MusterGame *game, const MusterBirth *birth);
