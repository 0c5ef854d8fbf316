/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"

/* The steps of the four weeks. In each, a man in Paris does the first of his alternatives that can
 * be done, and with none he does any duty that he owes. The last ends by calling the roll. */
void muster_weeks_run_first (MusterTurn *turn);
void muster_weeks_run_second (MusterTurn *turn);
void muster_weeks_run_third (MusterTurn *turn);
void muster_weeks_run_fourth (MusterTurn *turn);

MusterAction muster_weeks_rest, muster_weeks_do_other;
