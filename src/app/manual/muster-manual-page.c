/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-manual-page.h"

#include <gio/gio.h>
#include <md4c.h>

typedef struct {
  MusterManualPage *page;
  MusterPassage *passage; /* the one being filled, or NULL */
  guint next_number;
  MusterSpanStyle style;
  char *link;
} Reader;

static void
span_clear (gpointer data)
{
  MusterSpan *span = data;

  g_free (span->text);
  g_free (span->link);
}

static void
passage_free (gpointer data)
{
  MusterPassage *passage = data;

  g_ptr_array_unref (passage->cells);
  g_free (passage->picture);
  g_free (passage);
}

static void
begin_cell (Reader *reader)
{
  GArray *spans = g_array_new (FALSE, FALSE, sizeof (MusterSpan));

  g_array_set_clear_func (spans, span_clear);
  g_ptr_array_add (reader->passage->cells, spans);
}

static void
begin_passage (Reader *reader, MusterPassageKind kind)
{
  reader->passage = g_new0 (MusterPassage, 1);
  reader->passage->kind = kind;
  reader->passage->cells = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_ptr_array_add (reader->page->passages, reader->passage);
  if (kind != MUSTER_PASSAGE_TABLE)
    begin_cell (reader);
}

static MusterPassageKind
get_heading_kind (const MD_BLOCK_H_DETAIL *heading)
{
  if (heading->level == 1)
    return MUSTER_PASSAGE_TITLE;

  return heading->level == 2 ? MUSTER_PASSAGE_HEADING : MUSTER_PASSAGE_SUBHEADING;
}

static int
enter_block_cb (MD_BLOCKTYPE type, void *detail, void *user_data)
{
  Reader *reader = user_data;

  switch (type) {
  case MD_BLOCK_H:
    begin_passage (reader, get_heading_kind (detail));
    break;
  case MD_BLOCK_P:
    /* The first paragraph of an item is that item. */
    if (reader->passage == NULL)
      begin_passage (reader, MUSTER_PASSAGE_PARAGRAPH);
    break;
  case MD_BLOCK_UL:
    reader->next_number = 0;
    break;
  case MD_BLOCK_OL:
    reader->next_number = ((MD_BLOCK_OL_DETAIL *) detail)->start;
    break;
  case MD_BLOCK_LI:
    begin_passage (reader, MUSTER_PASSAGE_ITEM);
    if (reader->next_number > 0)
      reader->passage->number = reader->next_number++;
    break;
  case MD_BLOCK_CODE:
    begin_passage (reader, MUSTER_PASSAGE_CODE);
    break;
  case MD_BLOCK_TABLE:
    begin_passage (reader, MUSTER_PASSAGE_TABLE);
    reader->passage->n_columns = ((MD_BLOCK_TABLE_DETAIL *) detail)->col_count;
    break;
  case MD_BLOCK_TH:
  case MD_BLOCK_TD:
    begin_cell (reader);
    break;
  default:
    break;
  }

  return 0;
}

static int
leave_block_cb (MD_BLOCKTYPE type, void *detail, void *user_data)
{
  Reader *reader = user_data;

  if (type == MD_BLOCK_TABLE ||
      (reader->passage != NULL && reader->passage->kind != MUSTER_PASSAGE_TABLE))
    reader->passage = NULL;

  return 0;
}

static MusterSpanStyle
get_style (MD_SPANTYPE type)
{
  return (type == MD_SPAN_EM ? MUSTER_SPAN_EMPHASIS : 0) |
         (type == MD_SPAN_STRONG ? MUSTER_SPAN_STRONG : 0) |
         (type == MD_SPAN_CODE ? MUSTER_SPAN_CODE : 0);
}

/* A target with a folder in it is a source file or a site, which the program does not carry. */
static char *
dup_link (const Reader *reader, const MD_ATTRIBUTE *href)
{
  g_autofree char *target = g_strndup (href->text, href->size);

  if (strchr (target, '/') != NULL)
    return NULL;

  return g_strconcat (*target == '#' ? reader->page->name : "", target, NULL);
}

