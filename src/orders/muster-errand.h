/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-board.h"
#include "muster-move.h"
#include "muster-order.h"

/* Sending a man to another place on the board of Paris, by rewriting his orders for one week. */

/* A place on the board, as in MusterBoardEntry. */
typedef struct {
  MusterHaunt haunt;
  gconstpointer place;
  const MusterSheet *host;
} MusterSpot;

typedef struct {
  const MusterSheet *man;
  MusterSpot spot;
  MusterOrder order; /* which holds the week */
  MusterJudgement judgement;

  /*< private >*/
  const MusterOrder *needs_invitation; /* the host's order, if that has yet to accept him */
} MusterErrand;

/* An array of MusterErrand: all that the man of @entry could be told to do in its week, which has
 * yet to run. Each is judged as his earlier orders will leave him. @board is the array that holds
 * @entry. It makes a dry run of the month, and the result holds until the game changes. */
GPtrArray *
muster_errands_list (MusterGame *game, const GPtrArray *board, const MusterBoardEntry *entry);

/* The first of @errands that leads to @spot, or NULL. */
const MusterErrand *muster_errands_lookup (const GPtrArray *errands, const MusterSpot *spot);

/* Makes it his only order for that week, in one named transaction. He keeps the extras that it
 * takes, and the rest of the month that he would have had. A host is made to accept him. An
 * impossible errand is refused with its reason. */
gboolean muster_errand_give (const MusterErrand *self,
                             MusterGame *game,
                             const GPtrArray *board,
                             GError **error);
