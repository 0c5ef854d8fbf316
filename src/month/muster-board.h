/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-society.h"

/* Where each man in Paris is in each week of a month: as it happened, and for weeks that have yet
 * to run as his orders have it. It is for the GM's eyes. */

typedef enum {
  MUSTER_HAUNT_CLUB,
  MUSTER_HAUNT_BAWDYHOUSE,
  MUSTER_HAUNT_DOOR,
  MUSTER_HAUNT_BARRACKS,
  MUSTER_HAUNT_ACADEMY,
  MUSTER_HAUNT_HOME, /* or anywhere else */
} MusterHaunt;

typedef struct {
  const MusterSheet *man;
  int week;
  gboolean is_expected; /* its week has yet to run */

  MusterHaunt haunt;
  gconstpointer place; /* the club or the lady, or NULL */
  const MusterSheet *host;
  gboolean gives_party;
  const MusterLady *escorted;

  /* His own events of the week. One that is expected has no rolls, nor what hangs on them. */
  GPtrArray *events;
  /* One of them that shows an order gone astray, such as a toady whom nobody accepts. */
  const MusterEvent *mismatch;
  /* The events by which he and another man have cause that week. */
  GPtrArray *quarrels;
} MusterBoardEntry;

/* An array of MusterBoardEntry, by week and then in the order of A.3. For the game's own month it
 * makes a dry run of the weeks to come, so keep it until the game changes. */
GPtrArray *muster_board_list (MusterGame *game, MusterMonth month);

/* The entry of @man for @week in such an array, or NULL. */
const MusterBoardEntry *
muster_board_lookup (const GPtrArray *board, const MusterSheet *man, int week);
