/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-turn.h"

/* 4.7.5: mentions @man in dispatches for his service with @unit. */
void muster_honours_mention (MusterTurn *turn, const MusterSheet *man, const char *unit);
