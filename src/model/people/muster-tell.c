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

static gboolean
is_newcomer (MusterGame *game, const MusterSheet *man)
{
  const MusterState *state = muster_game_get_state (game);
  g_autoptr (GPtrArray) events = muster_journal_list_latest_for_character (
    muster_game_get_journal (game), man->id, state->month);
  const MusterEvent *first = events->len > 0 ? events->pdata[0] : NULL;

  return state->step == NULL && first != NULL && first->kind == MUSTER_EVENT_ARRIVED;
}

static MusterAmending
begin_amending (MusterGame *game, const MusterSheet *man, MusterOccasion of_newcomer)
{
  MusterOccasion occasion = is_newcomer (game, man) ? of_newcomer : MUSTER_OCCASION_AMENDMENT;

  return (MusterAmending){ game, muster_game_swap_occasion (game, occasion) };
}

MusterAmending
muster_amending_begin (MusterGame *game, const MusterSheet *man)
{
  return begin_amending (game, man, MUSTER_OCCASION_SET_UP);
}

MusterAmending
muster_amending_begin_service (MusterGame *game, const MusterSheet *man)
{
  return begin_amending (game, man, MUSTER_OCCASION_PLAY);
}

void
muster_amending_clear (MusterAmending *self)
{
  muster_game_swap_occasion (self->game, self->former);
}
