/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <libxml/HTMLparser.h>

#include "muster-layout.h"
#include "muster-mail-private.h"
#include "muster-pattern.h"
#include "muster-text.h"
#include "muster-user-text.h"

#define BLOCKS                                                                                    \
  "p div li tr ul ol dl dt dd table caption blockquote pre hr h1 h2 h3 h4 h5 h6 section article " \
  "header footer main aside address figure fieldset form center"
#define UNSEEN "style script title template"

/* A mailer's button indents by 30 to 48 pixels. Much less is only a gutter. */
#define INDENT_PIXELS 40
#define MAX_LEVELS 10

/* What an element passes on to those inside it. */
typedef struct {
  gboolean is_unseen;
  gboolean is_struck;
  gboolean is_preformatted;
  gboolean is_in_list;
  gboolean is_marker; /* the bullet or number that Word writes out before an item */
  int quotations;
  int indents;

  /* Of a numbered list itself. */
  gboolean is_numbered;
  gboolean is_lettered;
  int next_item;
} Style;

typedef struct {
  GString *text;
  GArray *styles;
  gboolean has_struck_text;

  gboolean is_in_line;
  gboolean is_in_strike;
  gboolean is_between_cells;
  gsize row_start; /* the length of the text when the row began */

  /* These are written only if more text comes. */
  gboolean needs_break;
  gboolean ends_in_space; /* of the kind that collapses */
  GString *blanks;
  GString *marker;
} Page;

static Style *
get_style (Page *self)
{
  return &g_array_index (self->styles, Style, self->styles->len - 1);
}

/* Writing lines */

static void
set_struck (Page *self, gboolean is_struck)
{
  if (self->is_in_strike != is_struck)
    g_string_append (self->text, MUSTER_STRIKE);

  self->is_in_strike = is_struck;
  self->has_struck_text |= is_struck;
}

static void
end_line (Page *self)
{
  set_struck (self, FALSE);
  while (self->text->len > 0 && self->text->str[self->text->len - 1] == ' ')
    g_string_truncate (self->text, self->text->len - 1);
  g_string_append_c (self->text, '\n');

  g_string_truncate (self->blanks, 0);
  self->is_in_line = FALSE;
}

static void
ensure_line (Page *self)
{
  if (self->needs_break && self->is_in_line)
    end_line (self);

  if (!self->is_in_line) {
    for (int i = 0; i < MIN (get_style (self)->quotations, MAX_LEVELS); i++)
      g_string_append (self->text, "> ");
    for (int i = 0; i < MIN (get_style (self)->indents, MAX_LEVELS); i++)
      g_string_append (self->text, "  ");
  }

  self->is_in_line = TRUE;
  self->needs_break = FALSE;
  self->is_between_cells = FALSE;
  self->ends_in_space = FALSE;
}

static void
put_space (Page *self)
{
  if (self->is_in_line && !self->ends_in_space)
    g_string_append_c (self->blanks, ' ');
  self->ends_in_space = TRUE;
}

/* An item's number may be its week. Bullets are dropped: Word's are letters in a symbol font. */
static void
put_marker (Page *self)
{
  static MusterPattern number = { "\\d|\\w[.):]" };

  if (self->marker->len > 0 && muster_pattern_matches (&number, self->marker->str))
    g_string_append_printf (self->text, "%s ", g_strstrip (self->marker->str));
  g_string_truncate (self->marker, 0);
}

static void
put_letter (Page *self, gunichar c)
{
  ensure_line (self);

  if (!get_style (self)->is_struck)
    set_struck (self, FALSE);
  g_string_append (self->text, self->blanks->str);
  g_string_truncate (self->blanks, 0);
  put_marker (self);
  set_struck (self, get_style (self)->is_struck);

  g_string_append_unichar (self->text, c);
}

static void
put (Page *self, gunichar c)
{
  const Style *style = get_style (self);

  if (style->is_marker) {
    g_string_append_unichar (self->marker, g_unichar_isspace (c) ? ' ' : c);
  } else if (!g_unichar_isspace (c)) {
    put_letter (self, c);
  } else if (c < 0x80 && !style->is_preformatted) {
    put_space (self);
  } else if (c != '\r') {
    ensure_line (self);
    if (c == '\n')
      end_line (self);
    else
      g_string_append_c (self->blanks, c == '\t' ? '\t' : ' ');
  }
}

