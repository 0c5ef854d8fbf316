/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-galley.h"

/* How far below the middle of its line a baseline lies, as a share of the type's size. */
#define BASELINE_DROP 0.28

/* Several lines long, and more than any address that a player would paste. */
#define ENDLESS_WORD_BYTES 2000
#define MOST_RUN_BYTES 10000

typedef enum {
  MARK_LINE,
  MARK_BOX,
  MARK_CREST,
  MARK_FIGURE,
} MarkKind;

typedef struct {
  MarkKind kind;
  guint32 ink;
  cairo_rectangle_t box;
  PangoLayoutLine *line;
  const MusterFigure *figure;
} Mark;

static void
free_strip (gpointer data)
{
  MusterStrip *strip = data;

  g_array_unref (strip->marks);
  g_free (strip);
}

MusterGalley *
muster_galley_new (PangoContext *context, double width, double max_height)
{
  MusterGalley *self = g_new0 (MusterGalley, 1);

  self->context = g_object_ref (context);
  self->width = width;
  self->max_height = max_height;
  self->strips = g_ptr_array_new_with_free_func (free_strip);
  self->layouts = g_ptr_array_new_with_free_func (g_object_unref);

  return self;
}

void
muster_galley_free (MusterGalley *self)
{
  g_ptr_array_unref (self->strips);
  g_ptr_array_unref (self->layouts);
  g_object_unref (self->context);
  g_free (self);
}

MusterStrip *
muster_galley_add_strip (MusterGalley *self, double space_above, double height)
{
  MusterStrip *strip = g_new0 (MusterStrip, 1);

  strip->space_above = space_above;
  strip->height = height;
  strip->marks = g_array_new (FALSE, FALSE, sizeof (Mark));
  g_ptr_array_add (self->strips, strip);

  return strip;
}

void
muster_layout_emphasise (PangoLayout *layout, MusterEmphasis emphasis, guint start, guint end)
{
  PangoAttribute *attribute;

  if (emphasis == MUSTER_EMPHASIS_NONE)
    return;

  attribute = emphasis == MUSTER_EMPHASIS_ITALIC
                ? pango_attr_style_new (PANGO_STYLE_ITALIC)
                : pango_attr_variant_new (PANGO_VARIANT_SMALL_CAPS);
  attribute->start_index = start;
  attribute->end_index = end;
  pango_attr_list_insert (pango_layout_get_attributes (layout), attribute);
  pango_layout_context_changed (layout);
}

/* For each line of a word that it has to cut, Pango shapes all that is left of the word, unless it
 * is told to cut anywhere. */
static PangoWrapMode
choose_wrap (const char *text)
{
  for (const char *p = text; *p != '\0'; p += strspn (p, " \n")) {
    gsize length = strcspn (p, " \n");

    if (length > ENDLESS_WORD_BYTES)
      return PANGO_WRAP_CHAR;
    p += length;
  }

  return PANGO_WRAP_WORD_CHAR;
}

/* The width of an enormous run of text overflows Pango's units, and it is then set as one line. A
 * run ends wherever an attribute does, even one that changes nothing. */
static void
limit_runs (PangoAttrList *attributes, const char *text)
{
  gsize length = strlen (text);

  for (gsize start = 0, end; length - start > MOST_RUN_BYTES; start = end) {
    PangoAttribute *attribute = pango_attr_fallback_new (TRUE);

    end = g_utf8_prev_char (text + start + MOST_RUN_BYTES) - text;
    attribute->start_index = start;
    attribute->end_index = end;
    pango_attr_list_insert (attributes, attribute);
  }
}

static PangoLayout *
create_layout (MusterGalley *self, const char *text, const MusterTextStyle *style)
{
  PangoLayout *layout = pango_layout_new (self->context);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_font_description_set_family_static (font, style->is_monospace ? "monospace" : MUSTER_SERIF);
  pango_font_description_set_absolute_size (font, style->size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);

  if (style->tracking > 0)
    pango_attr_list_insert (
      attributes, pango_attr_letter_spacing_new (pango_units_from_double (style->tracking)));
  /* Garamond's old-style 1 reads as the letter I, which a page full of results cannot afford. */
  pango_attr_list_insert (attributes,
                          pango_attr_font_features_new (style->is_tabular ? "lnum, tnum" : "lnum"));
  limit_runs (attributes, text);
  pango_layout_set_attributes (layout, attributes);

  pango_layout_set_wrap (layout, choose_wrap (text));
  pango_layout_set_text (layout, text, -1);
  muster_layout_emphasise (layout, style->emphasis, 0, G_MAXUINT);

  return layout;
}

