/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-table.h"

#include <glib/gi18n-lib.h>

#include "muster-terms.h"
#include "muster-text.h"

const char *const muster_origin_terms[] = { "rule-text", "related-edition", "house-rule", NULL };

const char *
muster_table_get_group (const MusterTable *self)
{
  return self->group ? _ (self->group) : "";
}

const char *
muster_table_get_title (const MusterTable *self)
{
  return _ (self->title);
}

char *
muster_table_dup_source (const MusterTable *self)
{
  const char *origin = muster_term_get_label (muster_origin_terms[self->origin]);

  /* Translators: a section of the rules, and where a table comes from, such as "House rule". */
  return self->section ? g_strdup_printf (_ ("Section %1$s · %2$s"), self->section, origin)
                       : g_strdup (origin);
}

const char *
muster_heading_get_label (const MusterHeading *self)
{
  return self->label ? _ (self->label) : muster_term_get_label_or_word (self->id);
}

static int
find_heading (const MusterHeading *headings, int n_headings, const char *id)
{
  for (int i = 0; i < n_headings; i++)
    if (muster_same (headings[i].id, id))
      return i;

  return -1;
}

int
muster_table_find_row (const MusterTable *self, const char *id)
{
  return find_heading (self->rows, self->n_rows, id);
}

int
muster_table_get_row (const MusterTable *self, const char *id)
{
  int row = muster_table_find_row (self, id);

  if (row < 0)
    g_critical ("Table %s has no row %s", self->id, id ? id : "(null)");

  return row;
}

int
muster_table_find_column (const MusterTable *self, const char *id)
{
  return find_heading (self->columns, self->n_columns, id);
}

static int
heading_for (const MusterHeading *headings, int n_headings, int number)
{
  int index = n_headings - 1;

  while (index > 0 && headings[index].number > number)
    index--;

  return index;
}

int
muster_table_row_for (const MusterTable *self, int number)
{
  return heading_for (self->rows, self->n_rows, number);
}

int
muster_table_column_for (const MusterTable *self, int number)
{
  return heading_for (self->columns, self->n_columns, number);
}

const MusterCell *
muster_table_get_cell (const MusterTable *self, int row, int column)
{
  static const MusterCell blank = { NULL, 0 };

  if (row < 0 || row >= self->n_rows || column < 0 || column >= self->n_columns)
    return &blank;

  return &self->cells[row * self->n_columns + column];
}

const MusterCellRule *
muster_table_get_rule (const MusterTable *self, int row, int column)
{
  const MusterCellRule *of_column = &self->columns[column].rule;
  const MusterCellRule *of_row = &self->rows[row].rule;

  /* A table of single figures gives each row its own rule. */
  return self->n_columns == 1 && of_column->kind == MUSTER_CELL_NUMBER && !self->grows ? of_row
                                                                                       : of_column;
}

char *
muster_table_dup_cell_id (const MusterTable *self, int row, int column)
{
  return g_strjoin ("/", self->id, self->rows[row].id, self->columns[column].id, NULL);
}

static const MusterCell *
get_named_cell (const MusterTable *self, int row, const char *column)
{
  int index = muster_table_find_column (self, column);

  if (index < 0)
    g_critical ("Table %s has no column %s", self->id, column);

  return muster_table_get_cell (self, row, index);
}

int
muster_table_get_int (const MusterTable *self, int row, const char *column)
{
  return get_named_cell (self, row, column)->value;
}

const char *
muster_table_get_word (const MusterTable *self, int row, const char *column)
{
  return get_named_cell (self, row, column)->text;
}

gboolean
muster_is_colour (const char *text)
{
  return text != NULL && strlen (text) == strlen ("#rrggbb") && text[0] == '#' &&
         strspn (text + 1, "0123456789abcdefABCDEF") == strlen ("rrggbb");
}
