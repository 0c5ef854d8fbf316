/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-game.h"

/* The game's name, month and unsaved mark. Clicking the name edits it in place. */
#define MUSTER_TYPE_GAME_TITLE (muster_game_title_get_type ())
G_DECLARE_FINAL_TYPE (MusterGameTitle, muster_game_title, MUSTER, GAME_TITLE, AdwBin)

/* @game may be NULL. */
void muster_game_title_set_game (MusterGameTitle *self, MusterGame *game);
void muster_game_title_start_renaming (MusterGameTitle *self);