/* A row is one line, though Word makes each of its cells a paragraph. */
static void
put_boundary (Page *self, const char *name, gboolean is_end)
{
  if (muster_words_contain ("tr table", name))
    self->is_between_cells = FALSE;

  if (is_end && muster_words_contain ("td th", name) && self->is_in_line) {
    self->is_between_cells = self->text->len > self->row_start;
    self->needs_break &= !self->is_between_cells;
    put_space (self);
  } else if (muster_words_contain (BLOCKS, name) && !self->is_between_cells) {
    self->needs_break = TRUE;
  }

  if (g_str_equal (name, "tr"))
    self->row_start = self->text->len;
}

/* Styles */

static const char *
get_attribute (const xmlChar **attributes, const char *name)
{
  for (; attributes != NULL && attributes[0] != NULL; attributes += 2)
    if (g_str_equal (attributes[0], name))
      return attributes[1] != NULL ? (const char *) attributes[1] : "";

  return NULL;
}

/* The length that is the first group of @property in @css, or 0. */
static double
get_pixels (MusterPattern *property, const char *css)
{
  static const struct {
    const char *name;
    double pixels;
  } units[] = {
    { "px", 1 }, { "pt", 1.33 }, { "em", 16 },   { "rem", 16 },
    { "ex", 8 }, { "in", 96 },   { "cm", 37.8 }, { "mm", 3.78 },
  };
  g_autofree char *length = muster_pattern_dup_group (property, css, 1);
  char *unit;
  double number = g_ascii_strtod (length != NULL ? length : "", &unit);

  for (gsize i = 0; i < G_N_ELEMENTS (units); i++)
    if (g_ascii_strcasecmp (unit, units[i].name) == 0)
      return number * units[i].pixels;

  return 0;
}

#define LENGTH "(-?[\\d.]{1,9}[a-z]*)"
#define LEFT_OF(box) "(?<![\\w-])" box "(?:-left\\s*:\\s*|\\s*:\\s*(?:[^\\s;]+\\s+){3})" LENGTH

static int
count_indents (const char *css)
{
  static MusterPattern margin = { LEFT_OF ("margin") };
  static MusterPattern padding = { LEFT_OF ("padding") };
  static MusterPattern first_line = { "text-indent\\s*:\\s*" LENGTH };
  double pixels =
    get_pixels (&margin, css) + get_pixels (&padding, css) + get_pixels (&first_line, css);

  return (int) CLAMP (pixels / INDENT_PIXELS + 0.5, 0, MAX_LEVELS);
}

/* Gmail indents with a quotation that has no bar. */
static gboolean
is_quotation (const char *name, const char *css, const xmlChar **attributes)
{
  static MusterPattern no_border = { "border\\s*:\\s*(medium\\s+)?none" };
  static MusterPattern bar = { "border-left\\s*:[^;]*solid" };

  return g_str_equal (name, "blockquote") &&
         (muster_same (get_attribute (attributes, "type"), "cite") ||
          !muster_pattern_matches (&no_border, css) || muster_pattern_matches (&bar, css));
}

static int
get_number (const xmlChar **attributes, const char *name, int fallback)
{
  const char *value = get_attribute (attributes, name);
  int number;

  return value != NULL && muster_text_parse_int (value, &number) ? CLAMP (number, 0, G_MAXINT16)
                                                                 : fallback;
}

static void
apply_element (Style *style, const char *name, const xmlChar **attributes)
{
  static MusterPattern hidden = { "display\\s*:\\s*none|visibility\\s*:\\s*hidden" };
  static MusterPattern struck = { "text-decoration(-line)?\\s*:[^;]*line-through" };
  static MusterPattern preformatted = { "white-space\\s*:\\s*pre" };
  static MusterPattern marker = { "mso-list\\s*:\\s*ignore" };
  const char *css = get_attribute (attributes, "style");
  const char *type = get_attribute (attributes, "type");
  gboolean is_list = muster_words_contain ("ul ol", name);

  style->is_unseen |= muster_words_contain (UNSEEN, name) ||
                      muster_pattern_matches (&hidden, css) ||
                      get_attribute (attributes, "hidden") != NULL;
  style->is_struck |=
    muster_words_contain ("s strike del", name) || muster_pattern_matches (&struck, css);
  style->is_preformatted |=
    g_str_equal (name, "pre") || muster_pattern_matches (&preformatted, css);
  style->is_marker |= muster_pattern_matches (&marker, css);

  if (is_quotation (name, css, attributes))
    style->quotations++;
  else if (muster_words_contain ("blockquote dd", name) || (is_list && style->is_in_list))
    style->indents++;
  else if (muster_words_contain (BLOCKS, name))
    style->indents += count_indents (css);

  style->is_in_list |= is_list;
  style->is_numbered = g_str_equal (name, "ol");
  style->is_lettered = type != NULL && g_ascii_strcasecmp (type, "a") == 0;
  style->next_item = get_number (attributes, "start", 1);
}

