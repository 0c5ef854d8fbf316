/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army-board.h"

/* A popover that edits the selected regiment's rows of the rules: what each rank needs, costs and
 * brings. */
GtkWidget *muster_prices_popover_new (MusterArmyBoard *board);
