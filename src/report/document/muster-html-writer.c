/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-writers.h"

#include <cairo-svg.h>
#include <glib/gi18n-lib.h>

#include "muster-fonts.h"

static const char style_sheet[] =
  "*{box-sizing:border-box}\n"
  "html{background:#e6dfcf;-webkit-text-size-adjust:100%}\n"
  "body{max-width:52rem;margin:2rem auto;padding:2.5rem 3.5rem 3.5rem;background:#fffdf7;"
  "color:var(--black);box-shadow:0 1px 8px #0003;overflow-wrap:break-word;"
  "font:1.2rem/1.4 'EB Garamond 12','EB Garamond',Garamond,'Palatino Linotype',Georgia,serif;"
  "font-variant-numeric:lining-nums}\n"
  "h1,h2,h3,th,strong{font-weight:400}\n"
  "h1,h2,th,dt,strong,.dateline,.strong{font-variant-caps:small-caps}\n"
  "header{text-align:center}\n"
  "a{color:var(--red);text-underline-offset:.15em}\n"
  "nav{display:flex;flex-wrap:wrap;justify-content:center;gap:0 1.2rem;margin:-.8rem 0 1.2rem;"
  "font-variant-caps:small-caps;letter-spacing:.04em}\n"
  "nav a{padding:.35rem 0}\n"
  "h1{margin:0;font-size:clamp(1.9rem,8vw,3.4rem);line-height:1.1;letter-spacing:.05em}\n"
  ".subtitle{margin:.2rem 0 0;font-style:italic;color:var(--grey)}\n"
  ".dateline{display:flex;flex-wrap:wrap;justify-content:space-between;gap:0 1rem;"
  "margin:1rem 0 0;padding:.2rem 0;border-top:5px double;border-bottom:1px solid;"
  "letter-spacing:.05em}\n"
  ".dateline span{min-width:0}\n"
  "h2{display:flex;align-items:center;gap:1rem;margin:2rem 0 .6rem;font-size:1.5rem;"
  "letter-spacing:.06em;text-align:center;color:var(--red)}\n"
  "h2::before,h2::after{content:'';flex:1;border-top:1px solid var(--rule)}\n"
  "h3{margin:1.4rem 0 .3rem;font-size:1.35rem;font-style:italic}\n"
  "p,ul{margin:.6rem 0}\n"
  "main p,li,td,dd{white-space:pre-line}\n"
  "li::marker{color:var(--red)}\n"
  ".lead{display:flow-root}\n"
  ".lead::first-letter{float:left;padding:.12em .08em 0 0;font-size:3.2em;line-height:.7;"
  "color:var(--red)}\n"
  ".note{font-size:1rem;font-style:italic;color:var(--grey)}\n"
  "pre{font-size:.85rem;white-space:pre-wrap;padding:.6rem 1rem;background:var(--wash)}\n"
  ".table{margin:.8rem 0;overflow-x:auto}\n"
  "table{width:100%;border-collapse:collapse;border-block:2px solid}\n"
  "table,dl{font-size:1.05rem;line-height:1.25;font-variant-numeric:lining-nums tabular-nums}\n"
  "th,td{padding:.25rem .45rem;text-align:start;vertical-align:top;"
  "border-bottom:1px solid var(--rule)}\n"
  "thead th{color:var(--grey);border-color:var(--black)}\n"
  "tbody th{background:var(--wash)}\n"
  "td:first-child{padding-inline-start:calc(.45rem + var(--depth,0)*.8rem)}\n"
  ".number{text-align:end}td.number{white-space:nowrap}\n"
  ".italic{font-style:italic}\n"
  "dl{columns:18rem;column-gap:2rem;margin:.6rem 0}\n"
  "dl div{display:flex;gap:.8rem;padding:.25rem 0;border-bottom:1px solid var(--rule);"
  "break-inside:avoid}\n"
  "dt{flex:0 0 45%;color:var(--grey)}\n"
  "dd{margin:0;min-width:0}\n"
  "figure{margin:1rem 0;overflow-x:auto}\n"
  "svg{display:block;width:100%;height:auto}\n"
  "figure svg{min-width:32rem}\n"
  "@media(max-width:40rem){body{margin:0;padding:1.2rem .9rem 2rem;font-size:1.12rem}"
  "table{font-size:.88rem}th,td{padding-inline:.25rem}"
  "td:first-child{padding-inline-start:calc(.25rem + var(--depth,0)*.4rem)}}\n"
  "@media print{html,body{margin:0;padding:0;background:none;box-shadow:none}"
  "nav{display:none}h2,h3{break-after:avoid}}\n";

static void
append_escaped (GString *html, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  g_string_append (html, escaped);
}

