/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-document.h"
#include "muster-fonts.h"

/* A galley is a document set in type but not yet cut into pages: one column of thin strips, each
 * a line of text or of a table's row, that say where a page may end. Lengths are in points. */

typedef struct _MusterStrip MusterStrip;

struct _MusterStrip {
  double space_above; /* dropped at the top of a page */
  double height;
  gboolean keeps_next;
  const MusterStrip *header; /* drawn above it when it opens a page */
  GArray *marks;
};

typedef struct {
  PangoContext *context;
  double width;
  double max_height;
  GPtrArray *strips;
  GPtrArray *layouts; /* that the strips' lines belong to */
} MusterGalley;

typedef struct {
  double size;
  double leading;
  guint32 ink;
  MusterEmphasis emphasis;
  PangoAlignment alignment;
  double tracking;
  gboolean is_tabular; /* figures of one width */
  gboolean is_monospace;
} MusterTextStyle;

MusterGalley *muster_galley_new (PangoContext *context, double width, double max_height);
void muster_galley_free (MusterGalley *self);

MusterStrip *muster_galley_add_strip (MusterGalley *self, double space_above, double height);

/* Sets @text in lines of @width. The galley owns the layout. */
PangoLayout *muster_galley_lay_out (MusterGalley *self,
                                    const char *text,
                                    const MusterTextStyle *style,
                                    double width);

/* The same, cut short with an ellipsis where it would need a second line. */
PangoLayoutLine *muster_galley_lay_out_line (MusterGalley *self,
                                             const char *text,
                                             const MusterTextStyle *style,
                                             double width);

/* The width of @text if nothing wraps it. */
double muster_galley_measure (MusterGalley *self, const char *text, const MusterTextStyle *style);

/* Emphasises the bytes of @layout from @start up to @end. */
void muster_layout_emphasise (PangoLayout *layout, MusterEmphasis emphasis, guint start, guint end);

/* Puts @line in a space that starts at (@x, @top) and is as wide as its layout. */
void muster_strip_add_line (MusterStrip *self,
                            PangoLayoutLine *line,
                            const MusterTextStyle *style,
                            double x,
                            double top);
void muster_strip_add_box (MusterStrip *self, guint32 ink, cairo_rectangle_t box);
void muster_strip_add_crest (MusterStrip *self, double x);
void
muster_strip_add_figure (MusterStrip *self, const MusterFigure *figure, double x, double scale);

void muster_strip_draw (const MusterStrip *self, cairo_t *cr, double top);

/* Whether a page may not end after line @index of @n_lines: that would strand a single line. */
static inline gboolean
muster_line_keeps_next (int index, int n_lines)
{
  return index < n_lines - 1 && (index == 0 || index == n_lines - 2);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterGalley, muster_galley_free)
