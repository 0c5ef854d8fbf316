/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-reading.h"

/* A new game with the sample roster, and nothing to undo. */
MusterGame *fixture_roster_game (void);

/* @text reads with no problem and prints as @expected, which does the same. */
void assert_orders_read (const MusterOrderTable *table,
                         MusterGame *game,
                         const char *text,
                         const char *expected);

/* The remarks on @text match @pattern. A problem on line 3 is "P3: …", and a warning "W3: …". */
void assert_remarks (const MusterOrderTable *table,
                     MusterGame *game,
                     const char *text,
                     const char *pattern);

/* One order of every kind, with random arguments, for @who this month. */
MusterReading *fixture_every_order (MusterGame *game, const char *who);

/* Adds an order of any kind, with random arguments, to the month's in @reading. */
void fixture_add_random_order (GRand *rand, MusterGame *game, MusterReading *reading);

/* Random orders from all of @table are the same after printing and reading. */
void assert_orders_read_back (const MusterOrderTable *table, MusterGame *game);
