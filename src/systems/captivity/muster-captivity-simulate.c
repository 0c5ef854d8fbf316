/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-captivity-simulate.h"

#include "muster-captivity-records.h"

void
muster_captivity_simulate (const MusterPlayer *self)
{
  int bribe = muster_ruleset_get_figure (muster_game_get_rules (self->game), "captivity", "bribe");

  if (self->man->fate != MUSTER_FATE_CAPTIVE || MUSTER_PLAYER_TRY (self, RANSOM))
    return;

  if (muster_captivity_get (self->game, self->man)->failed_escapes == 0 &&
      muster_player_chance (self, 50))
    MUSTER_PLAYER_ORDER (self, TRICKERY, .number = self->man->cash >= bribe ? bribe : 0);
  else
    MUSTER_PLAYER_ORDER (self, TUNNEL);
}
