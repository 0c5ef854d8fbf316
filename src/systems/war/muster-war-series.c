/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-war-series.h"

#include "muster-game-private.h"

/* @heads are the formations that led this month's field forces. */
static void
count_fight (MusterGame *game, const MusterEvent *fought, const char **heads, MusterWarMonth *month)
{
  const MusterUnitData *unit = muster_army_lookup (game, fought->unit);

  if (unit == NULL)
    return;

  month->n_brigades += unit->level == MUSTER_LEVEL_BRIGADE;
  for (int i = 0; i < MUSTER_N_FORCES; i++)
    if (muster_same (heads[i], unit->id))
      month->results[i] = fought->number;
}

GArray *
muster_war_list_months (MusterGame *game)
{
  GArray *months = g_array_new (FALSE, FALSE, sizeof (MusterWarMonth));
  const char *heads[MUSTER_N_FORCES] = { NULL };
  MusterWarMonth month = { 0 };

  MUSTER_FOR_EACH (MusterEvent, event, muster_journal_get_events (muster_game_get_journal (game))) {
    if (event->kind == MUSTER_EVENT_FORCE_ENGAGED) {
      if (event->number >= 1 && event->number <= MUSTER_N_FORCES && !heads[event->number - 1])
        heads[event->number - 1] = event->unit;
    } else if (event->kind == MUSTER_EVENT_FOUGHT) {
      count_fight (game, event, heads, &month);
    } else if (event->kind == MUSTER_EVENT_MONTH_CLOSED) {
      month.month = event->month;
      month.hostility = event->number;
      g_array_append_val (months, month);
      month = (MusterWarMonth){ 0 };
      for (int i = 0; i < MUSTER_N_FORCES; i++)
        heads[i] = NULL;
    }
  }

  return months;
}

double
muster_war_month_get_mean_result (const MusterWarMonth *self)
{
  int sum = 0, n_forces = 0;

  for (int i = 0; i < MUSTER_N_FORCES; i++) {
    sum += self->results[i];
    n_forces += self->results[i] != 0;
  }

  return n_forces > 0 ? (double) sum / n_forces : 0;
}
