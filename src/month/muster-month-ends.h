/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-turn.h"

/* The first and last steps, which belong to no one rule system. */
void muster_month_open (MusterTurn *turn);
void muster_month_close (MusterTurn *turn);
