/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-month-ends.h"

#include "muster-influence.h"

void
muster_month_open (MusterTurn *turn)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_active (turn->game);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    MusterSheet *edited;

    if (man->damage_at_start == man->damage && man->new_shame == 0)
      continue;

    edited = MUSTER_EDIT (turn->game, man);
    /* 4.7.10 goes by endurance at the start of the month. */
    edited->damage_at_start = man->damage;
    /* 4.7.8: cowardice costs from the month after it. */
    edited->shame += man->new_shame;
    edited->new_shame = 0;
  }
}

void
muster_month_close (MusterTurn *turn)
{
  muster_influence_close_month (turn);
  MUSTER_RECORD (turn->game, MONTH_CLOSED, .number = muster_game_get_state (turn->game)->hostility);
}
