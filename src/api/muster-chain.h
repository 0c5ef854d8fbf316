/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-character.h"
#include "muster-game.h"
#include "muster-unit.h"

G_BEGIN_DECLS

MUSTER_EXPORT char *muster_unit_dup_title (MusterUnit *self);
MUSTER_EXPORT GListModel *muster_unit_list_children (MusterUnit *self);
MUSTER_EXPORT MusterCharacter *muster_unit_get_commander (MusterUnit *self);
MUSTER_EXPORT gboolean muster_entity_move (MusterEntity *self, MusterEntity *to, GError **error);

G_END_DECLS
