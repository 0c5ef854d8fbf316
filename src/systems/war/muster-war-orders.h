/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order.h"
#include "muster-turn.h"

/* The term that says why @man may not give @order about the war this month, or NULL. */
const char *
muster_war_orders_find_bar (MusterGame *game, const MusterSheet *man, const MusterOrder *order);

/* Tells each player of such orders of his. The steps themselves never see them. */
void muster_war_orders_explain (MusterTurn *turn);
