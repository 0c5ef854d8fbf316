/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game.h"

G_BEGIN_DECLS

MUSTER_EXPORT gboolean muster_game_import_roster (MusterGame *self, GFile *file, GError **error);
MUSTER_EXPORT gboolean muster_game_export_roster (MusterGame *self, GFile *file, GError **error);
MUSTER_EXPORT gboolean muster_game_give_orders (MusterGame *self, const char *text, GError **error);

MUSTER_EXPORT const char *muster_game_get_next_step (MusterGame *self);
MUSTER_EXPORT gboolean muster_game_run_step (MusterGame *self, GError **error);
MUSTER_EXPORT gboolean muster_game_run_month (MusterGame *self, GError **error);
MUSTER_EXPORT gboolean muster_game_rewind (MusterGame *self, GError **error);

MUSTER_EXPORT gboolean muster_game_export_report (MusterGame *self,
                                                  const char *kind,
                                                  const char *character,
                                                  const char *month,
                                                  GFile *file,
                                                  GError **error);

G_END_DECLS
