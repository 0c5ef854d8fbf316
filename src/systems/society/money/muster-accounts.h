/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-turn.h"

/* The steps that open and close a month in society (B). */

/* The disgraced leave, and men borrow, lend, invest, and change their clubs and mistresses. */
void muster_accounts_open (MusterTurn *turn);

/* Takes the place of muster_ledger_resolve(). */
void muster_accounts_close (MusterTurn *turn);