static void
append_element (GString *html, const char *opening, const char *text, const char *closing)
{
  g_string_append (html, opening);
  append_escaped (html, text);
  g_string_append (html, closing);
}

static void
append_link (GString *html, const char *target, const char *label)
{
  g_autofree char *uri = g_uri_escape_string (target, NULL, FALSE);

  append_element (html, "<a href=\"", uri, "\">");
  append_element (html, "", label, "</a>");
}

static void
append_runs (GString *html, const char *opening, const MusterBlock *block, const char *closing)
{
  g_string_append (html, opening);

  for (guint i = 0; i < block->runs->len; i++) {
    const MusterRun *run = &g_array_index (block->runs, MusterRun, i);

    if (run->emphasis == MUSTER_EMPHASIS_STRONG)
      append_element (html, "<strong>", run->text, "</strong>");
    else if (run->emphasis == MUSTER_EMPHASIS_ITALIC)
      append_element (html, "<em>", run->text, "</em>");
    else
      append_escaped (html, run->text);
  }

  g_string_append (html, closing);
}

/* Cairo gives every drawing the same ids, and a page has one namespace for them all. */
static void
append_with_own_ids (GString *html, const char *svg, guint number)
{
  static const char *const references[] = { " id=\"", "href=\"#", "url(#" };
  g_autofree char *prefix = g_strdup_printf ("f%u-", number);
  const char *next[G_N_ELEMENTS (references)];

  for (gsize i = 0; i < G_N_ELEMENTS (references); i++)
    next[i] = strstr (svg, references[i]);

  for (;;) {
    gsize first = 0;
    const char *id;

    for (gsize i = 1; i < G_N_ELEMENTS (references); i++)
      if (next[first] == NULL || (next[i] != NULL && next[i] < next[first]))
        first = i;
    if (next[first] == NULL)
      break;

    id = next[first] + strlen (references[first]);
    g_string_append_len (html, svg, id - svg);
    g_string_append (html, prefix);
    svg = id;
    next[first] = strstr (id, references[first]);
  }

  g_string_append (html, svg);
}

static void
append_svg (GString *html, const MusterFigure *figure, guint number)
{
  g_autoptr (GString) svg = g_string_new (NULL);
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (
    muster_string_write_cb, svg, MUSTER_FIGURE_WIDTH, figure->height);
  cairo_t *cr = cairo_create (surface);
  const char *root;

  muster_ink_apply (MUSTER_INK_BLACK, cr);
  figure->draw (figure->data, cr);
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);

  root = strstr (svg->str, "<svg");
  append_with_own_ids (html, root ? root : "", number);
}

static void
append_row (GString *html, const MusterBlock *table, const MusterRow *row)
{
  static const char *const openings[] = {
    [MUSTER_EMPHASIS_NONE] = "<tr",
    [MUSTER_EMPHASIS_ITALIC] = "<tr class=\"italic\"",
    [MUSTER_EMPHASIS_STRONG] = "<tr class=\"strong\"",
  };

  if (row->is_group) {
    g_string_append_printf (html, "<tr><th colspan=\"%d\">", table->n_columns);
    append_element (html, "", row->cells[0], "</th></tr>\n");
    return;
  }

  g_string_append (html, openings[row->emphasis]);
  if (row->depth > 0)
    g_string_append_printf (html, " style=\"--depth:%d\"", row->depth);
  g_string_append_c (html, '>');

  for (int i = 0; i < table->n_columns; i++) {
    g_string_append (html, table->alignments[i] == MUSTER_ALIGNMENT_END ? "<td class=\"number\">"
                                                                        : "<td>");
    if (i == 0 && row->link != NULL)
      append_link (html, row->link, row->cells[i]);
    else
      append_escaped (html, row->cells[i]);
    g_string_append (html, "</td>");
  }
  g_string_append (html, "</tr>\n");
}

static void
append_table (GString *html, const MusterBlock *table)
{
  if (table->rows->len == 0)
    return;

  g_string_append (html, "<div class=\"table\"><table>\n<thead><tr>");
  for (int i = 0; i < table->n_columns; i++)
    append_element (html,
                    table->alignments[i] == MUSTER_ALIGNMENT_END ? "<th class=\"number\">" : "<th>",
                    table->titles[i], "</th>");
  g_string_append (html, "</tr></thead>\n<tbody>\n");

  for (guint i = 0; i < table->rows->len; i++)
    append_row (html, table, g_ptr_array_index (table->rows, i));
  g_string_append (html, "</tbody></table></div>\n");
}

static void
append_sheet (GString *html, const MusterBlock *sheet)
{
  g_string_append (html, "<dl>\n");

  for (guint i = 0; i < sheet->rows->len; i++) {
    const MusterRow *row = g_ptr_array_index (sheet->rows, i);

    append_element (html, "<div><dt>", row->cells[0], "</dt>");
    append_element (html, "<dd>", row->cells[1], "</dd></div>\n");
  }

  g_string_append (html, "</dl>\n");
}

