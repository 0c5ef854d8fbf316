/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-typeset.h"

#include <glib/gi18n-lib.h>

#define INDENT 16.0
#define DROP_LINES 2
#define DROP_GAP 3.0

/* clang-format off */
static const MusterTextStyle title_style = { 36, 42, MUSTER_INK_BLACK, MUSTER_EMPHASIS_STRONG, PANGO_ALIGN_CENTER, 2.0 };
static const MusterTextStyle subtitle_style = { 13, 17, MUSTER_INK_GREY, MUSTER_EMPHASIS_ITALIC, PANGO_ALIGN_CENTER };
static const MusterTextStyle dateline_style = { 11, 18, MUSTER_INK_BLACK, MUSTER_EMPHASIS_STRONG, PANGO_ALIGN_LEFT, 0.6 };
static const MusterTextStyle margin_style = { 9.5, 14, MUSTER_INK_GREY, MUSTER_EMPHASIS_STRONG, PANGO_ALIGN_LEFT, 0.5 };
static const MusterTextStyle folio_style = { 10, 14, MUSTER_INK_GREY, MUSTER_EMPHASIS_ITALIC, PANGO_ALIGN_CENTER };
static const MusterTextStyle heading_style = { 15, 19, MUSTER_INK_RED, MUSTER_EMPHASIS_STRONG, PANGO_ALIGN_CENTER, 1.0 };
static const MusterTextStyle subheading_style = { 13.5, 17, MUSTER_INK_BLACK, MUSTER_EMPHASIS_ITALIC };
static const MusterTextStyle body_style = { 12, 15.5, MUSTER_INK_BLACK };
static const MusterTextStyle capital_style = { 37, 30.5, MUSTER_INK_RED };
static const MusterTextStyle note_style = { 10, 13, MUSTER_INK_GREY, MUSTER_EMPHASIS_ITALIC };
static const MusterTextStyle typed_style = { 9, 12, MUSTER_INK_BLACK, .is_monospace = TRUE };
/* clang-format on */

static MusterStrip *
get_last_strip (MusterGalley *galley)
{
  return g_ptr_array_index (galley->strips, galley->strips->len - 1);
}

/* Lays out the text of @block from byte @skip on. */
static PangoLayout *
lay_out_runs (MusterGalley *galley,
              const MusterBlock *block,
              gsize skip,
              const MusterTextStyle *style,
              double x)
{
  g_autofree char *text = muster_block_dup_text (block);
  PangoLayout *layout = muster_galley_lay_out (galley, text + skip, style, galley->width - x);
  gsize start = 0;

  for (guint i = 0; i < block->runs->len; i++) {
    const MusterRun *run = &g_array_index (block->runs, MusterRun, i);
    gsize end = start + strlen (run->text);

    if (end > skip)
      muster_layout_emphasise (layout, run->emphasis, MAX (start, skip) - skip, end - skip);
    start = end;
  }

  pango_layout_set_justify (layout, block->kind == MUSTER_BLOCK_PARAGRAPH ||
                                      block->kind == MUSTER_BLOCK_LEAD);

  return layout;
}

/* Adds a strip for each line of @layout, up to @max_lines, and returns the first. */
static MusterStrip *
add_lines (MusterGalley *galley,
           PangoLayout *layout,
           const MusterTextStyle *style,
           double x,
           double space_above,
           int max_lines)
{
  GSList *lines = pango_layout_get_lines_readonly (layout);
  int n_lines = MIN (pango_layout_get_line_count (layout), max_lines);
  guint first = galley->strips->len;

  for (int i = 0; i < n_lines; i++, lines = lines->next) {
    MusterStrip *strip = muster_galley_add_strip (galley, i == 0 ? space_above : 0, style->leading);

    muster_strip_add_line (strip, lines->data, style, x, 0);
    strip->keeps_next = muster_line_keeps_next (i, n_lines);
  }

  return g_ptr_array_index (galley->strips, first);
}

static MusterStrip *
add_block (MusterGalley *galley,
           const MusterBlock *block,
           const MusterTextStyle *style,
           double x,
           double space_above)
{
  return add_lines (galley, lay_out_runs (galley, block, 0, style, x), style, x, space_above,
                    G_MAXINT);
}

