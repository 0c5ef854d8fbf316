/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-gazette-lines.h"

#include "muster-event-text.h"
#include "muster-gazette-groups.h"

typedef struct {
  MusterGame *game;
  MusterMonth month;
  GPtrArray *lines;
  GHashTable *counts; /* of each key so far */
} Editor;

static void
line_free (gpointer data)
{
  MusterGazetteLine *self = data;

  g_free (self->key);
  g_free (self->original);
  g_free (self->text);
  g_free (self);
}

char *
muster_gazette_dup_event_key (const MusterEvent *event)
{
  g_autofree char *key = muster_event_dup_key (event);

  /* One man may do the same at several doors and in several weeks. */
  if (muster_event_get_topic (event) == MUSTER_TOPIC_SOCIETY)
    return g_strdup_printf ("%s|%s|%d", key,
                            event->record ? event->record
                            : event->what ? event->what
                                          : "",
                            event->who ? event->number : 0);

  return g_strjoin ("|", key, event->other, NULL);
}

gboolean
muster_gazette_is_hidden (MusterGame *game, MusterMonth month, const char *key)
{
  const MusterRewording *rewording = key ? muster_rewording_lookup (game, month, key) : NULL;

  return rewording != NULL && rewording->is_hidden;
}

char *
muster_gazette_dup_event_text (MusterGame *game, const MusterEvent *event)
{
  g_autofree char *key = muster_gazette_dup_event_key (event);
  g_autofree char *group = muster_gazette_dup_group_key (game, event);
  const MusterRewording *rewording = muster_rewording_lookup (game, event->month, key);

  if (muster_gazette_is_hidden (game, event->month, key) ||
      muster_gazette_is_hidden (game, event->month, group))
    return NULL;

  /* The gazette may have used any of its wordings. */
  for (guint number = 0; rewording != NULL && number < MUSTER_MAX_WORDINGS; number++) {
    g_autofree char *original = muster_event_dup_wording (game, event, number);

    if (muster_rewording_is_of (rewording, original))
      return g_strdup (rewording->text);
  }

  return muster_event_dup_text (game, event);
}

/* For a line that is known only by its words. */
static char *
dup_text_key (const char *prefix, const char *text)
{
  g_autofree char *hash = muster_digest_new (text);

  return g_strjoin ("|", prefix, hash, NULL);
}

static MusterGazetteLine *
add_line (Editor *self, const char *key, const char *original)
{
  MusterGazetteLine *line = g_new0 (MusterGazetteLine, 1);
  int count = GPOINTER_TO_INT (g_hash_table_lookup (self->counts, key)) + 1;
  const MusterRewording *rewording;

  g_hash_table_insert (self->counts, g_strdup (key), GINT_TO_POINTER (count));
  line->key = count > 1 ? g_strdup_printf ("%s|%d", key, count) : g_strdup (key);
  line->original = g_strdup (original);
  g_ptr_array_add (self->lines, line);

  rewording = muster_rewording_lookup (self->game, self->month, line->key);
  if (rewording != NULL) {
    line->text = g_strdup (rewording->text);
    line->is_stale = line->text != NULL && !muster_rewording_is_of (rewording, original);
    line->is_hidden = rewording->is_hidden;
  }

  return line;
}

static gboolean
is_reworded (const MusterGazetteLine *line)
{
  return line->text != NULL && !line->is_stale;
}

static gboolean
is_heading (const MusterBlock *block)
{
  return block->kind == MUSTER_BLOCK_HEADING || block->kind == MUSTER_BLOCK_SUBHEADING;
}

