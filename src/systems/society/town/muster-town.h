/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-turn.h"

/* The society of one week, once every man has chosen. @choices are from muster_weeks_run(). */
void muster_town_go_out (MusterTurn *turn, int week, GArray *choices);
