/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-report-private.h"

#include <glib/gi18n-lib.h>

#include "muster-house-rules.h"
#include "muster-office.h"

/* A wider table is printed in parts, each with the rows' labels. */
#define COLUMNS_IN_PART 8

/* Those of clubs and offices hold names, which need more room. */
#define COLUMNS_BESIDE_NAMES 5

static char *
dup_cell (MusterReport *self, const MusterTable *table, int row, int column)
{
  g_autofree char *id = muster_table_dup_cell_id (table, row, column);
  const char *label =
    muster_house_rules_get_value_label (self->game, muster_table_get_rule (table, row, column),
                                        muster_table_get_cell (table, row, column)->text);

  return g_strconcat (
    label, muster_game_lookup (self->game, &muster_house_rule_type, id) ? "*" : "", NULL);
}

/* The clubs, titles or offices whose figures are the columns of @table, removed ones included. */
static GPtrArray *
list_records (MusterGame *game, const MusterTable *table)
{
  static const MusterRecordType *const types[] = { &muster_club_type, &muster_title_type,
                                                   &muster_post_type };
  GPtrArray *records = g_ptr_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (types); i++) {
    if (muster_society_get_table (game, &(MusterRecord){ types[i] }) == table)
      g_ptr_array_extend_and_steal (records, muster_game_list (game, types[i], NULL));
  }

  return records;
}

/* As the GM has named it; or NULL if he has removed it, or if it is a post but no office. */
static char *
dup_record_name (MusterGame *game, gconstpointer record)
{
  const MusterPost *post = record;

  if (((const MusterRecord *) record)->type == &muster_post_type)
    return post->role == MUSTER_ROLE_OFFICE && !post->abolished ? muster_post_dup_title (game, post)
                                                                : NULL;

  return ((const MusterNamed *) record)->removed ? NULL : g_strdup (muster_named_get_name (record));
}

static char *
dup_row_label (MusterGame *game, const MusterHeading *row, GPtrArray *records)
{
  MUSTER_FOR_EACH (MusterRecord, record, records) {
    if (g_str_equal (record->id, row->id))
      return dup_record_name (game, record);
  }

  return g_strdup (muster_house_rules_get_row_label (game, row));
}

static char *
dup_own_cell (MusterGame *game, gconstpointer record, const MusterHeading *column)
{
  g_autofree char *value =
    column->rule.kind == MUSTER_CELL_WORD
      ? g_strdup (muster_society_get_word (game, record, column->id))
      : g_strdup_printf ("%d", muster_society_get_int (game, record, column->id));
  gboolean is_blank = column->rule.may_be_blank && muster_same (value, "0");

  return g_strdup (
    muster_house_rules_get_value_label (game, &column->rule, is_blank ? NULL : value));
}

/* Those of @records that the GM has added, and that so have figures of their own. */
static void
add_own_rows (MusterGame *game,
              MusterBlock *block,
              const MusterHeading *columns,
              GPtrArray *records)
{
  MUSTER_FOR_EACH (MusterRecord, record, records) {
    g_autofree char *name = dup_record_name (game, record);
    g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);

    if (name == NULL || muster_society_find_row (game, record) >= 0)
      continue;

    g_ptr_array_add (cells, g_strconcat (name, "*", NULL));
    for (int i = 1; i < block->n_columns; i++)
      g_ptr_array_add (cells, dup_own_cell (game, record, &columns[i - 1]));
    muster_block_add_row (block, (const char *const *) cells->pdata);
  }
}

static void
add_part (MusterReport *self,
          const MusterTable *table,
          GPtrArray *records,
          int first,
          int n_columns)
{
  MusterBlockColumn columns[COLUMNS_IN_PART + 2] = { { "" } };
  MusterBlock *block;

  for (int i = 0; i < n_columns; i++)
    columns[i + 1] = (MusterBlockColumn){
      muster_heading_get_label (&table->columns[first + i]),
      table->columns[first + i].rule.kind == MUSTER_CELL_NUMBER ? MUSTER_ALIGNMENT_END
                                                                : MUSTER_ALIGNMENT_START,
    };

  block = muster_document_add_table (self->document, columns);
  for (int row = 0; row < table->n_rows; row++) {
    g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);

    g_ptr_array_add (cells, dup_row_label (self->game, &table->rows[row], records));
    if (cells->pdata[0] == NULL)
      continue;

    for (int i = 0; i < n_columns; i++)
      g_ptr_array_add (cells, dup_cell (self, table, row, first + i));
    muster_block_add_row (block, (const char *const *) cells->pdata);
  }
  add_own_rows (self->game, block, &table->columns[first], records);
}

static void
add_table (MusterReport *self, const MusterTable *table)
{
  g_autofree char *source = muster_table_dup_source (table);
  g_autoptr (GPtrArray) records = list_records (self->game, table);
  int width = records->len > 0 ? COLUMNS_BESIDE_NAMES : COLUMNS_IN_PART;

  muster_report_add (self, MUSTER_BLOCK_SUBHEADING, muster_table_get_title (table));
  for (int first = 0; first < table->n_columns; first += width)
    add_part (self, table, records, first, MIN (table->n_columns - first, width));
  muster_report_add (self, MUSTER_BLOCK_NOTE, source);
}

void
muster_report_write_rules (MusterReport *self)
{
  const MusterRuleset *rules = muster_game_get_rules (self->game);
  const char *unplayed =
    muster_society_is_on (self->game) ? NULL : muster_ruleset_get_table (rules, "clubs")->group;
  const char *group = NULL;

  muster_report_begin (self, _ ("The Rule Tables"),
                       _ ("A star marks each figure that this game has changed"));

  MUSTER_FOR_EACH (MusterTable, table, muster_ruleset_get_tables (rules)) {
    if (table->is_fixed || muster_same (table->group, unplayed))
      continue;

    if (!muster_same (group, table->group))
      muster_report_add (self, MUSTER_BLOCK_HEADING, muster_table_get_group (table));
    group = table->group;
    add_table (self, table);
  }
}
