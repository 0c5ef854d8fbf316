/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order.h"

/* Stamping events with the orders that cause them. */

/* What an event's `orders` holds for @order. It goes by what the order says and not by its place,
 * so it stays true when the GM amends a man's orders in the middle of a month. */
char *muster_order_dup_cause (MusterGame *game, const MusterOrder *order);

/* Those of @events that @order caused. */
GPtrArray *
muster_order_list_effects (MusterGame *game, const MusterOrder *order, const GPtrArray *events);

/* From its beginning to its end, events are stamped with its orders as well. Any may be NULL. */
typedef struct {
  MusterGame *game;
  const char *outer;
} MusterCause;

MusterCause muster_cause_begin (MusterGame *game, const MusterOrder *order);
void muster_cause_add (MusterCause *self, const MusterOrder *order);
void muster_cause_end (MusterCause *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MusterCause, muster_cause_end)

/* One that lasts until the end of the block. */
#define MUSTER_UNDER_ORDER(game, order) \
  G_GNUC_UNUSED g_auto (MusterCause) G_PASTE (cause_, __LINE__) = muster_cause_begin (game, order)
