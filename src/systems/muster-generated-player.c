/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-generated-player.h"

gboolean
muster_player_chance (const MusterPlayer *self, int percent)
{
  return g_rand_int_range (self->rand, 0, 100) < percent;
}

gconstpointer
muster_player_pick (const MusterPlayer *self, const GPtrArray *items)
{
  return items->len > 0 ? items->pdata[g_rand_int_range (self->rand, 0, (int) items->len)] : NULL;
}

gboolean
muster_player_try (const MusterPlayer *self, const MusterOrder *order)
{
  if (muster_order_judge (self->game, self->man, order) != NULL)
    return FALSE;

  muster_orders_add (self->game, self->man, order);

  return TRUE;
}
