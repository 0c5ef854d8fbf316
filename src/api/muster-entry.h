/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-entity.h"
#include "muster-game.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_ENTRY (muster_entry_get_type ())

MUSTER_EXPORT
G_DECLARE_FINAL_TYPE (MusterEntry, muster_entry, MUSTER, ENTRY, GObject)

MUSTER_EXPORT GListModel *
muster_game_list_month (MusterGame *self, const char *month, GError **error);
MUSTER_EXPORT GListModel *muster_entity_list_history (MusterEntity *self);

G_END_DECLS
