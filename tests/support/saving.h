/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* A game's file, as text in memory. */
char *saving_write (MusterGame *game);
MusterGame *saving_read (const char *text, GError **error);

/* The game as it would be after saving and opening. */
MusterGame *saving_reopen (MusterGame *game);

/* Fails with the first line that differs, rather than with two whole files. */
void saving_assert_is (MusterGame *game, const char *text);

/* Deletes a temporary @folder with all that is in it. */
void saving_remove_folder (const char *folder);

/* A new game with the sample roster and nothing to undo. */
MusterGame *saving_new_game (guint seed);
