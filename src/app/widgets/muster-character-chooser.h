/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-picker.h"
#include "muster-sheet.h"

typedef gboolean (*MusterCharacterFilter) (MusterGame *game, const MusterSheet *man, gpointer data);

/* A MusterPicker of the living and the captive, players first, for a GtkMenuButton. It picks a
 * MusterSheet. @filter may be NULL; @data must last as long as the chooser. */
GtkWidget *
muster_character_chooser_new (MusterGame *game, MusterCharacterFilter filter, gpointer data);

/* His name, with his id or "NPC". */
char *muster_character_chooser_dup_title (const MusterSheet *man);

/* "Colonel of the King's Musketeers", "Private, Gascon Regiment" or "Civilian". */
char *muster_character_chooser_dup_standing (MusterGame *game, const MusterSheet *man);
