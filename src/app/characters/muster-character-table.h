/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-character-columns.h"
#include "muster-character-filter.h"

/* The sortable table of the characters who pass a filter. */
#define MUSTER_TYPE_CHARACTER_TABLE (muster_character_table_get_type ())
G_DECLARE_FINAL_TYPE (MusterCharacterTable, muster_character_table, MUSTER, CHARACTER_TABLE, AdwBin)

void muster_character_table_set_up (MusterCharacterTable *self,
                                    MusterGame *game,
                                    MusterCharacterFilter *filter);

/* Call when the game has changed. */
void muster_character_table_update (MusterCharacterTable *self);

GtkSelectionModel *muster_character_table_get_selection (MusterCharacterTable *self);

/* An array of MusterSheet, in the table's order. */
GPtrArray *muster_character_table_list_selected (MusterCharacterTable *self);

/* Selects @man alone and scrolls to him, if he is listed. */
void muster_character_table_select (MusterCharacterTable *self, const MusterSheet *man);

void muster_character_table_focus_selected (MusterCharacterTable *self);

/* Shows the columns for the army, as at first, or those for society. */
void muster_character_table_show_columns (MusterCharacterTable *self, MusterColumnSet set);
