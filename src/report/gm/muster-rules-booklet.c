/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-report-private.h"

#include <glib/gi18n-lib.h>

#include "muster-house-rules.h"

/* A wider table is printed in parts, each with the rows' labels. */
#define COLUMNS_IN_PART 8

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

static void
add_part (MusterReport *self, const MusterTable *table, int first, int n_columns)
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

    g_ptr_array_add (cells,
                     g_strdup (muster_house_rules_get_row_label (self->game, &table->rows[row])));
    for (int i = 0; i < n_columns; i++)
      g_ptr_array_add (cells, dup_cell (self, table, row, first + i));
    muster_block_add_row (block, (const char *const *) cells->pdata);
  }
}

static void
add_table (MusterReport *self, const MusterTable *table)
{
  g_autofree char *source = muster_table_dup_source (table);

  muster_report_add (self, MUSTER_BLOCK_SUBHEADING, muster_table_get_title (table));
  for (int first = 0; first < table->n_columns; first += COLUMNS_IN_PART)
    add_part (self, table, first, MIN (table->n_columns - first, COLUMNS_IN_PART));
  muster_report_add (self, MUSTER_BLOCK_NOTE, source);
}

void
muster_report_write_rules (MusterReport *self)
{
  const char *group = NULL;

  muster_report_begin (self, _ ("The Rule Tables"),
                       _ ("A star marks each figure that this game has changed"));

  MUSTER_FOR_EACH (MusterTable, table,
                   muster_ruleset_get_tables (muster_game_get_rules (self->game))) {
    if (table->is_fixed)
      continue;

    if (!muster_same (group, table->group))
      muster_report_add (self, MUSTER_BLOCK_HEADING, muster_table_get_group (table));
    group = table->group;
    add_table (self, table);
  }
}
