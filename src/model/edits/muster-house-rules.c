/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-house-rules.h"

#include <glib/gi18n-lib.h>

#include "muster-edit.h"
#include "muster-terms.h"

enum {
  TABLE,
  ROW,
  COLUMN,
  N_PARTS
};

static GPtrArray *
list_in_row (MusterGame *game, const char *table, const char *row)
{
  g_autofree char *prefix = table ? g_strconcat (table, "/", row, "/", NULL) : NULL;

  return muster_game_list (game, &muster_house_rule_type, prefix);
}

GPtrArray *
muster_house_rules_list (MusterGame *game, const char *table)
{
  return list_in_row (game, table, NULL);
}

GPtrArray *
muster_house_rules_list_portable (MusterGame *game)
{
  g_autoptr (GPtrArray) rules = muster_house_rules_list (game, NULL);
  GPtrArray *portable = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterHouseRule, rule, rules) {
    if (muster_ruleset_check_house_rule (muster_game_get_built_in_rules (game), rule->id,
                                         rule->value, NULL))
      g_ptr_array_add (portable, (gpointer) rule);
  }

  return portable;
}

/* The table of @cell in @rules, or NULL. Fills @parts in any case. */
static const MusterTable *
split_cell (const MusterRuleset *rules, const char *cell, GStrv *parts)
{
  *parts = g_strsplit (cell ? cell : "", "/", -1);

  return g_strv_length (*parts) == N_PARTS ? muster_ruleset_lookup_table (rules, (*parts)[TABLE])
                                           : NULL;
}

const char *
muster_house_rules_get_built_in (MusterGame *game, const char *cell)
{
  g_auto (GStrv) parts = NULL;
  const MusterTable *table = split_cell (muster_game_get_base_rules (game), cell, &parts);
  int row = table ? muster_table_find_row (table, parts[ROW]) : -1;
  const char *text;

  if (row < 0)
    return NULL;

  text = muster_table_get_cell (table, row, muster_table_find_column (table, parts[COLUMN]))->text;

  return text ? text : "-";
}

gboolean
muster_edit_house_rule (MusterGame *game, const char *cell, const char *value, GError **error)
{
  const MusterHouseRule *rule = muster_game_lookup (game, &muster_house_rule_type, cell);

  if (value != NULL &&
      !muster_ruleset_check_house_rule (muster_game_get_rules (game), cell, value, error))
    return FALSE;
  if (muster_same (value, muster_house_rules_get_built_in (game, cell)))
    value = NULL;
  if (muster_same (rule ? rule->value : NULL, value))
    return TRUE;

  muster_game_begin_edit (game, value ? _ ("Set House Rule") : _ ("Reset House Rule"));
  if (value != NULL) {
    ((MusterHouseRule *) muster_game_add (game, &muster_house_rule_type, cell))->value = value;
    MUSTER_TELL (game, HOUSE_RULE_SET, .what = cell, .text = value);
  } else {
    muster_game_remove (game, rule);
    MUSTER_TELL (game, HOUSE_RULE_RESET, .what = cell);
  }
  muster_game_furnish (game);

  return muster_game_commit (game, error);
}

gboolean
muster_house_rules_add_row (MusterGame *game,
                            const char *table_id,
                            const char *number,
                            GError **error)
{
  const MusterTable *table = muster_ruleset_get_table (muster_game_get_rules (game), table_id);
  g_autofree char *id = NULL;
  gboolean ok = TRUE;
  int value;

  if (!table->grows)
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("This table takes no more rows"));
  if (!muster_text_parse_int (number, &value))
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("A new row needs a whole number"));

  id = g_strdup_printf ("%d", value);
  if (muster_table_find_row (table, id) >= 0)
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("The table already has a row %d"), value);

  muster_game_begin_edit (game, _ ("Add a Row"));
  for (int column = 0; ok && column < table->n_columns; column++) {
    g_autofree char *cell = g_strjoin ("/", table->id, id, table->columns[column].id, NULL);
    const char *text =
      muster_table_get_cell (table, muster_table_row_for (table, value), column)->text;

    ok = muster_edit_house_rule (game, cell, text ? text : "-", error);
  }

  return muster_game_finish (game, ok, error);
}

