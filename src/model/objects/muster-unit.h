/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-entity.h"
#include "muster-game.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_UNIT (muster_unit_get_type ())

MUSTER_EXPORT
G_DECLARE_FINAL_TYPE (MusterUnit, muster_unit, MUSTER, UNIT, MusterEntity)

MUSTER_EXPORT GListModel *muster_game_list_units (MusterGame *self);
MUSTER_EXPORT MusterUnit *muster_game_lookup_unit (MusterGame *self, const char *id);

G_END_DECLS
