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
  return muster_column_lookup (cell) >= 0;
}

static void
row_free (gpointer data)
{
  MusterRosterRow *row = data;

  for (int i = 0; i < MUSTER_N_COLUMNS; i++)
    g_free (row->cells[i]);
  g_free (row);
}

void
muster_roster_table_free (MusterRosterTable *self)
{
  for (int i = 0; i < MUSTER_N_COLUMNS; i++)
    g_free (self->headings[i]);
  g_ptr_array_unref (self->ignored);
  g_ptr_array_unref (self->rows);
  g_free (self->name);
  g_free (self);
}

/* Sets @places to where in a row each column is. */
static gboolean
read_header (MusterRosterTable *self, GStrv header, guint *places, GError **error)
{
  for (guint i = 0; header[i] != NULL; i++) {
    int column = muster_column_lookup (header[i]);

    if (column < 0) {
      if (*header[i] != '\0')
        g_ptr_array_add (self->ignored, muster_text_excerpt (header[i]));
    } else if (self->headings[column] != NULL) {
      return muster_fail (error, MUSTER_ERROR_INVALID,
                          _ ("the columns “%1$s” and “%2$s” mean the same; remove one"),
                          self->headings[column], header[i]);
    } else {
      self->headings[column] = muster_text_excerpt (header[i]);
      places[column] = i;
    }
  }

  if (self->headings[MUSTER_COLUMN_ID] == NULL)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("there is no “Id” column, for each character’s initials"));

  return TRUE;
}

static gboolean
add_row (MusterRosterTable *self, int number, GStrv cells, const guint *places, GError **error)
{
  guint n_cells = g_strv_length (cells);
  MusterRosterRow *row;

  if (self->rows->len == MAX_ROWS)
    return muster_fail (
      error, MUSTER_ERROR_LIMIT,
      _ ("there are more rows than the limit of 5,000 living players’ characters"));

  row = g_new0 (MusterRosterRow, 1);
  row->number = number;
  for (int i = 0; i < MUSTER_N_COLUMNS; i++)
    if (self->headings[i] != NULL)
      row->cells[i] = g_strdup (places[i] < n_cells ? cells[places[i]] : "");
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
  guint places[MUSTER_N_COLUMNS] = { 0 };
  g_auto (GStrv) header = NULL;
  guint header_width;

  if (!muster_csv_reader_next (reader, &header, error) ||
      !read_header (self, header, places, error))
    return FALSE;

  header_width = muster_csv_reader_get_width (reader);
  for (;;) {
    g_auto (GStrv) cells = NULL;

    if (!muster_csv_reader_next (reader, &cells, error))
      return FALSE;
    if (cells == NULL)
      return TRUE;

    /* The header comes again where two files were joined. */
    if (*cells[0] == '#' ||
        g_strv_equal ((const char *const *) cells, (const char *const *) header))
      continue;

    if (!check_width (cells, muster_csv_reader_get_width (reader), header, header_width, error) ||
        !add_row (self, muster_csv_reader_get_row (reader), cells, places, error))
      return FALSE;
  }
}

MusterRosterTable *
muster_roster_table_read (const char *text, const char *name, GError **error)
{
  g_autoptr (MusterCsvReader) reader = muster_csv_reader_new (text, is_heading);
  MusterRosterTable *self;

  if (reader == NULL) {
    muster_fail (error, MUSTER_ERROR_INVALID,
                 _ ("%s: there is no row of headings, such as “Id,Name,Player”"), name);
    return NULL;
  }

  self = g_new0 (MusterRosterTable, 1);
  self->name = g_strdup (name);
  self->ignored = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  self->rows = g_ptr_array_new_with_free_func (row_free);

  if (!read_rows (self, reader, error)) {
    /* Translators: a file's name and a row's number. What is wrong there follows. */
    g_prefix_error (error, _ ("%1$s, row %2$d: "), name, muster_csv_reader_get_row (reader));
    g_clear_pointer (&self, muster_roster_table_free);
  }

  return self;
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
