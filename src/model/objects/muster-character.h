/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-entity.h"
#include "muster-game.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_CHARACTER (muster_character_get_type ())

MUSTER_EXPORT
G_DECLARE_FINAL_TYPE (MusterCharacter, muster_character, MUSTER, CHARACTER, MusterEntity)

MUSTER_EXPORT GListModel *muster_game_list_characters (MusterGame *self);
MUSTER_EXPORT MusterCharacter *muster_game_lookup_character (MusterGame *self, const char *id);

G_END_DECLS
