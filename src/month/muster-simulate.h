/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-sheet.h"

/* Games played by generated players. The same game always gets the same men and orders. */

/* Adds @n_players characters of varied standing, most of them in regiments. */
gboolean muster_simulate_add_players (MusterGame *game, int n_players, GError **error);

/* Gives orders for this month to each player's character who has none. */
gboolean muster_simulate_give_orders (MusterGame *game, GError **error);

/* Retires idle Field Marshals, brings the players up to @n_players, gives them orders and runs the
 * month by the defaults. */
gboolean muster_simulate_month (MusterGame *game, int n_players, GError **error);

/* Plays @n_months, and leaves nothing to undo. */
gboolean muster_simulate (MusterGame *game,
                          int n_players,
                          int n_months,
                          GCancellable *cancellable,
                          GError **error);
