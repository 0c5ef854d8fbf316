/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"

/* A game's rules beside the built-in ones. muster_edit_house_rule() changes one cell. */

/* The house rules of @table, or of every table for NULL, as an array of MusterHouseRule. */
GPtrArray *muster_house_rules_list (MusterGame *game, const char *table);

/* The built-in value of a cell as a house rule spells it, or NULL if its row was added. */
const char *muster_house_rules_get_built_in (MusterGame *game, const char *cell);

/* Each is one transaction. A new row starts as a copy of the one that covered its number. */
gboolean muster_house_rules_add_row (MusterGame *game,
                                     const char *table,
                                     const char *number,
                                     GError **error);

/* Resets a row of a table, or a whole table if @row is NULL, or everything if @table is too. */
gboolean
muster_house_rules_reset (MusterGame *game, const char *table, const char *row, GError **error);

/* Labels in the reader's language. A regiment's row takes its name in this game. */
const char *muster_house_rules_get_row_label (MusterGame *game, const MusterHeading *row);
const char *muster_house_rules_get_value_label (MusterGame *game,
                                                const MusterCellRule *rule,
                                                const char *value);

/* "Medals, best first (War Cross, Pension)". */
char *muster_house_rules_dup_place (MusterGame *game, const char *cell);

/* Gives @regiment rows of its own in the tables that go by regiment, with the figures that the row
 * @model has now. Resetting them gives the built-in ones of @pattern. It runs within a transaction,
 * and tells nothing. */
void muster_house_rules_copy_rows (MusterGame *game,
                                   const char *regiment,
                                   const char *pattern,
                                   const char *model);

/* Those that any game could take, which the figures of its own regiments are not. */
GPtrArray *muster_house_rules_list_portable (MusterGame *game);
