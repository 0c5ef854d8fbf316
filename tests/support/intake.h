/* SPDX-License-Identifier: MIT */

#pragma once

#include "fixture.h"
#include "muster-intake.h"

/* Imports a file of tests/data/mail, and returns its MusterArrival. */
GPtrArray *intake_import_file (MusterGame *game, const char *name);

/* Imports one message sent on @day of December 2026, as mailbox_add() makes it, and returns the
 * record of the last text that arrives from it. */
const MusterMessage *
intake_deliver (MusterGame *game, const char *from, const char *subject, int day, const char *rest);

/* The orders that @who follows in @month, as "1:rest;objective mention;", where 1 is a week. */
char *intake_dup_orders (MusterGame *game, const char *who, MusterMonth month);

/* The same for this month. */
void intake_assert_orders (MusterGame *game, const char *who, const char *expected);

/* What he has sent for this month, or an empty dispatch. */
const MusterDispatch *intake_get_sent (MusterGame *game, const char *who);
