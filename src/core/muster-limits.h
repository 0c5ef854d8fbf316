/* SPDX-License-Identifier: MIT */

#pragma once

/* Limits on what comes in. Each is refused by name. */

#define MUSTER_MEGABYTE (1000L * 1000L)

#define MUSTER_MAX_GAME_BYTES (1000 * MUSTER_MEGABYTE)
#define MUSTER_MAX_TEXT_BYTES MUSTER_MEGABYTE
#define MUSTER_MAX_ROSTER_BYTES (10 * MUSTER_MEGABYTE)
#define MUSTER_MAX_DICE_LIST_BYTES (10 * MUSTER_MEGABYTE)
#define MUSTER_MAX_ORDERS_BYTES MUSTER_MEGABYTE
#define MUSTER_MAX_MAILBOX_BYTES (256 * MUSTER_MEGABYTE)
#define MUSTER_MAX_LIVING_PLAYERS 5000
#define MUSTER_MAX_NESTING 64

/* Far enough from INT_MAX that adding two amounts cannot overflow. */
#define MUSTER_MAX_AMOUNT 999999999

/* A duel that lasts so long is a stalemate. */
#define MUSTER_MAX_DUEL_ROUNDS 9999