static int
enter_span_cb (MD_SPANTYPE type, void *detail, void *user_data)
{
  Reader *reader = user_data;

  reader->style |= get_style (type);

  if (type == MD_SPAN_A) {
    reader->link = dup_link (reader, &((MD_SPAN_A_DETAIL *) detail)->href);
  } else if (type == MD_SPAN_IMG && reader->passage->kind == MUSTER_PASSAGE_PARAGRAPH) {
    const MD_ATTRIBUTE *source = &((MD_SPAN_IMG_DETAIL *) detail)->src;

    reader->passage->kind = MUSTER_PASSAGE_PICTURE;
    reader->passage->picture =
      g_strdup_printf (MUSTER_MANUAL_RESOURCES "%.*s", (int) source->size, source->text);
  }

  return 0;
}

static int
leave_span_cb (MD_SPANTYPE type, void *detail, void *user_data)
{
  Reader *reader = user_data;

  reader->style &= ~get_style (type);
  if (type == MD_SPAN_A)
    g_clear_pointer (&reader->link, g_free);

  return 0;
}

static int
text_cb (MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *user_data)
{
  Reader *reader = user_data;
  MusterSpan span = { type == MD_TEXT_SOFTBR ? g_strdup (" ") : g_strndup (text, size),
                      reader->style, g_strdup (reader->link) };
  GPtrArray *cells;

  if (reader->passage == NULL)
    begin_passage (reader, MUSTER_PASSAGE_PARAGRAPH);

  cells = reader->passage->cells;
  g_array_append_val (g_ptr_array_index (cells, cells->len - 1), span);

  return 0;
}

MusterManualPage *
muster_manual_page_load (const char *name)
{
  static const MD_PARSER parser = {
    .flags = MD_FLAG_TABLES | MD_FLAG_NOHTML,
    .enter_block = enter_block_cb,
    .leave_block = leave_block_cb,
    .enter_span = enter_span_cb,
    .leave_span = leave_span_cb,
    .text = text_cb,
  };
  g_autofree char *path = g_strconcat (MUSTER_MANUAL_RESOURCES, name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  Reader reader = { NULL };
  MusterManualPage *self;

  if (bytes == NULL)
    return NULL;

  self = reader.page = g_new (MusterManualPage, 1);
  self->name = g_strdup (name);
  self->passages = g_ptr_array_new_with_free_func (passage_free);
  md_parse (g_bytes_get_data (bytes, NULL), (MD_SIZE) g_bytes_get_size (bytes), &parser, &reader);
  self->title = muster_passage_dup_text (g_ptr_array_index (self->passages, 0), 0);

  return self;
}

void
muster_manual_page_free (MusterManualPage *self)
{
  g_free (self->name);
  g_free (self->title);
  g_ptr_array_unref (self->passages);
  g_free (self);
}

char *
muster_passage_dup_text (const MusterPassage *self, guint cell)
{
  const GArray *spans = g_ptr_array_index (self->cells, cell);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < spans->len; i++)
    g_string_append (text, g_array_index (spans, MusterSpan, i).text);

  return g_strchomp (g_string_free (text, FALSE));
}

/* As the sites that show Markdown spell it, so that one link serves both. */
static char *
dup_anchor (const MusterPassage *heading)
{
  g_autofree char *text = muster_passage_dup_text (heading, 0);
  GString *anchor = g_string_new (NULL);

  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c)) {
    if (*c == ' ' || *c == '-')
      g_string_append_c (anchor, '-');
    else if (g_unichar_isalnum (g_utf8_get_char (c)))
      g_string_append_unichar (anchor, g_unichar_tolower (g_utf8_get_char (c)));
  }

  return g_string_free (anchor, FALSE);
}

int
muster_manual_page_find_anchor (const MusterManualPage *self, const char *anchor)
{
  for (guint i = 0; i < self->passages->len; i++) {
    const MusterPassage *passage = g_ptr_array_index (self->passages, i);
    g_autofree char *own = passage->kind <= MUSTER_PASSAGE_SUBHEADING ? dup_anchor (passage) : NULL;

    if (g_strcmp0 (own, anchor) == 0)
      return (int) i;
  }

  return -1;
}

int
muster_manual_page_find_text (const MusterManualPage *self, const char *text)
{
  g_autofree char *wanted = g_utf8_casefold (text, -1);

  for (guint i = 0; i < self->passages->len; i++) {
    const MusterPassage *passage = g_ptr_array_index (self->passages, i);

    for (guint cell = 0; cell < passage->cells->len; cell++) {
      g_autofree char *own = muster_passage_dup_text (passage, cell);
      g_autofree char *folded = g_utf8_casefold (own, -1);

      if (strstr (folded, wanted) != NULL)
        return (int) i;
    }
  }

  return -1;
}
