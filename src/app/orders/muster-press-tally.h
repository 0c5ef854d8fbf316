/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order.h"

/* What the players' own words put into the gazette of a month. */

/* The id by which the Orders page reveals a month's press starts with this. */
#define MUSTER_PRESS_ID "press/"

typedef struct {
  int n_press;
  int n_held; /* paragraphs */
  int n_duel_texts;
} MusterPressTally;

/* The players' characters, those out of play included: the gazette prints a dead man's letter. */
GPtrArray *muster_press_list_writers (MusterGame *game);

/* The orders of @man that have a text which is printed. */
GPtrArray *
muster_press_list_duel_orders (MusterGame *game, const MusterSheet *man, MusterMonth month);

MusterPressTally muster_press_tally (MusterGame *game, MusterMonth month);

/* NULL if there is nothing. */
char *muster_press_tally_describe (const MusterPressTally *self);

char *muster_press_dup_id (MusterMonth month);
