/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-ruleset.h"

#include <glib/gi18n-lib.h>

#include "muster-error-private.h"
#include "muster-rules-resource.h"
#include "muster-ruleset-reader.h"
#include "muster-text.h"

#define RESOURCE_FOLDER "/muster/rules/"
#define MAX_ROW_NUMBER 999

struct _MusterRuleset {
  MusterPool *pool;
  GPtrArray *tables;
  GHashTable *tables_by_id;
};

typedef struct {
  const MusterTable *table;
  int row;
  int column;
  gboolean is_new; /* the row is one to add, and `row` is the one that covers it now */
  int number;
} Address;

static const MusterField house_rule_fields[] = {
  MUSTER_FIELD (TEXT, "value", MusterHouseRule, value, MUSTER_FIELD_REQUIRED),
};

MUSTER_DEFINE_RECORD_TYPE (muster_house_rule_type,
                           "house-rule",
                           MusterHouseRule,
                           house_rule_fields);

static const MusterField own_row_fields[] = {
  MUSTER_FIELD (WORD, "like", MusterOwnRow, like, MUSTER_FIELD_REQUIRED),
};

MUSTER_DEFINE_RECORD_TYPE (muster_own_row_type, "own-row", MusterOwnRow, own_row_fields);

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

/* One spelling for each number, so that two house rules cannot name one row differently. */
static gboolean
is_row_number (const char *id, int *number)
{
  g_autofree char *plain = NULL;

  if (!muster_text_parse_int (id, number) || ABS (*number) > MAX_ROW_NUMBER)
    return FALSE;

  plain = g_strdup_printf ("%d", *number);

  return g_str_equal (plain, id);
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

  address->is_new =
    address->row < 0 && address->table->grows && is_row_number (parts[1], &address->number);
  if (address->is_new)
    address->row = muster_table_row_for (address->table, address->number);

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
  const MusterCellRule *rule =
    muster_table_get_rule (address->table, address->row, address->column);
  g_autofree char *quoted = muster_text_excerpt (value);
  int number;

  if (address->is_new && address->table->n_rows >= MUSTER_MAX_GROWN_ROWS)
    return muster_fail (error, MUSTER_ERROR_LIMIT, _ ("This table has no room for another row"));
  if (address->table->is_fixed)
    return muster_fail (error, MUSTER_ERROR_REFUSED,
                        _ ("This table only sets up a new game, so changing it would do nothing"));
  if (rule->may_be_blank && g_str_equal (value, "-"))
    return TRUE;

  switch (rule->kind) {
  case MUSTER_CELL_NUMBER:
    if (muster_text_parse_int (value, &number) && number >= rule->min && number <= rule->max)
      return TRUE;
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("This cell takes a whole number from %1$d to %2$d, not “%3$s”"),
                        rule->min, rule->max, quoted);
  case MUSTER_CELL_SWITCH:
    return muster_words_contain ("0 1", value) && strlen (value) == 1
             ? TRUE
             : muster_fail (error, MUSTER_ERROR_INVALID, _ ("This cell takes 0 or 1, not “%s”"),
                            quoted);
  case MUSTER_CELL_COLOUR:
    return muster_is_colour (value) ||
           muster_fail (error, MUSTER_ERROR_INVALID, _ ("“%s” is not a colour such as #1a5fb4"),
                        quoted);
  default:
    return check_word (self, rule, value) ||
           muster_fail (error, MUSTER_ERROR_INVALID, _ ("This cell cannot be “%s”"), quoted);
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
    return muster_fail (error, MUSTER_ERROR_NOT_FOUND, _ ("The rules have no cell “%s”"), id);

  return check_cell (self, &address, value, error);
}

static gconstpointer
keep_array (MusterRuleset *self, GArray *array)
{
  return muster_pool_copy (self->pool, array->data,
                           (gsize) array->len * g_array_get_element_size (array));
}

static GArray *
copy_rows (const MusterTable *table)
{
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (MusterHeading)), table->rows,
                              table->n_rows);
}

static GArray *
copy_cells (const MusterTable *table)
{
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (MusterCell)), table->cells,
                              table->n_rows * table->n_columns);
}

static MusterTable *
keep_table (MusterRuleset *self, const MusterTable *original, GArray *rows, GArray *cells)
{
  MusterTable *table = muster_pool_copy (self->pool, original, sizeof *original);

  table->n_rows = (int) rows->len;
  table->rows = keep_array (self, rows);
  table->cells = keep_array (self, cells);

  return table;
}

