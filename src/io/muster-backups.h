/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* Copies of games in the user's state folder: see docs/files.md. Any thread may call these. */

#define MUSTER_BACKUPS_KEPT 24

typedef struct {
  GFile *file;
  GDateTime *made;
  MusterMonth month;
} MusterBackup;

/* Makes a folder in Muster's state folder, for this user's eyes only, and returns its path. */
char *muster_state_folder_make (const char *name, GError **error);

/* Keeps the game as it is, or else what @file now holds, as a backup of @game. Only then are the
 * oldest pruned. */
gboolean muster_backups_keep (MusterGame *game, GError **error);
gboolean
muster_backups_keep_file (MusterGame *game, MusterMonth month, GFile *file, GError **error);

/* An array of MusterBackup, newest first. A game keeps its backups when it is moved or renamed. */
GPtrArray *muster_backups_list (MusterGame *game);
