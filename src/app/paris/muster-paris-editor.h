/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-game.h"

/* Edits one club, lady, debt, office or title, for as long as that is in its list. */
#define MUSTER_TYPE_PARIS_EDITOR (muster_paris_editor_get_type ())
G_DECLARE_FINAL_TYPE (MusterParisEditor, muster_paris_editor, MUSTER, PARIS_EDITOR, GtkBox)

GtkWidget *muster_paris_editor_new (MusterGame *game, gconstpointer thing);

/* Catches up with the game. */
void muster_paris_editor_update (MusterParisEditor *self);
