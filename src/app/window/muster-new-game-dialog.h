/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-window.h"

/* Asks what a new game is to be, and gives it to the window. */
#define MUSTER_TYPE_NEW_GAME_DIALOG (muster_new_game_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MusterNewGameDialog,
                      muster_new_game_dialog,
                      MUSTER,
                      NEW_GAME_DIALOG,
                      AdwWindow)

void muster_new_game_dialog_present (MusterWindow *window);
