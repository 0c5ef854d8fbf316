/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-sheet.h"

/* Which characters the table lists. Its properties are "search", "npcs", "departed", and "status",
 * which is a term or empty. */
#define MUSTER_TYPE_CHARACTER_FILTER (muster_character_filter_get_type ())
G_DECLARE_FINAL_TYPE (MusterCharacterFilter,
                      muster_character_filter,
                      MUSTER,
                      CHARACTER_FILTER,
                      GObject)

MusterCharacterFilter *muster_character_filter_new (MusterGame *game);

/* The MusterCharacters who pass. It follows the game; ask again when the filter changes. */
GListModel *muster_character_filter_list (MusterCharacterFilter *self);

/* Loosens the filter, if need be, so that @man passes. */
void muster_character_filter_admit (MusterCharacterFilter *self, const MusterSheet *man);

/* muster_text_fold(), remembered by address: @text is the game's or the glossary's, or NULL. */
const char *muster_character_filter_fold (MusterCharacterFilter *self, const char *text);
