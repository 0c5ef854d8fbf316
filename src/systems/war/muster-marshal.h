/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"
#include "muster-turn.h"

/* 4.6.2 to 4.6.4: draws up next season, for the deployments that the field forces already have.
 * It follows a player Field Marshal's orders, and does the rest as an NPC would.
 * With @heeds_favours he rolls for those spent on him. */
void muster_marshal_draw_up (MusterTurn *turn, gboolean heeds_favours);
