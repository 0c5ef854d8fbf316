/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order.h"
#include "muster-turn.h"

/* 4.7.4.2 */

/* A week's action. Returns whether he could spend the week on it. */
gboolean muster_rescue_join (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order);

/* The step: rescue parties strike, and then each man still in prison makes his own attempt. */
void muster_captivity_resolve (MusterTurn *turn);
