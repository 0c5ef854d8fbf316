/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-roster-reader.h"

#include <glib/gi18n-lib.h>

#include "muster-csv.h"

/* The limit on players is the game's to keep. This one leaves room for rows of the dead, and only
 * spares reading the whole of a file that cannot fit. */
#define MAX_ROWS (4 * MUSTER_MAX_LIVING_PLAYERS)

static gboolean
is_heading (const char *cell)
{
  for (MusterImportKind kind = 0; kind < MUSTER_N_IMPORT_KINDS; kind++)
    if (strlen (cell) > 1 && muster_column_lookup (kind, cell) != MUSTER_NO_COLUMN)
      return TRUE;

  return FALSE;
}

static gboolean
is_filled (const char *cell)
{
  return *cell != '\0';
}

static void
row_free (gpointer data)
{
  MusterRosterRow *row = data;

  g_strfreev (row->typed);
  g_free (row);
}

void
muster_roster_table_free (MusterRosterTable *self)
{
  g_strfreev (self->header);
  g_free (self->columns);
  g_ptr_array_unref (self->rows);
  g_free (self->name);
  g_free (self);
}

static void
sort_cells (MusterRosterTable *self)
{
  memset (self->headings, 0, sizeof self->headings);
  for (guint i = 0; self->header[i] != NULL; i++)
    if (self->columns[i] != MUSTER_NO_COLUMN)
      self->headings[self->columns[i]] = self->header[i];

  for (guint n = 0; n < self->rows->len; n++) {
    MusterRosterRow *row = self->rows->pdata[n];
    guint n_cells = g_strv_length (row->typed);

    memset (row->cells, 0, sizeof row->cells);
    for (guint i = 0; self->header[i] != NULL; i++)
      if (self->columns[i] != MUSTER_NO_COLUMN)
        row->cells[self->columns[i]] = i < n_cells ? row->typed[i] : "";
  }
}

void
muster_roster_table_set_kind (MusterRosterTable *self, MusterImportKind kind)
{
  self->kind = kind;
  for (guint i = 0; self->header[i] != NULL; i++)
    self->columns[i] = muster_column_lookup (kind, self->header[i]);
  sort_cells (self);
}

void
muster_roster_table_assign (MusterRosterTable *self, guint place, int column)
{
  for (guint i = 0; self->header[i] != NULL; i++)
    if (self->columns[i] == column)
      self->columns[i] = MUSTER_NO_COLUMN;

  self->columns[place] = column;
  sort_cells (self);
}

const char *
muster_roster_table_get_sample (const MusterRosterTable *self, guint place)
{
  MUSTER_FOR_EACH (MusterRosterRow, row, self->rows) {
    if (place < g_strv_length (row->typed) && *row->typed[place] != '\0')
      return row->typed[place];
  }

  return NULL;
}

static gboolean
add_row (MusterRosterTable *self, int number, GStrv cells, GError **error)
{
  MusterRosterRow *row;

  if (self->rows->len == MAX_ROWS)
    return muster_fail (
      error, MUSTER_ERROR_LIMIT,
      _ ("there are more rows than the limit of 5,000 living players’ characters"));

  row = g_new0 (MusterRosterRow, 1);
  row->number = number;
  row->typed = g_strdupv (cells);
  g_ptr_array_add (self->rows, row);

  return TRUE;
}

/* A separator within a value, or one left out, has shifted the other cells. */
static gboolean
check_width (GStrv cells, guint width, GStrv header, guint header_width, GError **error)
{
  guint n_cells = g_strv_length (cells);
  guint n_headings = g_strv_length (header);
  g_autofree char *last = muster_text_excerpt (cells[n_cells - 1]);
  g_autofree char *missing = width < n_headings ? muster_text_excerpt (header[width]) : NULL;

  if (n_cells > n_headings)
    return muster_fail (
      error, MUSTER_ERROR_INVALID,
      _ ("“%1$s” is in column %2$u, which has no heading; a value with a comma in "
         "it needs quotation marks"),
      last, n_cells);
  if (width > header_width)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("the row has more cells than there are headings; a value with a comma "
                           "in it needs quotation marks"));

  return missing == NULL ||
         muster_fail (error, MUSTER_ERROR_INVALID,
                      _ ("the row ends before the column “%s”; an empty cell needs its separator"),
                      missing);
}

static gboolean
read_rows (MusterRosterTable *self, MusterCsvReader *reader, GError **error)
{
  g_auto (GStrv) header = NULL;
  guint header_width;

  if (!muster_csv_reader_next (reader, &header, error))
    return FALSE;

  self->header_number = muster_csv_reader_get_row (reader);
  self->header = g_new0 (char *, g_strv_length (header) + 1);
  self->columns = g_new0 (int, g_strv_length (header) + 1);
  for (guint i = 0; header[i] != NULL; i++)
    self->header[i] = muster_text_excerpt (header[i]);

  header_width = muster_csv_reader_get_width (reader);
  for (;;) {
    g_auto (GStrv) cells = NULL;

    if (!muster_csv_reader_next (reader, &cells, error))
      return FALSE;
    if (cells == NULL)
      return TRUE;

    /* The header comes again where two files were joined. */
    if (*cells[0] == '#' || g_ascii_strcasecmp (cells[0], "total") == 0 ||
        g_strv_equal ((const char *const *) cells, (const char *const *) header))
      continue;

    if (!check_width (cells, muster_csv_reader_get_width (reader), header, header_width, error) ||
        !add_row (self, muster_csv_reader_get_row (reader), cells, error))
      return FALSE;
  }
}