static gboolean
is_item (const MusterDocument *self, guint index)
{
  return index < self->blocks->len &&
         ((MusterBlock *) g_ptr_array_index (self->blocks, index))->kind == MUSTER_BLOCK_ITEM;
}

static void
append_block (GString *html, const MusterDocument *self, guint index)
{
  const MusterBlock *block = g_ptr_array_index (self->blocks, index);
  g_autofree char *description = NULL;

  switch (block->kind) {
  case MUSTER_BLOCK_HEADING:
    append_runs (html, "<h2>", block, "</h2>\n");
    break;
  case MUSTER_BLOCK_SUBHEADING:
    append_runs (html, "<h3>", block, "</h3>\n");
    break;
  case MUSTER_BLOCK_PARAGRAPH:
    append_runs (html, "<p>", block, "</p>\n");
    break;
  case MUSTER_BLOCK_LEAD:
    append_runs (html, "<p class=\"lead\">", block, "</p>\n");
    break;
  case MUSTER_BLOCK_NOTE:
    append_runs (html, "<p class=\"note\">", block, "</p>\n");
    break;
  case MUSTER_BLOCK_ITEM:
    append_runs (html, index > 0 && is_item (self, index - 1) ? "<li>" : "<ul>\n<li>", block,
                 is_item (self, index + 1) ? "</li>\n" : "</li>\n</ul>\n");
    break;
  case MUSTER_BLOCK_PREFORMATTED:
    append_runs (html, "<pre>\n", block, "</pre>\n");
    break;
  case MUSTER_BLOCK_TABLE:
    append_table (html, block);
    break;
  case MUSTER_BLOCK_SHEET:
    append_sheet (html, block);
    break;
  case MUSTER_BLOCK_FIGURE:
    description = muster_block_dup_text (block);
    append_element (html, "<figure role=\"img\" aria-label=\"", description, "\">\n");
    append_svg (html, &block->figure, index + 1);
    g_string_append (html, "</figure>\n");
    break;
  }
}

static void
draw_crest (gconstpointer data, cairo_t *cr)
{
  muster_ink_apply (MUSTER_INK_RED, cr);
  muster_draw_crest (cr, MUSTER_FIGURE_WIDTH / 2);
}

static void
append_head (GString *html, const MusterDocument *self)
{
  /* Translators: the code of your language, as web pages declare it. */
  append_element (html, "<!DOCTYPE html>\n<html lang=\"", C_ ("language code", "en"), "\">\n");
  g_string_append (html,
                   "<head>\n<meta charset=\"utf-8\">\n"
                   "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n");
  if (self->is_private)
    g_string_append (html, MUSTER_HTML_PRIVATE_MARK "\n");
  append_element (html, "<title>", self->title, " · ");
  append_element (html, "", self->date, "</title>\n");
  g_string_append_printf (html,
                          "<style>\n:root{--black:#%06x;--grey:#%06x;--red:#%06x;--rule:#%06x;"
                          "--wash:#%06x}\n%s</style>\n</head>\n",
                          MUSTER_INK_BLACK, MUSTER_INK_GREY, MUSTER_INK_RED, MUSTER_INK_RULE,
                          MUSTER_INK_WASH, style_sheet);
}

static void
append_navigation (GString *html, const MusterLink *links)
{
  g_string_append (html, "<nav>");
  for (; links->label != NULL; links++)
    append_link (g_string_append_c (html, '\n'), links->target, links->label);
  g_string_append (html, "\n</nav>\n");
}

char *
muster_document_to_html (const MusterDocument *self)
{
  return muster_document_to_linked_html (self, NULL);
}

char *
muster_document_to_linked_html (const MusterDocument *self, const MusterLink *links)
{
  GString *html = g_string_new (NULL);

  append_head (html, self);

  g_string_append (html, "<body>\n");
  if (links != NULL)
    append_navigation (html, links);

  g_string_append (html, "<header>\n<div aria-hidden=\"true\">");
  append_svg (html, &(MusterFigure){ MUSTER_CREST_HEIGHT, draw_crest }, 0);
  append_element (html, "</div>\n<h1>", self->title, "</h1>\n");
  append_element (html, "<p class=\"subtitle\">", self->subtitle, "</p>\n");
  append_element (html, "<p class=\"dateline\"><span>", self->source, "</span> ");
  append_element (html, "<span>", self->date, "</span></p>\n</header>\n<main>\n");

  for (guint i = 0; i < self->blocks->len; i++)
    append_block (html, self, i);
  g_string_append (html, "</main>\n</body>\n</html>\n");

  return g_string_free (html, FALSE);
}
