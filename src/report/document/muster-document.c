/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-document.h"

#include "muster-text.h"

/* Copies @text with "\n" as its only control character. */
static char *
tidy (const char *text)
{
  g_autofree char *clean = muster_text_clean (text ? text : "");
  GString *tidied = g_string_sized_new (strlen (clean));

  for (const char *p = clean; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    if (c == '\r' && p[1] == '\n')
      continue;

    if (c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029)
      g_string_append_c (tidied, '\n');
    else
      g_string_append_unichar (tidied, g_unichar_iscntrl (c) ? ' ' : c);
  }

  return g_string_free (tidied, FALSE);
}

static char *
tidy_line (const char *text)
{
  return g_strdelimit (tidy (text), "\n", ' ');
}

static void
clear_run (gpointer data)
{
  MusterRun *run = data;

  g_free (run->text);
  g_free (run->key);
}

static GArray *
create_runs (void)
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (MusterRun));

  g_array_set_clear_func (runs, clear_run);

  return runs;
}

static void
free_row (gpointer data)
{
  MusterRow *row = data;

  g_strfreev (row->cells);
  g_free (row->link);
  g_free (row);
}

static void
free_block (gpointer data)
{
  MusterBlock *block = data;

  if (block->figure.destroy != NULL)
    block->figure.destroy (block->figure.data);
  g_array_unref (block->runs);
  g_ptr_array_unref (block->rows);
  g_strfreev (block->titles);
  g_free (block);
}

static void
clear_document (gpointer data)
{
  MusterDocument *self = data;

  g_free (self->title);
  g_free (self->subtitle);
  g_free (self->source);
  g_free (self->date);
  g_ptr_array_unref (self->blocks);
  g_clear_pointer (&self->lines, g_ptr_array_unref);
}

MusterDocument *
muster_document_new (const char *title, const char *subtitle, const char *source, const char *date)
{
  MusterDocument *self = g_atomic_rc_box_new0 (MusterDocument);

  self->title = tidy_line (title);
  self->subtitle = tidy_line (subtitle);
  self->source = tidy_line (source);
  self->date = tidy_line (date);
  self->blocks = g_ptr_array_new_with_free_func (free_block);

  return self;
}

MusterDocument *
muster_document_ref (MusterDocument *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
muster_document_unref (MusterDocument *self)
{
  g_atomic_rc_box_release_full (self, clear_document);
}

MusterBlock *
muster_document_add (MusterDocument *self, MusterBlockKind kind, const char *text)
{
  MusterBlock *block = g_new0 (MusterBlock, 1);

  block->kind = kind;
  block->runs = create_runs ();
  block->rows = g_ptr_array_new_with_free_func (free_row);
  block->n_columns = kind == MUSTER_BLOCK_SHEET ? 2 : 0;
  muster_block_append (block, MUSTER_EMPHASIS_NONE, text);
  g_ptr_array_add (self->blocks, block);

  return block;
}

MusterBlock *
muster_document_add_table (MusterDocument *self, const MusterBlockColumn *columns)
{
  MusterBlock *table = muster_document_add (self, MUSTER_BLOCK_TABLE, NULL);

  table->titles = g_new0 (char *, MUSTER_MAX_COLUMNS + 1);
  for (int i = 0; i < MUSTER_MAX_COLUMNS && columns[i].title != NULL; i++) {
    table->titles[i] = tidy_line (columns[i].title);
    table->alignments[i] = columns[i].alignment;
    table->n_columns++;
  }

  return table;
}

void
muster_document_add_figure (MusterDocument *self, MusterFigure figure, const char *text)
{
  muster_document_add (self, MUSTER_BLOCK_FIGURE, text)->figure = figure;
}

void
muster_block_append (MusterBlock *self, MusterEmphasis emphasis, const char *text)
{
  if (text != NULL && *text != '\0') {
    MusterRun run = { emphasis, tidy (text) };

    g_array_append_val (self->runs, run);
  }
}

void
muster_block_append_naming (MusterBlock *self, const char *text, const char *const *names)
{
  for (int i = 0; names[i] != NULL; i++) {
    const char *found = strstr (text, names[i]);

    if (found != NULL) {
      g_autofree char *before = g_strndup (text, found - text);

      muster_block_append (self, MUSTER_EMPHASIS_NONE, before);
      muster_block_append (self, MUSTER_EMPHASIS_STRONG, names[i]);
      text = found + strlen (names[i]);
    }
  }

  muster_block_append (self, MUSTER_EMPHASIS_NONE, text);
}

void
muster_block_append_sentence (MusterBlock *self,
                              const char *key,
                              const char *text,
                              const char *const *names)
{
  guint first;

  if (*text == '\0')
    return;

  if (self->runs->len > 0) {
    MusterRun gap = { .text = g_strdup (" "), .is_gap = TRUE };

    g_array_append_val (self->runs, gap);
  }

  first = self->runs->len;
  muster_block_append_naming (self, text, names);
  g_array_index (self->runs, MusterRun, first).key = g_strdup (key);
}

GArray *
muster_block_take_runs (MusterBlock *self)
{
  GArray *runs = self->runs;

  self->runs = create_runs ();

  return runs;
}

char *
muster_block_dup_text (const MusterBlock *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->runs->len; i++)
    g_string_append (text, g_array_index (self->runs, MusterRun, i).text);

  return g_string_free (text, FALSE);
}

static MusterRow *
add_cells (MusterBlock *self, const char *const *cells, int n_cells)
{
  MusterRow *row = g_new0 (MusterRow, 1);

  row->cells = g_new0 (char *, n_cells + 1);
  for (int i = 0; i < n_cells; i++)
    row->cells[i] = tidy (cells[i]);
  g_ptr_array_add (self->rows, row);

  return row;
}

MusterRow *
muster_block_add_row (MusterBlock *self, const char *const *cells)
{
  return add_cells (self, cells, self->n_columns);
}

void
muster_block_add_group (MusterBlock *self, const char *title)
{
  add_cells (self, &title, 1)->is_group = TRUE;
}

void
muster_row_set_cell (MusterRow *self, guint index, const char *text)
{
  g_free (self->cells[index]);
  self->cells[index] = tidy (text);
}

void
muster_block_add_pair (MusterBlock *self, const char *key, const char *value)
{
  if (value != NULL && *value != '\0')
    add_cells (self, (const char *[]){ key, value }, 2);
}

void
muster_columns_fit (double *widths, int n_columns, double room)
{
  double cap = room / n_columns;

  /* Each round hands the room that the narrow columns do not need to the others. */
  for (int round = 0; round < n_columns; round++) {
    double left = room;
    int n_wide = 0;

    for (int i = 0; i < n_columns; i++) {
      if (widths[i] > cap)
        n_wide++;
      else
        left -= widths[i];
    }

    if (n_wide == 0)
      return;
    cap = left / n_wide;
  }

  for (int i = 0; i < n_columns; i++)
    widths[i] = MIN (widths[i], cap);
}
