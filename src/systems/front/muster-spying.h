/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"

/* 4.7.2: each spy at the front who orders it spies, and may be caught. */
void muster_spying_resolve (MusterTurn *turn);

MusterJudge muster_spying_judge;
MusterRefusal muster_spying_refuse;
MusterAction muster_spying_do;