static MusterImportKind
guess_kind (const MusterRosterTable *self)
{
  int counts[MUSTER_N_IMPORT_KINDS] = { 0 };
  MusterImportKind best = MUSTER_IMPORT_ROSTER;

  for (MusterImportKind kind = 0; kind < MUSTER_N_IMPORT_KINDS; kind++)
    for (char **heading = self->header; *heading != NULL; heading++)
      counts[kind] += muster_column_lookup (kind, *heading) != MUSTER_NO_COLUMN;

  /* No roster opens with a man's mistress. */
  counts[MUSTER_IMPORT_LADIES] +=
    muster_column_lookup (MUSTER_IMPORT_ROSTER, self->header[0]) == MUSTER_COLUMN_MISTRESS;

  for (MusterImportKind kind = 0; kind < MUSTER_N_IMPORT_KINDS; kind++)
    if (counts[kind] > counts[best])
      best = kind;

  return best;
}

static gboolean
refuse_headless (const char *name, GError **error)
{
  return muster_fail (error, MUSTER_ERROR_INVALID,
                      _ ("%s: there is no row of headings, such as “Id,Name,Player”"), name);
}

MusterRosterTable *
muster_roster_table_read (const char *text, const char *name, GError **error)
{
  g_autoptr (MusterCsvReader) reader = muster_csv_reader_new (text, is_heading);
  MusterRosterTable *self;

  /* The GM may yet say what the columns are. */
  if (reader == NULL)
    reader = muster_csv_reader_new (text, is_filled);
  if (reader == NULL) {
    refuse_headless (name, error);
    return NULL;
  }

  self = g_new0 (MusterRosterTable, 1);
  self->name = g_strdup (name);
  self->rows = g_ptr_array_new_with_free_func (row_free);

  if (!read_rows (self, reader, error)) {
    /* Translators: a file's name and a row's number. What is wrong there follows. */
    g_prefix_error (error, _ ("%1$s, row %2$d: "), name, muster_csv_reader_get_row (reader));
    muster_roster_table_free (self);
    return NULL;
  }

  muster_roster_table_set_kind (self, guess_kind (self));

  return self;
}

static gboolean
check_columns (const MusterRosterTable *self, GError **error)
{
  const char *const *has = self->headings;

  for (guint i = 0; self->header[i] != NULL; i++)
    if (self->columns[i] != MUSTER_NO_COLUMN && has[self->columns[i]] != self->header[i])
      return muster_fail (error, MUSTER_ERROR_INVALID,
                          _ ("the columns “%1$s” and “%2$s” mean the same; remove one"),
                          self->header[i], has[self->columns[i]]);

  if (self->kind == MUSTER_IMPORT_LADIES)
    return has[MUSTER_COLUMN_LADY] ||
           muster_fail (error, MUSTER_ERROR_INVALID, _ ("there is no “Lady” column, for her name"));
  if (self->kind == MUSTER_IMPORT_HISTORY &&
      !(has[MUSTER_COLUMN_MONTH] && has[MUSTER_COLUMN_EVENT]))
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("a history needs the columns “Month” and “Event”"));

  return has[MUSTER_COLUMN_ID] ||
         (self->kind == MUSTER_IMPORT_HISTORY && has[MUSTER_COLUMN_NAME]) ||
         muster_fail (error, MUSTER_ERROR_INVALID,
                      _ ("there is no “Id” column, for each character’s initials"));
}

gboolean
muster_roster_table_check (const MusterRosterTable *self, GError **error)
{
  guint place = 0;

  while (self->header[place] != NULL && self->columns[place] == MUSTER_NO_COLUMN)
    place++;
  if (self->header[place] == NULL)
    return refuse_headless (self->name, error);
  if (check_columns (self, error))
    return TRUE;

  g_prefix_error (error, _ ("%1$s, row %2$d: "), self->name, self->header_number);

  return FALSE;
}

gboolean
muster_roster_table_blame (const MusterRosterTable *self,
                           const MusterRosterRow *row,
                           MusterColumn column,
                           GError **error)
{
  /* Translators: a file's name, a row's number and a column's heading. What is wrong follows. */
  g_prefix_error (error, _ ("%1$s, row %2$d, column “%3$s”: "), self->name, row->number,
                  self->headings[column] ? self->headings[column]
                                         : muster_column_get_heading (column));

  return FALSE;
}