static void
add_rule (MusterGalley *galley, MusterStrip *strip, guint32 ink, double y, double thickness)
{
  muster_strip_add_box (strip, ink, (cairo_rectangle_t){ 0, y, galley->width, thickness });
}

/* Two texts at the ends of one line. The second has what room it needs, up to half. */
static void
add_ends (MusterGalley *galley,
          MusterStrip *strip,
          const MusterTextStyle *style,
          double top,
          const char *start,
          const char *end)
{
  MusterTextStyle end_style = *style;
  double room = MIN (muster_galley_measure (galley, end, style) + INDENT, galley->width / 2);
  double rest = galley->width - room;

  end_style.alignment = PANGO_ALIGN_RIGHT;
  muster_strip_add_line (strip, muster_galley_lay_out_line (galley, start, style, rest), style, 0,
                         top);
  muster_strip_add_line (strip, muster_galley_lay_out_line (galley, end, &end_style, room),
                         &end_style, rest, top);
}

/* Rules from the margins towards something @gap wide in the middle. */
static void
add_flanks (MusterGalley *galley, MusterStrip *strip, double y, double gap)
{
  double length = (galley->width - gap) / 2 - 10;

  if (length > 0) {
    muster_strip_add_box (strip, MUSTER_INK_GREY, (cairo_rectangle_t){ 0, y, length, 0.4 });
    muster_strip_add_box (strip, MUSTER_INK_GREY,
                          (cairo_rectangle_t){ galley->width - length, y, length, 0.4 });
  }
}

static void
add_centred (MusterGalley *galley, const char *text, const MusterTextStyle *style)
{
  if (*text != '\0')
    add_lines (galley, muster_galley_lay_out (galley, text, style, galley->width), style, 0, 0,
               G_MAXINT);
}

void
muster_typeset_masthead (MusterGalley *galley, const MusterDocument *document)
{
  MusterStrip *strip = muster_galley_add_strip (galley, 0, MUSTER_CREST_HEIGHT);
  MusterTextStyle style = title_style;

  muster_strip_add_crest (strip, galley->width / 2);
  add_flanks (galley, strip, 20.5, MUSTER_CREST_WIDTH);

  /* A long title shrinks to keep to one line, but only so far. */
  while (style.size > 22 &&
         muster_galley_measure (galley, document->title, &style) >= galley->width) {
    style.size -= 2;
    style.leading -= 2;
  }
  add_centred (galley, document->title, &style);
  add_centred (galley, document->subtitle, &subtitle_style);

  strip = muster_galley_add_strip (galley, 9, dateline_style.leading + 8);
  add_rule (galley, strip, MUSTER_INK_BLACK, 0, 1.8);
  add_rule (galley, strip, MUSTER_INK_BLACK, 3.2, 0.4);
  add_ends (galley, strip, &dateline_style, 3.6, document->source, document->date);
  add_rule (galley, strip, MUSTER_INK_BLACK, dateline_style.leading + 4.4, 0.4);
}

static void
add_heading (MusterGalley *galley, const MusterBlock *block)
{
  g_autofree char *text = muster_block_dup_text (block);
  MusterStrip *strip = add_block (galley, block, &heading_style, 0, 17);

  add_flanks (galley, strip, heading_style.leading / 2 + 1,
              muster_galley_measure (galley, text, &heading_style));
  get_last_strip (galley)->keeps_next = TRUE;
}

