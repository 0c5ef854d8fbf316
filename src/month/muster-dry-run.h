/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-turn.h"

/* Runs those of the word list @steps that this month has still to run, as a dry run: see
 * MusterTurn. @func sees the game as they leave it, and then they are rolled back. Returns their
 * events, which last as long as the game. */
typedef void (*MusterDryRunFunc) (MusterTurn *turn, gpointer user_data);

GPtrArray *muster_dry_run (MusterGame *game,
                           const char *steps,
                           const MusterSheet *only,
                           GArray *chances,
                           MusterDryRunFunc func,
                           gpointer user_data);

/* The steps that settle where each man spends his weeks. */
#define MUSTER_STEPS_IN_TOWN "society dealings movement week-1 week-2 week-3 week-4"
