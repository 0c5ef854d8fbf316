/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-pieces.h"

/* Tries the ways to cut a line into pieces, the likeliest first. */
typedef struct _MusterOrderSearch MusterOrderSearch;

struct _MusterOrderSearch {
  MusterMatcher *matcher;
  const MusterLineContext *context;
  int start;
  gboolean with_guesses;

  /* Whether to go on with the pieces so far, which reach the token @end. */
  gboolean (*check) (MusterOrderSearch *self, int end);
  /* Takes a way that reaches the end of the line. Returns TRUE to stop at it. */
  gboolean (*finish) (MusterOrderSearch *self);
  gpointer user_data;

  int n_pieces;
  MusterPiece *pieces;
  int cost;       /* of them all */
  int n_left_out; /* words, of a guess */
  GHashTable *visited;
  int n_steps;
  int depth;
};

void muster_order_search_run (MusterOrderSearch *self);
