/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-turn.h"

/* The step (4.2.1, 4.2.3, 4.5.1): resignations, player colonels' arrangements, first commissions,
 * and then the applications for every open post. */
void muster_appointments_resolve (MusterTurn *turn);
