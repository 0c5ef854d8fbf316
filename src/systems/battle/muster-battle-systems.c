/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-battle-system.h"

#include <glib/gi18n-lib.h>

/* clang-format off */
const MusterBattleSystem *const muster_battle_systems[] = {
  &muster_zone_system,
  &muster_combat_system,
  NULL,
};
/* clang-format on */

const MusterBattleSystem *
muster_battle_system_lookup (const char *id)
{
  for (int i = 0; muster_battle_systems[i] != NULL; i++)
    if (muster_same (muster_battle_systems[i]->id, id))
      return muster_battle_systems[i];

  return NULL;
}

const MusterBattleSystem *
muster_battle_system_lookup_for_level (MusterLevel level)
{
  for (int i = 0; muster_battle_systems[i] != NULL; i++)
    if (level >= muster_battle_systems[i]->highest_level &&
        level <= muster_battle_systems[i]->lowest_level)
      return muster_battle_systems[i];

  return NULL;
}

const char *
muster_battle_system_get_title (const MusterBattleSystem *self)
{
  return _ (self->title);
}
