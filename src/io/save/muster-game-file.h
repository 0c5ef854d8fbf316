/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game.h"

G_BEGIN_DECLS

MUSTER_EXPORT MusterGame *muster_game_load (GFile *file, GCancellable *cancellable, GError **error);
MUSTER_EXPORT void muster_game_load_async (GFile *file,
                                           GCancellable *cancellable,
                                           GAsyncReadyCallback callback,
                                           gpointer user_data);
MUSTER_EXPORT MusterGame *muster_game_load_finish (GAsyncResult *result, GError **error);

MUSTER_EXPORT gboolean muster_game_save (MusterGame *self,
                                         GFile *file,
                                         GCancellable *cancellable,
                                         GError **error);
MUSTER_EXPORT void muster_game_save_async (MusterGame *self,
                                           GFile *file,
                                           GCancellable *cancellable,
                                           GAsyncReadyCallback callback,
                                           gpointer user_data);
MUSTER_EXPORT gboolean muster_game_save_finish (MusterGame *self,
                                                GAsyncResult *result,
                                                GError **error);

G_END_DECLS