static void
add_lead (MusterGalley *galley, const MusterBlock *block)
{
  g_autofree char *text = muster_block_dup_text (block);
  g_autofree char *capital = g_utf8_substring (text, 0, *text != '\0');
  double x = muster_galley_measure (galley, capital, &capital_style) + DROP_GAP;
  PangoLayout *beside = lay_out_runs (galley, block, strlen (capital), &body_style, x);
  PangoLayoutLine *below = pango_layout_get_line_readonly (beside, DROP_LINES);
  MusterStrip *first;

  if (!g_unichar_isupper (g_utf8_get_char (text)) ||
      pango_layout_get_line_count (beside) < DROP_LINES) {
    add_block (galley, block, &body_style, 0, 6);
    return;
  }

  first = add_lines (galley, beside, &body_style, x, 8, DROP_LINES);
  muster_strip_add_line (
    first, muster_galley_lay_out_line (galley, capital, &capital_style, galley->width),
    &capital_style, 0, 1);

  if (below != NULL) {
    gsize skip = strlen (capital) + below->start_index;

    get_last_strip (galley)->keeps_next = TRUE;
    add_lines (galley, lay_out_runs (galley, block, skip, &body_style, 0), &body_style, 0, 0,
               G_MAXINT);
  }
}

static void
add_item (MusterGalley *galley, const MusterBlock *block, double space_above)
{
  MusterStrip *first = add_block (galley, block, &body_style, INDENT, space_above);

  muster_strip_add_box (first, MUSTER_INK_RED,
                        (cairo_rectangle_t){ 4, body_style.leading / 2 - 0.5, 2.6, 2.6 });
}

static void
add_figure (MusterGalley *galley, const MusterFigure *figure)
{
  /* One that is too tall shrinks, leaving room for the heading that goes with it. */
  double scale =
    MIN (galley->width / MUSTER_FIGURE_WIDTH, galley->max_height * 0.9 / figure->height);

  muster_strip_add_figure (muster_galley_add_strip (galley, 9, figure->height * scale), figure,
                           (galley->width - MUSTER_FIGURE_WIDTH * scale) / 2, scale);
}

gboolean
muster_typeset_block (MusterGalley *galley,
                      const MusterDocument *document,
                      guint index,
                      MusterTableState *state)
{
  const MusterBlock *block = g_ptr_array_index (document->blocks, index);
  const MusterBlock *above = index > 0 ? g_ptr_array_index (document->blocks, index - 1) : NULL;
  MusterBlockKind previous = above != NULL ? above->kind : MUSTER_BLOCK_HEADING;

  switch (block->kind) {
  case MUSTER_BLOCK_HEADING:
    add_heading (galley, block);
    break;
  case MUSTER_BLOCK_SUBHEADING:
    add_block (galley, block, &subheading_style, 0, previous == MUSTER_BLOCK_HEADING ? 6 : 13);
    get_last_strip (galley)->keeps_next = TRUE;
    break;
  case MUSTER_BLOCK_PARAGRAPH:
    add_block (galley, block, &body_style, 0, 6);
    break;
  case MUSTER_BLOCK_LEAD:
    add_lead (galley, block);
    break;
  case MUSTER_BLOCK_NOTE:
    /* A note explains what stands above it. */
    get_last_strip (galley)->keeps_next = TRUE;
    add_block (galley, block, &note_style, 0, 4);
    break;
  case MUSTER_BLOCK_ITEM:
    add_item (galley, block, previous == MUSTER_BLOCK_ITEM ? 1.5 : 6);
    break;
  case MUSTER_BLOCK_PREFORMATTED:
    add_block (galley, block, &typed_style, INDENT, 8);
    break;
  case MUSTER_BLOCK_TABLE:
    return muster_typeset_table (galley, block, state);
  case MUSTER_BLOCK_SHEET:
    muster_typeset_sheet (galley, block);
    break;
  case MUSTER_BLOCK_FIGURE:
    add_figure (galley, &block->figure);
    break;
  }

  return FALSE;
}

const MusterStrip *
muster_typeset_running_head (MusterGalley *galley, const MusterDocument *document)
{
  MusterStrip *strip = muster_galley_add_strip (galley, 0, margin_style.leading + 1);

  add_ends (galley, strip, &margin_style, 0, document->title, document->date);
  add_rule (galley, strip, MUSTER_INK_GREY, margin_style.leading, 0.4);

  return strip;
}

const MusterStrip *
muster_typeset_folio (MusterGalley *galley, int number, int n_pages)
{
  g_autofree char *text = g_strdup_printf (_ ("Page %1$d of %2$d"), number, n_pages);

  add_centred (galley, text, &folio_style);

  return get_last_strip (galley);
}
