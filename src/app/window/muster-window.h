/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-page.h"

#define MUSTER_TYPE_WINDOW (muster_window_get_type ())
G_DECLARE_FINAL_TYPE (MusterWindow, muster_window, MUSTER, WINDOW, AdwApplicationWindow)

MusterWindow *muster_window_new (GtkApplication *application);

/* NULL while the start page shows. */
MusterGame *muster_window_get_game (MusterWindow *self);

/* Drops the open game without a question. Either argument may be NULL. */
void muster_window_set_game (MusterWindow *self, MusterGame *game, GFile *file);

/* Asks about unsaved work, then loads @file. If that fails, the open game stays. */
void muster_window_open (MusterWindow *self, GFile *file);

gboolean muster_window_shows_file (MusterWindow *self, GFile *file);

/* Whether the window has no game and is not loading one. */
gboolean muster_window_is_idle (MusterWindow *self);

/* Returns NULL if there is no such page, or no game. */
MusterPage *muster_window_show_page (MusterWindow *self, const char *name);

/* Asks about each draft that a crash has left. */
void muster_window_offer_recovery (MusterWindow *self);
