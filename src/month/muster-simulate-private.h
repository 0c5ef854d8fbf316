/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order.h"
#include "muster-service.h"

/* A generated player making up his mind for one month. */
typedef struct {
  MusterGame *game;
  const MusterSheet *man;
  GRand *whim;  /* differs each month */
  guint nature; /* stays the same all his life */
} MusterPlayer;

gboolean muster_player_chance (const MusterPlayer *self, int percent);

/* One of @items, or NULL if there are none. */
gconstpointer muster_player_pick (const MusterPlayer *self, const GPtrArray *items);

#define MUSTER_PLAYER_ORDER(player, KIND, ...)      \
  muster_orders_add ((player)->game, (player)->man, \
                     &(MusterOrder){ .kind = MUSTER_ORDER_##KIND, __VA_ARGS__ })

/* Each rule system's share of his orders. */
void muster_player_order_paris (const MusterPlayer *self);
void muster_player_order_duels (const MusterPlayer *self);
void muster_player_order_front (const MusterPlayer *self);
void muster_player_order_war (const MusterPlayer *self);
void muster_player_order_posts (const MusterPlayer *self);