PangoLayout *
muster_galley_lay_out (MusterGalley *self,
                       const char *text,
                       const MusterTextStyle *style,
                       double width)
{
  PangoLayout *layout = create_layout (self, text, style);

  pango_layout_set_width (layout, pango_units_from_double (width));
  g_ptr_array_add (self->layouts, layout);

  return layout;
}

PangoLayoutLine *
muster_galley_lay_out_line (MusterGalley *self,
                            const char *text,
                            const MusterTextStyle *style,
                            double width)
{
  PangoLayout *layout = muster_galley_lay_out (self, text, style, width);

  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);

  return pango_layout_get_line_readonly (layout, 0);
}

double
muster_galley_measure (MusterGalley *self, const char *text, const MusterTextStyle *style)
{
  g_autoptr (PangoLayout) layout = create_layout (self, text, style);
  int width;

  /* Wrapping at the galley's edge keeps an enormous text from overflowing Pango's units. */
  pango_layout_set_width (layout, pango_units_from_double (self->width));
  if (pango_layout_is_wrapped (layout))
    return self->width;

  pango_layout_get_size (layout, &width, NULL);

  return pango_units_to_double (width);
}

static void
add_mark (MusterStrip *self, Mark mark)
{
  g_array_append_val (self->marks, mark);
}

void
muster_strip_add_line (MusterStrip *self,
                       PangoLayoutLine *line,
                       const MusterTextStyle *style,
                       double x,
                       double top)
{
  double baseline = top + style->leading / 2 + style->size * BASELINE_DROP;

  if (style->alignment != PANGO_ALIGN_LEFT) {
    PangoRectangle extents;
    double slack;

    pango_layout_line_get_extents (line, NULL, &extents);
    slack = pango_units_to_double (pango_layout_get_width (line->layout) - extents.width);
    x += style->alignment == PANGO_ALIGN_CENTER ? slack / 2 : slack;
  }

  add_mark (self, (Mark){ MARK_LINE, style->ink, { x, baseline }, .line = line });
}

void
muster_strip_add_box (MusterStrip *self, guint32 ink, cairo_rectangle_t box)
{
  add_mark (self, (Mark){ MARK_BOX, ink, box });
}

void
muster_strip_add_crest (MusterStrip *self, double x)
{
  add_mark (self, (Mark){ MARK_CREST, MUSTER_INK_RED, { x } });
}

void
muster_strip_add_figure (MusterStrip *self, const MusterFigure *figure, double x, double scale)
{
  add_mark (self, (Mark){ MARK_FIGURE,
                          MUSTER_INK_BLACK,
                          { x, 0, MUSTER_FIGURE_WIDTH * scale, figure->height * scale },
                          .figure = figure });
}

static void
draw_mark (const Mark *mark, cairo_t *cr)
{
  const cairo_rectangle_t *box = &mark->box;

  muster_ink_apply (mark->ink, cr);

  switch (mark->kind) {
  case MARK_LINE:
    cairo_move_to (cr, box->x, box->y);
    pango_cairo_show_layout_line (cr, mark->line);
    cairo_new_path (cr);
    break;
  case MARK_BOX:
    cairo_rectangle (cr, box->x, box->y, box->width, box->height);
    cairo_fill (cr);
    break;
  case MARK_CREST:
    muster_draw_crest (cr, box->x);
    break;
  case MARK_FIGURE:
    cairo_save (cr);
    cairo_translate (cr, box->x, box->y);
    cairo_scale (cr, box->width / MUSTER_FIGURE_WIDTH, box->width / MUSTER_FIGURE_WIDTH);
    mark->figure->draw (mark->figure->data, cr);
    cairo_restore (cr);
    break;
  }
}

void
muster_strip_draw (const MusterStrip *self, cairo_t *cr, double top)
{
  cairo_save (cr);
  cairo_translate (cr, 0, top);
  for (guint i = 0; i < self->marks->len; i++)
    draw_mark (&g_array_index (self->marks, Mark, i), cr);
  cairo_restore (cr);
}
