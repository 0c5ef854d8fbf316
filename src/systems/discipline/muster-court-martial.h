/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-turn.h"

/* The step (4.2.1): tries those who were charged in an earlier month, and then lets superiors
 * punish, charge and overlook. */
void muster_court_martial_resolve (MusterTurn *turn);
