/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* Copies of games in the user's state folder, kept for each file: see docs/files.md. Any thread may
 * call these. A NULL file stands for a game that has yet to be saved. */

#define MUSTER_CHANGES_KEPT 24

typedef enum {
  MUSTER_BACKUP_START,    /* a month as it was about to be run */
  MUSTER_BACKUP_CHANGE,   /* the file before a save; the only kind that is ever deleted */
  MUSTER_BACKUP_REPLACED, /* what a restoring, an overwriting or a new format set aside */
} MusterBackupKind;

typedef struct {
  GFile *file;
  GDateTime *made;
  MusterMonth month;
  MusterBackupKind kind;
  char *stamp;       /* of what it holds, or NULL */
  char *former_name; /* of the file that it was kept for, if that has since been moved */
} MusterBackup;

extern const char *const muster_backup_kind_ids[];

/* Makes a folder in Muster's state folder, for this user's eyes only, and returns its path. */
char *muster_state_folder_make (const char *name, GError **error);

gboolean
muster_backups_keep (MusterSnapshot *game, GFile *file, MusterBackupKind kind, GError **error);

/* Keeps what @file now holds, if anything, before @game is written over it. */
gboolean
muster_backups_keep_file (MusterSnapshot *game, GFile *file, MusterBackupKind kind, GError **error);

/* An array of MusterBackup, the latest month first, then by kind and age. With no @game, as when
 * @file is damaged or gone, they are those of any game that was there. */
GPtrArray *muster_backups_list (MusterGame *game, GFile *file);

/* What it is and when it was kept, for the GM. */
char *muster_backup_describe (const MusterBackup *self);

gboolean muster_file_is_backup (GFile *file);
