/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"
#include "muster-service.h"

/* A generated player making up his mind for one month. */
typedef struct {
  MusterGame *game;
  const MusterSheet *man;
  GRand *rand;  /* differs each month */
  guint nature; /* stays the same all his life */
} MusterPlayer;

gboolean muster_player_chance (const MusterPlayer *self, int percent);

/* One of @items, or NULL if there are none. */
gconstpointer muster_player_pick (const MusterPlayer *self, const GPtrArray *items);

#define MUSTER_PLAYER_ORDER(player, KIND, ...)      \
  muster_orders_add ((player)->game, (player)->man, \
                     &(MusterOrder){ .kind = MUSTER_ORDER_##KIND, __VA_ARGS__ })

/* Gives @order unless its judge bars it. */
gboolean muster_player_try (const MusterPlayer *self, const MusterOrder *order);

#define MUSTER_PLAYER_TRY(player, KIND, ...) \
  muster_player_try (player, &(MusterOrder){ .kind = MUSTER_ORDER_##KIND, __VA_ARGS__ })
