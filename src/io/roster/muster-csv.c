/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-csv.h"

#include <glib/gi18n-lib.h>

#include "muster-error-private.h"

#define SEPARATORS ",;\t|"
#define MAX_TITLE_ROWS 50
#define MAX_COLUMNS 1000

struct _MusterCsvReader {
  const char *next;
  char separator;
  int row;
  guint width;
};

/* An apostrophe before a cell keeps it as text. Looking through apostrophes lets a text that
 * starts with its own be told from one that was given one. */
static gboolean
looks_like_formula (const char *text)
{
  text += strspn (text, "' \t\r\n");

  return *text != '\0' && strchr ("=+-@", *text) != NULL;
}

static gboolean
at_end_of_cell (MusterCsvReader *self)
{
  return *self->next == '\0' || *self->next == '\n' || *self->next == self->separator;
}

static void
skip_padding (MusterCsvReader *self)
{
  while (!at_end_of_cell (self) && g_ascii_isspace (*self->next))
    self->next++;
}

static gboolean
read_quoted (MusterCsvReader *self, GString *cell, GError **error)
{
  for (self->next++; *self->next != '"' || self->next[1] == '"'; self->next++) {
    if (*self->next == '\0')
      return muster_fail (error, MUSTER_ERROR_INVALID, _ ("a quotation mark is never closed"));
    if (*self->next == '"')
      self->next++;
    g_string_append_c (cell, *self->next);
  }
  self->next++;

  return TRUE;
}

static gboolean
read_cell (MusterCsvReader *self, GString *cell, GError **error)
{
  const char *start;

  skip_padding (self);
  start = self->next;
  g_string_truncate (cell, 0);

  if (*start == '"') {
    if (!read_quoted (self, cell, error))
      return FALSE;
    skip_padding (self);
    if (at_end_of_cell (self))
      return TRUE;
    /* A stray mark that paired with one in a later row would swallow the rows between. */
    if (strchr (cell->str, '\n') != NULL)
      return muster_fail (error, MUSTER_ERROR_INVALID, _ ("a quotation mark is never closed"));
  }

  /* Marks around only part of a cell, as in "Red" Jacques, belong to the text. */
  while (!at_end_of_cell (self))
    self->next++;
  g_string_truncate (cell, 0);
  g_string_append_len (cell, start, self->next - start);

  return TRUE;
}

static gboolean
read_row (MusterCsvReader *self, GPtrArray *cells, GError **error)
{
  g_autoptr (GString) cell = g_string_new (NULL);

  self->row++;

  for (guint column = 0;; column++, self->next++) {
    const char *text;

    if (!read_cell (self, cell, error))
      return FALSE;

    text = g_strstrip (cell->str);
    if (*text != '\0') {
      if (column >= MAX_COLUMNS)
        return muster_fail (error, MUSTER_ERROR_LIMIT, _ ("there are more than 1,000 columns"));
      while (cells->len < column)
        g_ptr_array_add (cells, g_strdup (""));
      g_ptr_array_add (cells, g_strdup (text + (*text == '\'' && looks_like_formula (text))));
    }

    self->width = column + 1;
    if (*self->next != self->separator)
      break;
  }

  if (*self->next == '\n')
    self->next++;

  return TRUE;
}

gboolean
muster_csv_reader_next (MusterCsvReader *self, GStrv *cells, GError **error)
{
  g_autoptr (GPtrArray) row = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  *cells = NULL;

  while (row->len == 0 && *self->next != '\0')
    if (!read_row (self, row, error))
      return FALSE;

  if (row->len > 0)
    *cells = (GStrv) g_ptr_array_free (g_steal_pointer (&row), FALSE);

  return TRUE;
}

int
muster_csv_reader_get_row (MusterCsvReader *self)
{
  return self->row;
}

guint
muster_csv_reader_get_width (MusterCsvReader *self)
{
  return self->width;
}

/* Moves @self to the row with the most headings, and returns how many it has. */
static int
seek_header (MusterCsvReader *self, MusterCsvHeadingFunc is_heading)
{
  MusterCsvReader scout = *self;
  int most = 0;

  for (int i = 0; i <= MAX_TITLE_ROWS; i++) {
    MusterCsvReader before = scout;
    g_auto (GStrv) cells = NULL;
    int n_headings = 0;

    if (!muster_csv_reader_next (&scout, &cells, NULL) || cells == NULL)
      break;

    for (char **cell = cells; *cell != NULL; cell++)
      n_headings += is_heading (*cell);

    if (n_headings > most) {
      most = n_headings;
      *self = before;
    }
  }

  return most;
}

/* Excel's way to name the separator is a first line such as "sep=;". */
static char
get_declared_separator (const char *text)
{
  text += *text == '"';

  if (g_ascii_strncasecmp (text, "sep=", 4) != 0 || !g_ascii_ispunct (text[4]))
    return '\0';

  return text[4];
}

MusterCsvReader *
muster_csv_reader_new (const char *text, MusterCsvHeadingFunc is_heading)
{
  const char declared[] = { get_declared_separator (text), '\0' };
  MusterCsvReader best = { 0 };
  int most = 0;

  for (const char *separator = *declared ? declared : SEPARATORS; *separator; separator++) {
    MusterCsvReader reader = { .next = text, .separator = *separator };
    int n_headings = seek_header (&reader, is_heading);

    if (n_headings > most) {
      most = n_headings;
      best = reader;
    }
  }

  return most > 0 ? g_memdup2 (&best, sizeof best) : NULL;
}

void
muster_csv_reader_free (MusterCsvReader *self)
{
  g_free (self);
}

void
muster_csv_append_text (GString *csv, const char *text)
{
  g_autoptr (GString) cell = g_string_new (text);

  if (looks_like_formula (cell->str))
    g_string_prepend_c (cell, '\'');

  if (strpbrk (cell->str, SEPARATORS "\"\r\n") != NULL) {
    g_string_replace (cell, "\"", "\"\"", 0);
    g_string_append_printf (csv, "\"%s\",", cell->str);
  } else {
    g_string_append_printf (csv, "%s,", cell->str);
  }
}

void
muster_csv_append_number (GString *csv, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (csv, "%s,", g_ascii_dtostr (digits, sizeof digits, number));
}

void
muster_csv_end_row (GString *csv)
{
  g_return_if_fail (csv->len > 0 && csv->str[csv->len - 1] == ',');

  csv->str[csv->len - 1] = '\n';
}