/* Sets the sentence that starts at run @first of @runs again, and returns the run after it. */
static guint
edit_sentence (Editor *self, MusterBlock *block, GArray *runs, guint first)
{
  const MusterRun *run = &g_array_index (runs, MusterRun, 0);
  g_autoptr (GString) original = g_string_new (run[first].text);
  g_autofree char *key = NULL;
  MusterGazetteLine *line;
  guint end = first + 1;

  for (; end < runs->len && !run[end].is_gap; end++)
    g_string_append (original, run[end].text);

  key = run[first].key ? g_strdup (run[first].key) : dup_text_key ("text", original->str);
  line = add_line (self, key, original->str);
  line->is_heading = is_heading (block);

  if (!line->is_hidden) {
    if (block->runs->len > 0)
      muster_block_append (block, MUSTER_EMPHASIS_NONE, " ");
    if (is_reworded (line))
      muster_block_append (block, MUSTER_EMPHASIS_NONE, line->text);
    for (guint i = first; i < end && !is_reworded (line); i++)
      muster_block_append (block, run[i].emphasis, run[i].text);
  }

  return end + 1;
}

static gboolean
edit_prose (Editor *self, MusterBlock *block)
{
  g_autoptr (GArray) runs = muster_block_take_runs (block);

  for (guint next = 0; next < runs->len;)
    next = edit_sentence (self, block, runs, next);

  return block->runs->len > 0;
}

static void
reword_row (MusterRow *row, const char *text)
{
  guint n_cells = g_strv_length (row->cells);
  g_auto (GStrv) typed = g_strsplit (text, "|", (int) n_cells);
  guint n_typed = g_strv_length (typed);

  for (guint i = 0; i < n_cells; i++)
    muster_row_set_cell (row, i, i < n_typed ? g_strstrip (typed[i]) : NULL);
}

/* A row is known by the title of its first column and by its first cell. */
static gboolean
edit_table (Editor *self, MusterBlock *table)
{
  for (guint i = 0; i < table->rows->len;) {
    MusterRow *row = table->rows->pdata[i];
    g_autofree char *name =
      g_strjoin ("\n", row->cells[0], table->titles ? table->titles[0] : NULL, NULL);
    g_autofree char *key = dup_text_key ("row", name);
    g_autofree char *original = g_strjoinv (MUSTER_CELL_SEPARATOR, row->cells);
    const MusterGazetteLine *line = add_line (self, key, original);

    if (is_reworded (line))
      reword_row (row, line->text);

    if (line->is_hidden)
      g_ptr_array_remove_index (table->rows, i);
    else
      i++;
  }

  return table->rows->len > 0;
}

static gboolean
edit_figure (Editor *self, MusterBlock *figure)
{
  g_autofree char *title = g_strdelimit (muster_block_dup_text (figure), "\n", '\0');
  g_autofree char *key = dup_text_key ("figure", title);
  MusterGazetteLine *line = add_line (self, key, title);

  line->is_fixed = TRUE;

  return !line->is_hidden;
}

/* Returns whether anything is left of it. */
static gboolean
edit_block (Editor *self, MusterBlock *block)
{
  if (block->kind == MUSTER_BLOCK_TABLE || block->kind == MUSTER_BLOCK_SHEET)
    return edit_table (self, block);
  if (block->kind == MUSTER_BLOCK_FIGURE)
    return edit_figure (self, block);

  return edit_prose (self, block);
}

static void
drop_bare_headings (GPtrArray *blocks)
{
  for (guint i = blocks->len; i > 0; i--) {
    const MusterBlock *block = blocks->pdata[i - 1];
    const MusterBlock *next = i < blocks->len ? blocks->pdata[i] : NULL;

    if (is_heading (block) &&
        (next == NULL || next->kind == MUSTER_BLOCK_HEADING || next->kind == block->kind))
      g_ptr_array_remove_index (blocks, i - 1);
  }
}

void
muster_gazette_apply_rewordings (MusterDocument *document, MusterGame *game, MusterMonth month)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Editor self = { game, month, g_ptr_array_new_with_free_func (line_free), counts };

  for (guint i = 0; i < document->blocks->len;) {
    MusterBlock *block = document->blocks->pdata[i];

    if (block->is_verbatim || edit_block (&self, block))
      i++;
    else
      g_ptr_array_remove_index (document->blocks, i);
  }

  drop_bare_headings (document->blocks);
  document->lines = self.lines;
}
