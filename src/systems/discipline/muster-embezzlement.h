/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"

/* The step (4.4). The money is gained whether or not it is missed. */
void muster_embezzlement_resolve (MusterTurn *turn);

MusterJudge muster_embezzlement_judge;
MusterAction muster_embezzlement_commit;