/* A new row starts as a copy of the one that covered its number. Returns its place. */
static int
add_row (MusterRuleset *self, const Address *address, GArray *rows, GArray *cells)
{
  const MusterTable *table = address->table;
  g_autofree char *id = g_strdup_printf ("%d", address->number);
  MusterHeading heading = { muster_pool_intern (self->pool, id), NULL, address->number,
                            MUSTER_ORIGIN_HOUSE_RULE, table->rows[address->row].rule };
  int place = address->row + (address->number > table->rows[address->row].number);

  g_array_insert_val (rows, place, heading);
  g_array_insert_vals (cells, place * table->n_columns,
                       muster_table_get_cell (table, address->row, 0), table->n_columns);

  return place;
}

static void
amend (MusterRuleset *self, const Address *address, const char *value)
{
  const MusterTable *original = address->table;
  g_autoptr (GArray) rows = copy_rows (original);
  g_autoptr (GArray) cells = copy_cells (original);
  int row = address->is_new ? add_row (self, address, rows, cells) : address->row;
  MusterCell *cell =
    &g_array_index (cells, MusterCell, row * original->n_columns + address->column);
  MusterTable *table;
  guint index;

  *cell = (MusterCell){ g_str_equal (value, "-") ? NULL : muster_pool_intern (self->pool, value) };
  muster_text_parse_int (value, &cell->value);
  table = keep_table (self, original, rows, cells);
  g_ptr_array_find (self->tables, original, &index);
  self->tables->pdata[index] = table;
  g_hash_table_insert (self->tables_by_id, (gpointer) table->id, table);
}

/* It follows the row that it is like, and is blank if the table has none such. */
static void
add_own_row (MusterRuleset *self,
             const MusterTable *original,
             const MusterOwnRow *own,
             GArray *rows,
             GArray *cells)
{
  int like = muster_table_find_row (original, own->like);
  MusterHeading heading = { muster_pool_intern (self->pool, own->id), NULL, 0,
                            MUSTER_ORIGIN_HOUSE_RULE, original->rows[MAX (like, 0)].rule };
  guint place = rows->len;

  for (guint row = 0; row < rows->len; row++) {
    if (g_str_equal (g_array_index (rows, MusterHeading, row).id, own->id)) {
      g_array_remove_index (rows, row);
      g_array_remove_range (cells, row * original->n_columns, original->n_columns);
      place = row;
      break;
    }
    if (g_str_equal (g_array_index (rows, MusterHeading, row).id, own->like))
      place = row + 1;
  }

  g_array_insert_val (rows, place, heading);
  for (int column = 0; column < original->n_columns; column++)
    g_array_insert_vals (cells, place * original->n_columns + column,
                         muster_table_get_cell (original, like, column), 1);
}

static const MusterTable *
extend (MusterRuleset *self, const MusterTable *original, GPtrArray *own_rows)
{
  g_autoptr (GArray) rows = copy_rows (original);
  g_autoptr (GArray) cells = copy_cells (original);

  MUSTER_FOR_EACH (MusterOwnRow, own, own_rows) {
    if (own->like != NULL)
      add_own_row (self, original, own, rows, cells);
  }

  return keep_table (self, original, rows, cells);
}

MusterRuleset *
muster_ruleset_new_extended (MusterRuleset *base, GPtrArray *own_rows)
{
  MusterRuleset *self;

  if (own_rows->len == 0)
    return muster_ruleset_ref (base);

  self = ruleset_new (base->pool);
  MUSTER_FOR_EACH (MusterTable, table, base->tables)
    g_ptr_array_add (self->tables,
                     (gpointer) (table->is_by_regiment ? extend (self, table, own_rows) : table));
  index_tables (self);

  return self;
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

  return muster_table_get_int (found, muster_table_get_row (found, row), column);
}

int
muster_ruleset_lookup_int (const MusterRuleset *self,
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

  return muster_table_get_word (found, muster_table_get_row (found, row), column);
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

  return muster_table_get_cell (found, muster_table_get_row (found, row), 0)->value;
}

gboolean
muster_ruleset_get_ruling (const MusterRuleset *self, const char *ruling)
{
  return muster_ruleset_get_figure (self, "rulings", ruling) != 0;
}
