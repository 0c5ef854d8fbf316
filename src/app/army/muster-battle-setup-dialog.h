/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-fight-out.h"

/* Asks for the side and the enemy, sets up the battle of @unit, and goes to it. If @roll is not
 * NULL it is the Battle Result die to replace, and the month first steps back to before it. */
void muster_battle_setup_dialog_present (GtkWidget *owner,
                                         MusterGame *game,
                                         const MusterUnitData *unit,
                                         const MusterEvent *roll);
