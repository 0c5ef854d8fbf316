/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-writers.h"

#define GUTTER 2
#define DEPTH_STEP 2

static int
get_character_width (const char *p)
{
  gunichar c = g_utf8_get_char (p);

  return g_unichar_iszerowidth (c) ? 0 : g_unichar_iswide (c) ? 2 : 1;
}

/* The columns that the longest line of @text takes up in a terminal. */
static int
measure (const char *text)
{
  int widest = 0;
  int width = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    width = *p == '\n' ? 0 : width + get_character_width (p);
    widest = MAX (widest, width);
  }

  return widest;
}

/* Takes the next line of at most @width columns from *@rest, which becomes NULL after the last. */
static char *
take_line (const char **rest, int width)
{
  const char *start = *rest;
  const char *space = NULL;
  const char *p = start;

  for (int used = 0; *p != '\0' && *p != '\n'; p = g_utf8_next_char (p)) {
    if (*p == ' ' && p > start)
      space = p;

    used += get_character_width (p);
    if (used > width && p > start) {
      p = space ? space : p;
      break;
    }
  }

  *rest = *p == '\0' ? NULL : p + (*p == '\n' || *p == ' ');

  return g_strndup (start, p - start);
}

static void
repeat (GString *out, char c, int count)
{
  for (int i = 0; i < count; i++)
    g_string_append_c (out, c);
}

static void
end_line (GString *out)
{
  while (out->len > 0 && out->str[out->len - 1] == ' ')
    g_string_truncate (out, out->len - 1);
  g_string_append_c (out, '\n');
}

static void
append_rule (GString *out, char c, int width)
{
  repeat (out, c, width);
  end_line (out);
}

/* Lines after the first are indented to the width of @prefix. */
static void
append_wrapped (GString *out, const char *prefix, const char *text)
{
  int indent = measure (prefix);

  g_string_append (out, prefix);

  while (text != NULL) {
    g_autofree char *line = take_line (&text, MUSTER_TEXT_WIDTH - indent);

    g_string_append (out, line);
    end_line (out);
    repeat (out, ' ', text != NULL ? indent : 0);
  }
}

static void
append_centred (GString *out, const char *text)
{
  while (text != NULL && *text != '\0') {
    g_autofree char *line = take_line (&text, MUSTER_TEXT_WIDTH);

    repeat (out, ' ', (MUSTER_TEXT_WIDTH - measure (line)) / 2);
    g_string_append (out, line);
    end_line (out);
  }
}

static void
append_cells (GString *out, const MusterBlock *table, const int *widths, GStrv cells, int depth)
{
  const char *rests[MUSTER_MAX_COLUMNS];
  int n_columns = table->n_columns;
  gboolean has_more = TRUE;

  for (int i = 0; i < n_columns; i++)
    rests[i] = cells[i];

  while (has_more) {
    has_more = FALSE;

    for (int i = 0; i < n_columns; i++) {
      int indent = i == 0 ? MIN (depth * DEPTH_STEP, widths[i] / 2) : 0;
      g_autofree char *line = rests[i] ? take_line (&rests[i], widths[i] - indent) : g_strdup ("");
      int slack = widths[i] - measure (line);
      int before = table->alignments[i] == MUSTER_ALIGNMENT_END ? slack : indent;

      repeat (out, ' ', before);
      g_string_append (out, line);
      repeat (out, ' ', slack - before + GUTTER);
      has_more |= rests[i] != NULL;
    }

    end_line (out);
  }
}

/* Returns the width of the whole table. */
static int
size_columns (const MusterBlock *table, int *widths)
{
  double wanted[MUSTER_MAX_COLUMNS];
  int n_columns = table->n_columns;
  int total = GUTTER * (n_columns - 1);

  for (int i = 0; i < n_columns; i++) {
    wanted[i] = table->titles ? measure (table->titles[i]) : 0;

    for (guint r = 0; r < table->rows->len; r++) {
      const MusterRow *row = g_ptr_array_index (table->rows, r);
      int width = row->is_group ? 0 : measure (row->cells[i]) + (i == 0) * row->depth * DEPTH_STEP;

      wanted[i] = MAX (wanted[i], width);
    }
  }

  muster_columns_fit (wanted, n_columns, MUSTER_TEXT_WIDTH - total);
  for (int i = 0; i < n_columns; i++) {
    widths[i] = (int) wanted[i];
    total += widths[i];
  }

  return total;
}

/* A sheet is a table without titles. */
static void
append_table (GString *out, const MusterBlock *table)
{
  int widths[MUSTER_MAX_COLUMNS] = { 0 };
  int width = size_columns (table, widths);

  if (table->titles != NULL && table->rows->len > 0) {
    append_cells (out, table, widths, table->titles, 0);
    append_rule (out, '-', width);
  }

  for (guint i = 0; i < table->rows->len; i++) {
    const MusterRow *row = g_ptr_array_index (table->rows, i);

    if (row->is_group)
      append_wrapped (out, i > 0 ? "\n# " : "# ", row->cells[0]);
    else
      append_cells (out, table, widths, row->cells, row->depth);
  }
}

static void
append_heading (GString *out, const char *text, char underline)
{
  append_wrapped (out, "", text);
  append_rule (out, underline, MIN (measure (text), MUSTER_TEXT_WIDTH));
}

static void
append_block (GString *out, const MusterBlock *block)
{
  g_autofree char *text = muster_block_dup_text (block);

  switch (block->kind) {
  case MUSTER_BLOCK_HEADING:
    end_line (out);
    append_heading (out, text, '=');
    break;
  case MUSTER_BLOCK_SUBHEADING:
    append_heading (out, text, '~');
    break;
  case MUSTER_BLOCK_ITEM:
    append_wrapped (out, "  * ", text);
    break;
  case MUSTER_BLOCK_PREFORMATTED:
    /* Left as it is, so that a form can be copied out and sent back. */
    g_string_append (out, text);
    end_line (out);
    break;
  case MUSTER_BLOCK_TABLE:
  case MUSTER_BLOCK_SHEET:
    append_table (out, block);
    break;
  case MUSTER_BLOCK_PARAGRAPH:
  case MUSTER_BLOCK_LEAD:
  case MUSTER_BLOCK_NOTE:
  case MUSTER_BLOCK_FIGURE:
    append_wrapped (out, "", text);
    break;
  }
}

char *
muster_document_to_text (const MusterDocument *self)
{
  g_autofree char *dateline = g_strjoin (" · ", self->source, self->date, NULL);
  GString *out = g_string_new (NULL);
  MusterBlockKind previous = MUSTER_BLOCK_HEADING;

  append_rule (out, '=', MUSTER_TEXT_WIDTH);
  append_centred (out, self->title);
  append_centred (out, self->subtitle);
  append_centred (out, dateline);
  append_rule (out, '=', MUSTER_TEXT_WIDTH);

  for (guint i = 0; i < self->blocks->len; i++) {
    const MusterBlock *block = g_ptr_array_index (self->blocks, i);

    if (block->kind != MUSTER_BLOCK_ITEM || previous != MUSTER_BLOCK_ITEM)
      end_line (out);
    append_block (out, block);
    previous = block->kind;
  }

  return g_string_free (out, FALSE);
}
