/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-game.h"

/* The games lately opened or saved, kept in the desktop's list of recent files. An entry's
 * display name is the game's name, and its description is the game's month. */

void muster_recent_add (GFile *file, MusterGame *game);
void muster_recent_remove (GFile *file);

/* The latest few, as GtkRecentInfo, newest first. */
GPtrArray *muster_recent_list (void);

typedef void (*MusterRecentFunc) (GtkWidget *owner, GPtrArray *games);

/* Calls @show now, and whenever those games change while @owner lasts. */
void muster_recent_follow (GtkWidget *owner, MusterRecentFunc show);
