/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-turn.h"

/* The step that settles each player's month: his income, his expenses, his status points and what
 * they make of his social level. NPCs keep no accounts. */
void muster_ledger_resolve (MusterTurn *turn);
