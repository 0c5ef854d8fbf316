/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-tell.h"

/* Shortens @amount if need be, so that the balance stays in range and equal to its ledger. */
static void
pay (int *balance, int *amount)
{
  gint64 sum = CLAMP ((gint64) *balance + *amount, -MUSTER_MAX_AMOUNT, MUSTER_MAX_AMOUNT);

  *amount = (int) CLAMP (sum - *balance, -MUSTER_MAX_AMOUNT, MUSTER_MAX_AMOUNT);
  *balance += *amount;
}

const MusterEvent *
muster_game_tell (MusterGame *game, const MusterEvent *event)
{
  MusterEvent paid = *event;

  if (event->crowns != 0 || event->sp != 0) {
    MusterSheet *man = muster_game_edit (game, muster_sheet_lookup (game, event->who));

    pay (&man->cash, &paid.crowns);
    pay (&man->sp, &paid.sp);
  }

  return muster_game_add_event (game, &paid);
}
