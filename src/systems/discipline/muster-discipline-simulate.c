/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-discipline-simulate.h"

#include "muster-discipline-records.h"
#include "muster-influence.h"

gboolean
muster_discipline_simulate_defence (const MusterPlayer *self)
{
  const MusterSheet *man = self->man;

  if (muster_discipline_get (self->game, man)->charges == NULL ||
      !muster_influence_outweighs (self->game, man, "court"))
    return FALSE;

  MUSTER_PLAYER_ORDER (self, FAVOUR_TRIAL, .number = muster_influence_get_best (man), .word = "for",
                       .who = man->id);

  return TRUE;
}

gboolean
muster_discipline_simulate_report (const MusterPlayer *self, const MusterSheet *man)
{
  if (!muster_same (muster_discipline_get (self->game, man)->reported_to, self->man->id))
    return FALSE;

  if (self->nature % 3 == 0)
    MUSTER_PLAYER_TRY (self, OVERLOOK, .who = man->id);
  else if (self->nature % 3 == 1 || !MUSTER_PLAYER_TRY (self, PUNISH, .who = man->id, .number = 2))
    MUSTER_PLAYER_TRY (self, CHARGE, .who = man->id);

  return TRUE;
}

void
muster_discipline_simulate_theft (const MusterPlayer *self)
{
  static const char *const scales[] = { "petty", "serious", "serious", "brazen" };
  gboolean is_rogue = self->nature % 5 == 2;

  if (muster_discipline_get (self->game, self->man)->charges == NULL &&
      muster_player_chance (self, self->man->cash < 0 ? 40
                                  : is_rogue          ? 20
                                                      : 0))
    MUSTER_PLAYER_TRY (self, EMBEZZLE,
                       .word = scales[g_rand_int_range (self->rand, 0, G_N_ELEMENTS (scales))]);
}
