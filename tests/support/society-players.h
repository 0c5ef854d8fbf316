/* SPDX-License-Identifier: MIT */

#pragma once

#include "society-fixture.h"

/* Players who try every order of society, with sense or without. */

/* Stores a month's random orders for @man. */
void society_give_random_orders (MusterGame *game, GRand *rand, const MusterSheet *man);

/* Brings the players up to @n_players, hands out some luck, and gives this month's orders: random
 * ones, generated ones, or none. */
void society_prepare_random_month (MusterGame *game, GRand *rand, int n_players);
