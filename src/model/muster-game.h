/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "muster-character.h"
#include "muster-unit.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_GAME (muster_game_get_type ())

MUSTER_EXPORT
G_DECLARE_FINAL_TYPE (MusterGame, muster_game, MUSTER, GAME, GObject)

MUSTER_EXPORT MusterGame *muster_game_new (GError **error);

MUSTER_EXPORT void muster_game_begin (MusterGame *self, const char *name);
MUSTER_EXPORT gboolean muster_game_commit (MusterGame *self, GError **error);
MUSTER_EXPORT void muster_game_rollback (MusterGame *self);
MUSTER_EXPORT gboolean muster_game_undo (MusterGame *self);
MUSTER_EXPORT gboolean muster_game_redo (MusterGame *self);

MUSTER_EXPORT GListModel *muster_game_list_characters (MusterGame *self);
MUSTER_EXPORT MusterCharacter *muster_game_lookup_character (MusterGame *self, const char *id);
MUSTER_EXPORT GListModel *muster_game_list_units (MusterGame *self);
MUSTER_EXPORT MusterUnit *muster_game_lookup_unit (MusterGame *self, const char *id);

G_END_DECLS
