/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-manual-document.h"

#include <glib/gi18n.h>

static void
add_whole (MusterDocument *document, MusterBlockKind kind, const MusterPassage *passage)
{
  g_autofree char *text = muster_passage_dup_text (passage, 0);

  muster_document_add (document, kind, text);
}

static MusterEmphasis
get_emphasis (MusterSpanStyle style)
{
  if (style & MUSTER_SPAN_STRONG)
    return MUSTER_EMPHASIS_STRONG;

  return style != 0 ? MUSTER_EMPHASIS_ITALIC : MUSTER_EMPHASIS_NONE;
}

static void
add_prose (MusterDocument *document, MusterBlockKind kind, const MusterPassage *passage)
{
  const GArray *spans = g_ptr_array_index (passage->cells, 0);
  g_autofree char *number = passage->number ? g_strdup_printf ("%u. ", passage->number) : NULL;
  MusterBlock *block = muster_document_add (document, kind, number);

  for (guint i = 0; i < spans->len; i++) {
    const MusterSpan *span = &g_array_index (spans, MusterSpan, i);

    muster_block_append (block, get_emphasis (span->style), span->text);
  }
}

/* A cell has no italics, so what a player is to type stands in quotation marks. */
static char *
dup_cell (const GArray *spans)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < spans->len; i++) {
    const MusterSpan *span = &g_array_index (spans, MusterSpan, i);
    gboolean is_quoted = (span->style & MUSTER_SPAN_CODE) && spans->len > 1;

    g_string_append_printf (text, is_quoted ? "“%s”" : "%s", span->text);
  }

  return g_string_free (text, FALSE);
}

static void
add_table (MusterDocument *document, const MusterPassage *passage)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  MusterBlockColumn columns[MUSTER_MAX_COLUMNS + 1] = { { NULL } };
  MusterBlock *table;

  g_return_if_fail (passage->n_columns <= MUSTER_MAX_COLUMNS);

  for (guint i = 0; i < passage->cells->len; i++)
    g_ptr_array_add (cells, dup_cell (g_ptr_array_index (passage->cells, i)));
  for (guint i = 0; i < passage->n_columns; i++)
    columns[i].title = g_ptr_array_index (cells, i);

  table = muster_document_add_table (document, columns);
  for (guint i = passage->n_columns; i < cells->len; i += passage->n_columns)
    muster_block_add_row (table, (const char *const *) cells->pdata + i);
}

MusterDocument *
muster_manual_page_to_document (const MusterManualPage *page)
{
  MusterDocument *document = muster_document_new (page->title, NULL, _ ("Muster"), _ ("Manual"));

  for (guint i = 0; i < page->passages->len; i++) {
    const MusterPassage *passage = g_ptr_array_index (page->passages, i);

    switch (passage->kind) {
    case MUSTER_PASSAGE_HEADING:
      add_whole (document, MUSTER_BLOCK_HEADING, passage);
      break;
    case MUSTER_PASSAGE_SUBHEADING:
      add_whole (document, MUSTER_BLOCK_SUBHEADING, passage);
      break;
    case MUSTER_PASSAGE_CODE:
      add_whole (document, MUSTER_BLOCK_PREFORMATTED, passage);
      break;
    case MUSTER_PASSAGE_PARAGRAPH:
      add_prose (document, MUSTER_BLOCK_PARAGRAPH, passage);
      break;
    case MUSTER_PASSAGE_ITEM:
      add_prose (document, passage->number ? MUSTER_BLOCK_PARAGRAPH : MUSTER_BLOCK_ITEM, passage);
      break;
    case MUSTER_PASSAGE_TABLE:
      add_table (document, passage);
      break;
    case MUSTER_PASSAGE_TITLE:
    case MUSTER_PASSAGE_PICTURE:
      break;
    }
  }

  return document;
}
