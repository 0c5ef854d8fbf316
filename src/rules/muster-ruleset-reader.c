/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-ruleset-reader.h"

#include <glib/gi18n-lib.h>

#include "muster-error-private.h"
#include "muster-record.h"
#include "muster-text.h"
#include "muster-xml-reader.h"

typedef struct {
  MusterPool *pool;
  GPtrArray *tables;

  const char *group;

  /* The table being read. */
  MusterTable table;
  MusterCellRule rule;
  GArray *rows;
  GArray *columns;
  GArray *cells;
} Reader;

static const char *
get_text (Reader *self, const MusterXmlElement *element, const char *name)
{
  return muster_pool_intern (self->pool, muster_xml_element_lookup (element, name));
}

static void
read_int (const MusterXmlElement *element, const char *name, int *value)
{
  const char *text = muster_xml_element_lookup (element, name);

  if (text != NULL)
    muster_text_parse_int (text, value);
}

static int
read_choice (const MusterXmlElement *element,
             const char *name,
             const char *const *choices,
             int fallback)
{
  int choice = muster_choice_lookup (choices, muster_xml_element_lookup (element, name));

  return choice >= 0 ? choice : fallback;
}

static MusterCellRule
read_rule (Reader *self, const MusterXmlElement *element, MusterCellRule rule)
{
  static const char *const kinds[] = { "number", "switch", "colour", "word", NULL };
  const char *words = get_text (self, element, "words");
  const char *rows_of = get_text (self, element, "rows-of");

  if (words != NULL || rows_of != NULL)
    rule = (MusterCellRule){ MUSTER_CELL_WORD, .may_be_blank = rule.may_be_blank, words, rows_of };

  rule.kind = read_choice (element, "type", kinds, (int) rule.kind);
  rule.may_be_blank |= muster_same (muster_xml_element_lookup (element, "blank"), "true");
  read_int (element, "min", &rule.min);
  read_int (element, "max", &rule.max);

  return rule;
}

static void
add_heading (Reader *self, GArray *headings, const char *id, const MusterXmlElement *element)
{
  MusterHeading heading = { muster_pool_intern (self->pool, id), .origin = self->table.origin,
                            .rule = self->rule };

  muster_text_parse_int (id, &heading.number);
  if (element != NULL) {
    heading.label = get_text (self, element, "label");
    heading.origin = read_choice (element, "origin", muster_origin_terms, (int) heading.origin);
    /* A row narrows the rule of a table's only column. */
    if (headings == self->rows && self->columns->len == 1)
      heading.rule = g_array_index (self->columns, MusterHeading, 0).rule;
    heading.rule = read_rule (self, element, heading.rule);
  }

  g_array_append_val (headings, heading);
}

static gconstpointer
keep_array (Reader *self, GArray *array)
{
  gsize size = (gsize) array->len * g_array_get_element_size (array);
  gconstpointer kept = size > 0 ? muster_pool_copy (self->pool, array->data, size) : NULL;

  g_array_set_size (array, 0);

  return kept;
}

static void
finish_table (Reader *self)
{
  if (self->table.id == NULL)
    return;

  self->table.n_rows = (int) self->rows->len;
  self->table.n_columns = (int) self->columns->len;
  self->table.rows = keep_array (self, self->rows);
  self->table.columns = keep_array (self, self->columns);
  self->table.cells = keep_array (self, self->cells);
  g_ptr_array_add (self->tables, muster_pool_copy (self->pool, &self->table, sizeof self->table));
}

static void
start_table (Reader *self, const MusterXmlElement *element)
{
  g_auto (GStrv) columns = muster_words_split (muster_xml_element_lookup (element, "columns"));

  finish_table (self);
  self->table = (MusterTable){
    .id = get_text (self, element, "id"),
    .group = self->group,
    .grows = muster_same (muster_xml_element_lookup (element, "grows"), "true"),
    .is_by_regiment = muster_same (muster_xml_element_lookup (element, "by-regiment"), "true"),
    .title = get_text (self, element, "title"),
    .section = get_text (self, element, "section"),
    .origin = read_choice (element, "origin", muster_origin_terms, MUSTER_ORIGIN_HOUSE_RULE),
    .is_fixed = muster_same (muster_xml_element_lookup (element, "fixed"), "true"),
  };
  self->rule = read_rule (self, element, (MusterCellRule){ .min = -99999, .max = 99999 });

  for (int i = 0; columns[i] != NULL; i++)
    add_heading (self, self->columns, columns[i], NULL);
}

static gboolean
read_row (Reader *self, const char *id, const MusterXmlElement *element, GError **error)
{
  g_auto (GStrv) texts = muster_words_split (muster_xml_element_lookup (element, "cells"));

  if (g_strv_length (texts) != self->columns->len)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("Row “%s” does not have one cell for each column"), id);

  add_heading (self, self->rows, id, element);
  for (int i = 0; texts[i] != NULL; i++) {
    MusterCell cell = { g_str_equal (texts[i], "-") ? NULL
                                                    : muster_pool_intern (self->pool, texts[i]) };

    muster_text_parse_int (texts[i], &cell.value);
    g_array_append_val (self->cells, cell);
  }

  return TRUE;
}

static gboolean
element_cb (const MusterXmlElement *element, gpointer user_data, GError **error)
{
  Reader *self = user_data;
  const char *id = get_text (self, element, "id");

  if (element->depth == 0 && g_str_equal (element->name, "rules")) {
    self->group = get_text (self, element, "title");
    return TRUE;
  }

  if (id != NULL && element->depth == 1 && g_str_equal (element->name, "table")) {
    start_table (self, element);
    return TRUE;
  }

  if (id != NULL && element->depth == 2 && g_str_equal (element->name, "column") &&
      self->rows->len == 0) {
    add_heading (self, self->columns, id, element);
    return TRUE;
  }

  if (id != NULL && element->depth == 2 && g_str_equal (element->name, "row"))
    return read_row (self, id, element, error);

  return muster_fail (error, MUSTER_ERROR_INVALID,
                      _ ("The element “%s” does not belong here, or lacks its id"), element->name);
}

gboolean
muster_ruleset_read (GInputStream *stream,
                     const char *name,
                     MusterPool *pool,
                     GPtrArray *tables,
                     GError **error)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (MusterHeading));
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (MusterHeading));
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (MusterCell));
  Reader self = { pool, tables, .rows = rows, .columns = columns, .cells = cells };

  if (!muster_xml_read (stream, name, element_cb, &self, NULL, error))
    return FALSE;

  finish_table (&self);

  return TRUE;
}
