/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-turn.h"

/* 11: the steps that fill the offices, from the top down, and the aides' posts. */
void muster_patronage_fill_offices (MusterTurn *turn);
void muster_patronage_fill_aides (MusterTurn *turn);
