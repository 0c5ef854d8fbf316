/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-game.h"

/* The form for a new character. Its signal "finished" carries his id, or NULL if cancelled. */
#define MUSTER_TYPE_ROLL_UP (muster_roll_up_get_type ())
G_DECLARE_FINAL_TYPE (MusterRollUp, muster_roll_up, MUSTER, ROLL_UP, AdwBin)

/* Rolls a man, unless the last one was neither added nor cancelled. */
void muster_roll_up_begin (MusterRollUp *self, MusterGame *game);
