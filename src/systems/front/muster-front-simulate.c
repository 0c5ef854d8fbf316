/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-front-simulate.h"

#include "muster-front-records.h"

static const struct {
  const char *objective;
  int death_die;
  gboolean never_poltroon;
} tempers[] = {
  { "standard", 0, FALSE }, { "promotion", 12, TRUE }, { "promotion", 11, TRUE },
  { "mention", 10, TRUE },  { "mention", 12, TRUE },   { "plunder", 0, FALSE },
  { "plunder", 11, FALSE }, { "standard", 10, FALSE },
};

void
muster_front_simulate (const MusterPlayer *self)
{
  guint temper = (muster_player_chance (self, 25) ? g_rand_int (self->rand) : self->nature) %
                 G_N_ELEMENTS (tempers);
  gboolean is_hurt = self->man->damage * 4 >= muster_sheet_get_max_endurance (self->man);

  if (muster_service_get_status (self->game, self->man) != MUSTER_STATUS_FRONT)
    return;

  MUSTER_PLAYER_ORDER (self, OBJECTIVE, .word = tempers[temper].objective);
  if (tempers[temper].death_die != 0 || is_hurt)
    MUSTER_PLAYER_ORDER (self, DEATH_DIE, .number = is_hurt ? 11 : tempers[temper].death_die);
  if (tempers[temper].never_poltroon && !is_hurt)
    MUSTER_PLAYER_ORDER (self, NEVER_POLTROON);
  if (muster_front_service_get (self->game, self->man)->spy && muster_player_chance (self, 50))
    MUSTER_PLAYER_ORDER (self, SPY);
}
