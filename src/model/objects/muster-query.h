/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* Returns a new array of live records. */
typedef GPtrArray *(*MusterQueryFunc) (MusterGame *game, gconstpointer data);

/* A list model of the entities for whatever @func lists, which follows the game's changes and
 * reports only the rows that came or went. @data must last as long as the model. */
GListModel *
muster_query_new (MusterGame *game, GType item_type, MusterQueryFunc func, gconstpointer data);

/* Runs the query again, for when @data has changed. */
void muster_query_refresh (GListModel *query);
