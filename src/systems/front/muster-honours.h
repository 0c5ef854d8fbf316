/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-turn.h"

/* 4.7.5: mentions @man in dispatches for his service with @unit. */
/* @which tells it apart from the one that the month's own roll may give, which has NULL. */
void muster_honours_mention (MusterTurn *turn,
                             const MusterSheet *man,
                             const char *unit,
                             const char *which);
