/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-ruleset.h"

#include <glib/gi18n-lib.h>

#include "muster-error-private.h"
#include "muster-rules-resource.h"
#include "muster-ruleset-reader.h"
#include "muster-text.h"

#define RESOURCE_FOLDER "/muster/rules/"

struct _MusterRuleset {
  MusterPool *pool;
  GPtrArray *tables;
  GHashTable *tables_by_id;
};

typedef struct {
  const MusterTable *table;
  int row;
  int column;
} Address;

static const MusterField house_rule_fields[] = {
  MUSTER_FIELD (TEXT, "value", MusterHouseRule, value, MUSTER_FIELD_REQUIRED),
};

MUSTER_DEFINE_RECORD_TYPE (muster_house_rule_type,
                           "house-rule",
                           MusterHouseRule,
                           house_rule_fields);

static MusterRuleset *
ruleset_new (MusterPool *parent)
{
  MusterRuleset *self = g_atomic_rc_box_new0 (MusterRuleset);

  self->pool = muster_pool_new (parent);
  self->tables = g_ptr_array_new ();
  self->tables_by_id = g_hash_table_new (g_str_hash, g_str_equal);

  return self;
}

static void
index_tables (MusterRuleset *self)
{
  for (guint i = 0; i < self->tables->len; i++) {
    MusterTable *table = self->tables->pdata[i];

    g_hash_table_insert (self->tables_by_id, (gpointer) table->id, table);
  }
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

MusterRuleset *
muster_ruleset_new_built_in (void)
{
  GResource *resource = muster_rules_get_resource ();
  g_auto (GStrv) names = g_resource_enumerate_children (resource, RESOURCE_FOLDER, 0, NULL);
  MusterRuleset *self = ruleset_new (NULL);

  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  for (int i = 0; names[i] != NULL; i++) {
    g_autofree char *path = g_strconcat (RESOURCE_FOLDER, names[i], NULL);
    g_autoptr (GInputStream) stream = g_resource_open_stream (resource, path, 0, NULL);
    g_autoptr (GError) error = NULL;

    if (!muster_ruleset_read (stream, names[i], self->pool, self->tables, &error))
      g_error ("The built-in rules are damaged: %s", error->message);
  }

  index_tables (self);

  return self;
}

static gboolean
resolve (const MusterRuleset *self, const char *id, Address *address)
{
  g_auto (GStrv) parts = g_strsplit (id, "/", -1);

  address->table = g_strv_length (parts) == 3 ? muster_ruleset_lookup_table (self, parts[0]) : NULL;
  if (address->table == NULL)
    return FALSE;

  address->row = muster_table_find_row (address->table, parts[1]);
  address->column = muster_table_find_column (address->table, parts[2]);

  return address->row >= 0 && address->column >= 0;
}

static gboolean
check_word (const MusterRuleset *self, const MusterCellRule *rule, const char *value)
{
  if (rule->rows_of != NULL)
    return muster_table_find_row (muster_ruleset_get_table (self, rule->rows_of), value) >= 0;

  return *value != '\0' && strchr (value, ' ') == NULL &&
         (rule->words == NULL || muster_words_contain (rule->words, value));
}

static gboolean
check_cell (const MusterRuleset *self, const Address *address, const char *value, GError **error)
{
  const MusterCellRule *rule = &address->table->columns[address->column].rule;
  const MusterCellRule *row_rule = &address->table->rows[address->row].rule;
  /* A table of single figures gives each row its own range. */
  const MusterCellRule *range =
    address->table->n_columns == 1 && rule->kind == row_rule->kind ? row_rule : rule;
  g_autofree char *quoted = muster_text_excerpt (value);
  int number;

  if (rule->may_be_blank && g_str_equal (value, "-"))
    return TRUE;

  switch (rule->kind) {
  case MUSTER_CELL_NUMBER:
    if (muster_text_parse_int (value, &number) && number >= range->min && number <= range->max)
      return TRUE;
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _("This cell takes a whole number from %1$d to %2$d, not “%3$s”"),
                           range->min, range->max, quoted);
  case MUSTER_CELL_SWITCH:
    return muster_words_contain ("0 1", value) && strlen (value) == 1
             ? TRUE
             : muster_fail (error, MUSTER_ERROR_INVALID,
                            _("This cell takes 0 or 1, not “%s”"), quoted);
  case MUSTER_CELL_COLOUR:
    return muster_is_colour (value) ||
           muster_fail (error, MUSTER_ERROR_INVALID,
                        _("“%s” is not a colour such as #1a5fb4"), quoted);
  default:
    return check_word (self, rule, value) ||
           muster_fail (error, MUSTER_ERROR_INVALID, _("This cell cannot be “%s”"), quoted);
  }
}