/* Parsing */

static void
number_item (Page *self, Style *list, const xmlChar **attributes)
{
  int number = get_number (attributes, "value", list->next_item);

  if (list->is_lettered && number >= 1 && number <= 26)
    g_string_printf (self->marker, "%c.", 'a' + number - 1);
  else
    g_string_printf (self->marker, "%d.", number);

  list->next_item = number + 1;
}

/* Browsers read "&#146;" and its neighbours as Windows-1252. */
static gunichar
mend_control (gunichar c)
{
  g_autoptr (GBytes) byte = NULL;
  g_autofree char *text = NULL;

  if (c < 0x80 || c > 0x9F)
    return c;

  byte = g_bytes_new (&(guchar){ (guchar) c }, 1);
  text = muster_user_text_convert (byte, NULL);

  return text != NULL && *text != '\0' ? g_utf8_get_char (text) : c;
}

static void
characters_cb (void *user_data, const xmlChar *characters, int length)
{
  Page *self = user_data;
  g_autofree char *valid = g_utf8_make_valid ((const char *) characters, length);

  for (const char *p = valid; *p != '\0' && !get_style (self)->is_unseen; p = g_utf8_next_char (p))
    put (self, mend_control (g_utf8_get_char (p)));
}

static void
start_element_cb (void *user_data, const xmlChar *element, const xmlChar **attributes)
{
  Page *self = user_data;
  const char *name = (const char *) element;
  Style style = *get_style (self);

  apply_element (&style, name, attributes);

  if (!style.is_unseen) {
    put_boundary (self, name, FALSE);
    if (g_str_equal (name, "li") && get_style (self)->is_numbered)
      number_item (self, get_style (self), attributes);
    if (g_str_equal (name, "br")) {
      ensure_line (self);
      end_line (self);
    }
  }

  g_array_append_val (self->styles, style);
}

static void
end_element_cb (void *user_data, const xmlChar *element)
{
  Page *self = user_data;
  const char *name = (const char *) element;

  if (!get_style (self)->is_unseen) {
    put_boundary (self, name, TRUE);
    /* An empty item's number is not the next line's. */
    if (muster_words_contain ("li p", name))
      g_string_truncate (self->marker, 0);
  }

  if (self->styles->len > 1)
    g_array_set_size (self->styles, self->styles->len - 1);
}

/* libxml2 stops at these or shows them, where a browser reads on. */
static char *
drop_obstacles (const char *html)
{
  static MusterPattern obstacle = {
    "^\\x{FEFF}|<\\?xml[^<>]*>|<!\\[(end)?if[^<>\\]]*\\]>|</(html|body)\\s*>"
  };
  g_autofree char *valid = g_utf8_make_valid (html, -1);
  char *rest = g_regex_replace_literal (muster_pattern_get (&obstacle), valid, -1, 0, "", 0, NULL);

  return rest != NULL ? rest : g_steal_pointer (&valid);
}

char *
muster_html_to_text (const char *html, gboolean *has_struck_text)
{
  htmlSAXHandler handler = {
    .startElement = start_element_cb,
    .endElement = end_element_cb,
    .characters = characters_cb,
    .ignorableWhitespace = characters_cb,
  };
  g_autofree char *source = drop_obstacles (html);
  g_autoptr (GArray) styles = g_array_new (FALSE, TRUE, sizeof (Style));
  g_autoptr (GString) blanks = g_string_new (NULL);
  g_autoptr (GString) marker = g_string_new (NULL);
  Page page = { g_string_new (NULL), g_array_set_size (styles, 1), .blanks = blanks,
                .marker = marker };
  htmlParserCtxtPtr parser;

  xmlInitParser ();
  parser = htmlCreatePushParserCtxt (&handler, &page, NULL, 0, NULL, XML_CHAR_ENCODING_UTF8);
  htmlCtxtUseOptions (parser, HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                                HTML_PARSE_IGNORE_ENC);
  htmlParseChunk (parser, source, (int) strlen (source), TRUE);
  htmlFreeParserCtxt (parser);

  if (page.is_in_line)
    end_line (&page);
  if (has_struck_text != NULL)
    *has_struck_text = page.has_struck_text;

  return g_string_free (page.text, FALSE);
}
