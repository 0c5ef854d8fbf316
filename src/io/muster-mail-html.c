/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <libxml/HTMLparser.h>

#include "muster-mail-private.h"
#include "muster-text.h"

#define BLOCKS "p div li tr ul ol dl dt dd table blockquote pre hr h1 h2 h3 h4 h5 h6 section center"
#define UNSEEN "style script title template"

/* What an element passes on to those inside it. */
typedef struct {
  gboolean is_unseen;
  gboolean is_quoted;
  gboolean is_preformatted;
  int next_item; /* of a numbered list, or 0 */
} Style;

typedef struct {
  GString *text;
  GArray *styles;
  gboolean needs_space;
  int item; /* the number that the next text opens with, or 0 */
} Page;

static Style *
get_style (Page *self)
{
  return &g_array_index (self->styles, Style, self->styles->len - 1);
}

static gboolean
is_at_line_start (Page *self)
{
  return self->text->len == 0 || self->text->str[self->text->len - 1] == '\n';
}

static void
put (Page *self, char c)
{
  if (is_at_line_start (self))
    g_string_append (self->text, get_style (self)->is_quoted ? "> " : "");
  else if (self->needs_space && c != '\n')
    g_string_append_c (self->text, ' ');

  if (self->item > 0)
    g_string_append_printf (self->text, "%d. ", self->item);

  self->item = 0;
  self->needs_space = FALSE;
  g_string_append_c (self->text, c);
}

static void
end_block (Page *self, const char *name)
{
  if (muster_words_contain (BLOCKS, name) && !is_at_line_start (self))
    put (self, '\n');
  self->needs_space |= muster_words_contain ("td th", name);
}

static void
characters_cb (void *user_data, const xmlChar *characters, int length)
{
  Page *self = user_data;

  for (int i = 0; i < length && !get_style (self)->is_unseen; i++)
    if (g_ascii_isspace (characters[i]) && !get_style (self)->is_preformatted)
      self->needs_space = TRUE;
    else
      put (self, (char) characters[i]);
}

static gboolean
is_styled (const xmlChar **attributes, const char *pattern)
{
  for (; attributes != NULL && attributes[0] != NULL; attributes += 2)
    if (attributes[1] != NULL && g_str_equal (attributes[0], "style"))
      return g_regex_match_simple (pattern, (const char *) attributes[1], G_REGEX_CASELESS, 0);

  return FALSE;
}

static void
start_element_cb (void *user_data, const xmlChar *element, const xmlChar **attributes)
{
  Page *self = user_data;
  const char *name = (const char *) element;
  Style style = *get_style (self);

  end_block (self, name);

  if (g_str_equal (name, "br"))
    put (self, '\n');
  else if (g_str_equal (name, "li") && style.next_item > 0)
    self->item = get_style (self)->next_item++;

  style.next_item = g_str_equal (name, "ol");
  style.is_unseen |=
    muster_words_contain (UNSEEN, name) || is_styled (attributes, "display: *none");
  style.is_preformatted |= g_str_equal (name, "pre") || is_styled (attributes, "white-space: *pre");
  /* Gmail indents with a quotation that has no bar. */
  style.is_quoted |= g_str_equal (name, "blockquote") && !is_styled (attributes, "border: *none");
  g_array_append_val (self->styles, style);
}

static void
end_element_cb (void *user_data, const xmlChar *element)
{
  Page *self = user_data;

  end_block (self, (const char *) element);
  if (self->styles->len > 1)
    g_array_set_size (self->styles, self->styles->len - 1);
}

char *
muster_html_to_text (const char *html)
{
  htmlSAXHandler handler = {
    .startElement = start_element_cb,
    .endElement = end_element_cb,
    .characters = characters_cb,
    .ignorableWhitespace = characters_cb,
  };
  g_autoptr (GArray) styles = g_array_new (FALSE, TRUE, sizeof (Style));
  Page page = { g_string_new (NULL), g_array_set_size (styles, 1) };
  htmlParserCtxtPtr parser;

  xmlInitParser ();
  parser = htmlCreatePushParserCtxt (&handler, &page, NULL, 0, NULL, XML_CHAR_ENCODING_UTF8);
  htmlCtxtUseOptions (parser, HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                                HTML_PARSE_IGNORE_ENC);
  htmlParseChunk (parser, html, (int) strlen (html), TRUE);
  htmlFreeParserCtxt (parser);

  return g_string_free (page.text, FALSE);
}