gboolean
muster_house_rules_reset (MusterGame *game, const char *table, const char *row, GError **error)
{
  g_autoptr (GPtrArray) rules = list_in_row (game, table, row);
  gboolean ok = TRUE;

  muster_game_begin_edit (game, _ ("Reset House Rules"));
  MUSTER_FOR_EACH (MusterHouseRule, rule, rules)
    ok = ok && muster_edit_house_rule (game, rule->id, NULL, error);

  return muster_game_finish (game, ok, error);
}

static const char *
get_word_label (MusterGame *game, const char *word)
{
  const MusterUnitData *unit = muster_army_lookup (game, word);

  return unit && unit->name ? unit->name : muster_term_get_label_or_word (word);
}

/* A regiment goes by the name that it has now. */
const char *
muster_house_rules_get_row_label (MusterGame *game, const MusterHeading *row)
{
  const MusterUnitData *unit = muster_army_lookup (game, row->id);

  return row->label && (unit == NULL || unit->level != MUSTER_LEVEL_REGIMENT)
           ? muster_heading_get_label (row)
           : get_word_label (game, row->id);
}

static void
copy_cell (MusterGame *game, const MusterTable *table, const char *from, const char *to, int column)
{
  g_autofree char *cell = g_strjoin ("/", table->id, to, table->columns[column].id, NULL);
  const char *text =
    muster_table_get_cell (table, muster_table_find_row (table, from), column)->text;
  const char *value = text ? text : "-";
  gconstpointer rule = muster_game_lookup (game, &muster_house_rule_type, cell);

  if (!muster_same (value, muster_house_rules_get_built_in (game, cell)))
    ((MusterHouseRule *) muster_game_add (game, &muster_house_rule_type, cell))->value = value;
  else if (rule != NULL)
    muster_game_remove (game, rule);
}

void
muster_house_rules_copy_rows (MusterGame *game,
                              const char *regiment,
                              const char *pattern,
                              const char *model)
{
  const GPtrArray *tables = muster_ruleset_get_tables (muster_game_get_rules (game));

  ((MusterOwnRow *) muster_game_add (game, &muster_own_row_type, regiment))->like = pattern;
  muster_game_follow_rules (game);

  MUSTER_FOR_EACH (MusterTable, table, tables) {
    for (int column = 0; table->is_by_regiment && column < table->n_columns; column++)
      copy_cell (game, table, model, regiment, column);
  }

  muster_game_follow_rules (game);
}

const char *
muster_house_rules_get_value_label (MusterGame *game, const MusterCellRule *rule, const char *value)
{
  if (value == NULL || g_str_equal (value, "-"))
    return "–";
  if (rule->kind == MUSTER_CELL_SWITCH)
    return muster_term_get_label (g_str_equal (value, "0") ? "false" : "true");

  return rule->kind == MUSTER_CELL_WORD ? get_word_label (game, value) : value;
}

char *
muster_house_rules_dup_place (MusterGame *game, const char *cell)
{
  g_auto (GStrv) parts = NULL;
  const MusterTable *table = split_cell (muster_game_get_rules (game), cell, &parts);
  int row = table ? muster_table_find_row (table, parts[ROW]) : -1;
  int column = table ? muster_table_find_column (table, parts[COLUMN]) : -1;
  const char *row_label;

  if (column < 0)
    return g_strdup (cell);

  row_label = row >= 0 ? muster_house_rules_get_row_label (game, &table->rows[row]) : parts[ROW];
  if (table->n_columns == 1)
    /* Translators: a table of the rules, and one of its rows. */
    return g_strdup_printf (C_ ("cell", "%1$s (%2$s)"), muster_table_get_title (table), row_label);

  /* Translators: a table of the rules, a row and a column. */
  return g_strdup_printf (C_ ("cell", "%1$s (%2$s, %3$s)"), muster_table_get_title (table),
                          row_label, muster_heading_get_label (&table->columns[column]));
}
