/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "muster-export.h"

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

G_END_DECLS