gboolean
muster_ruleset_check_house_rule (const MusterRuleset *self,
                                 const char *id,
                                 const char *value,
                                 GError **error)
{
  Address address;

  if (!resolve (self, id, &address))
    return muster_fail (error, MUSTER_ERROR_NOT_FOUND, _("The rules have no cell “%s”"), id);

  return check_cell (self, &address, value, error);
}

static void
amend (MusterRuleset *self, const Address *address, const char *value)
{
  const MusterTable *original = address->table;
  MusterTable *table = muster_pool_copy (self->pool, original, sizeof *original);
  MusterCell *cells = muster_pool_copy (self->pool, original->cells,
                                        sizeof *cells * original->n_rows * original->n_columns);
  MusterCell *cell = &cells[address->row * original->n_columns + address->column];
  guint index;

  *cell = (MusterCell){ g_str_equal (value, "-") ? NULL : muster_pool_intern (self->pool, value) };
  muster_text_parse_int (value, &cell->value);
  table->cells = cells;

  g_ptr_array_find (self->tables, original, &index);
  self->tables->pdata[index] = table;
  g_hash_table_insert (self->tables_by_id, (gpointer) table->id, table);
}

MusterRuleset *
muster_ruleset_new_amended (MusterRuleset *base, GPtrArray *house_rules)
{
  MusterRuleset *self = ruleset_new (base->pool);

  g_ptr_array_extend (self->tables, base->tables, NULL, NULL);
  index_tables (self);

  for (guint i = 0; i < house_rules->len; i++) {
    const MusterHouseRule *rule = house_rules->pdata[i];
    Address address;

    if (rule->value != NULL && resolve (self, rule->id, &address) &&
        check_cell (self, &address, rule->value, NULL))
      amend (self, &address, rule->value);
  }

  return self;
}

MusterRuleset *
muster_ruleset_ref (MusterRuleset *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_ruleset (gpointer data)
{
  MusterRuleset *self = data;

  g_hash_table_unref (self->tables_by_id);
  g_ptr_array_unref (self->tables);
  muster_pool_unref (self->pool);
}

void
muster_ruleset_unref (MusterRuleset *self)
{
  g_atomic_rc_box_release_full (self, clear_ruleset);
}

const GPtrArray *
muster_ruleset_get_tables (const MusterRuleset *self)
{
  return self->tables;
}

const MusterTable *
muster_ruleset_lookup_table (const MusterRuleset *self, const char *id)
{
  return g_hash_table_lookup (self->tables_by_id, id);
}

const MusterTable *
muster_ruleset_get_table (const MusterRuleset *self, const char *id)
{
  const MusterTable *table = muster_ruleset_lookup_table (self, id);

  if (table == NULL)
    g_error ("The rules have no table %s", id);

  return table;
}

int
muster_ruleset_get_int (const MusterRuleset *self,
                        const char *table,
                        const char *row,
                        const char *column)
{
  const MusterTable *found = muster_ruleset_get_table (self, table);

  return muster_table_get_int (found, muster_table_find_row (found, row), column);
}

const char *
muster_ruleset_get_word (const MusterRuleset *self,
                         const char *table,
                         const char *row,
                         const char *column)
{
  const MusterTable *found = muster_ruleset_get_table (self, table);

  return muster_table_get_word (found, muster_table_find_row (found, row), column);
}

int
muster_ruleset_get_int_for (const MusterRuleset *self,
                            const char *table,
                            int number,
                            const char *column)
{
  const MusterTable *found = muster_ruleset_get_table (self, table);

  return muster_table_get_int (found, muster_table_row_for (found, number), column);
}

int
muster_ruleset_get_figure (const MusterRuleset *self, const char *table, const char *row)
{
  const MusterTable *found = muster_ruleset_get_table (self, table);
  int index = muster_table_find_row (found, row);

  g_return_val_if_fail (index >= 0, 0);

  return muster_table_get_cell (found, index, 0)->value;
}

gboolean
muster_ruleset_get_ruling (const MusterRuleset *self, const char *ruling)
{
  return muster_ruleset_get_figure (self, "rulings", ruling) != 0;
}
