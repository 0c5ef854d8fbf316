/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order.h"
#include "muster-sheet.h"
#include "muster-turn.h"

/* The step (4.2.1): tries those who were charged in an earlier month, and then lets superiors
 * punish, charge and overlook. */
void muster_court_martial_resolve (MusterTurn *turn);

/* What the player who holds @office has ordered of the trial of @man, or NULL; and its verdict. */
const MusterOrder *
muster_verdict_find_order (MusterGame *game, const char *office, const MusterSheet *man);
const char *muster_verdict_get (const MusterOrder *order);

/* Why the Judge Advocate, @judge, may not give the verdict of @order, as a term; or NULL. */
const char *muster_court_martial_find_bar (MusterGame *game,
                                           const MusterSheet *judge,
                                           const MusterOrder *order);
