/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-typeset.h"

#define SPACE_ABOVE 8.0
#define GUTTER 9.0
#define INSET 3.0
#define PADDING 1.8
#define DEPTH_STEP 10.0

/* A row with more lines than this may be split between pages. */
#define MAX_UNBROKEN_LINES 8

/* clang-format off */
static const MusterTextStyle cell_style = { 10.5, 12.5, MUSTER_INK_BLACK, .is_tabular = TRUE };
static const MusterTextStyle title_style = { 10, 12.5, MUSTER_INK_GREY, MUSTER_EMPHASIS_STRONG };
/* clang-format on */

typedef struct {
  const char *text;
  MusterTextStyle style;
  double x;
  double width;
} Cell;

/* Sets a row as one strip for each of its lines, and returns the last. */
static MusterStrip *
add_cells (MusterGalley *galley,
           const Cell *cells,
           int n_cells,
           const MusterStrip *header,
           gboolean is_washed)
{
  GSList *lines[MUSTER_MAX_COLUMNS];
  MusterStrip *strip = NULL;
  int n_lines = 1;

  for (int i = 0; i < n_cells; i++) {
    const Cell *cell = &cells[i];

    lines[i] = *cell->text == '\0' ? NULL
                                   : pango_layout_get_lines_readonly (muster_galley_lay_out (
                                       galley, cell->text, &cell->style, cell->width));
    n_lines = MAX (n_lines, (int) g_slist_length (lines[i]));
  }

  for (int line = 0; line < n_lines; line++) {
    gboolean is_last = line == n_lines - 1;
    double top = line == 0 ? PADDING : 0;

    strip = muster_galley_add_strip (galley, 0, top + cell_style.leading + (is_last ? PADDING : 0));
    strip->header = header;
    strip->keeps_next =
      n_lines <= MAX_UNBROKEN_LINES ? !is_last : muster_line_keeps_next (line, n_lines);
    if (is_washed)
      muster_strip_add_box (strip, MUSTER_INK_WASH,
                            (cairo_rectangle_t){ 0, 0, galley->width, strip->height });

    for (int i = 0; i < n_cells; i++) {
      if (lines[i] != NULL) {
        muster_strip_add_line (strip, lines[i]->data, &cells[i].style, cells[i].x, top);
        lines[i] = lines[i]->next;
      }
    }
  }

  return strip;
}

static void
underline (MusterStrip *strip, guint32 ink, double x, double width, double thickness)
{
  muster_strip_add_box (strip, ink,
                        (cairo_rectangle_t){ x, strip->height - thickness, width, thickness });
}

static double
get_room (MusterGalley *galley, const MusterBlock *table)
{
  return galley->width - 2 * INSET - GUTTER * (table->n_columns - 1);
}

/* Widens @widths to hold @row. */
static void
measure_row (MusterGalley *galley, const MusterBlock *table, const MusterRow *row, double *widths)
{
  MusterTextStyle style = cell_style;

  style.emphasis = row->emphasis;
  for (int i = 0; !row->is_group && i < table->n_columns; i++) {
    if (widths[i] < get_room (galley, table)) {
      double width = muster_galley_measure (galley, row->cells[i], &style);

      widths[i] = MAX (widths[i], width + (i == 0 ? row->depth * DEPTH_STEP : 0));
    }
  }
}

/* Makes room for the titles too, and then narrows the columns until they fit. */
static void
fit_widths (MusterGalley *galley, const MusterBlock *table, double *widths)
{
  for (int i = 0; i < table->n_columns; i++) {
    double title = muster_galley_measure (galley, table->titles[i], &title_style);

    widths[i] = MAX (widths[i], title) + 1;
  }

  muster_columns_fit (widths, table->n_columns, get_room (galley, table));
}

/* What room is over goes between the columns. */
static void
place_columns (MusterGalley *galley, const MusterBlock *table, const double *widths, Cell *columns)
{
  double spare = get_room (galley, table);
  double x = INSET;

  for (int i = 0; i < table->n_columns; i++)
    spare -= widths[i];

  for (int i = 0; i < table->n_columns; i++) {
    columns[i] = (Cell){ table->titles[i], cell_style, x, widths[i] };
    if (table->alignments[i] == MUSTER_ALIGNMENT_END)
      columns[i].style.alignment = PANGO_ALIGN_RIGHT;
    x += widths[i] + GUTTER + spare / MAX (table->n_columns - 1, 1);
  }
}

/* The header is a single strip, so that it can be drawn again on later pages. */
static const MusterStrip *
add_header (MusterGalley *galley, const Cell *columns, int n_columns)
{
  MusterStrip *strip = muster_galley_add_strip (galley, SPACE_ABOVE, 0);

  for (int i = 0; i < n_columns; i++) {
    MusterTextStyle style = title_style;
    PangoLayout *layout = muster_galley_lay_out (galley, columns[i].text, &style, columns[i].width);
    double top = PADDING + 0.5;

    style.alignment = columns[i].style.alignment;
    for (GSList *l = pango_layout_get_lines_readonly (layout); l != NULL; l = l->next) {
      muster_strip_add_line (strip, l->data, &style, columns[i].x, top);
      top += style.leading;
    }
    strip->height = MAX (strip->height, top + PADDING);
  }

  muster_strip_add_box (strip, MUSTER_INK_BLACK, (cairo_rectangle_t){ 0, 0, galley->width, 0.9 });
  underline (strip, MUSTER_INK_BLACK, 0, galley->width, 0.4);
  strip->keeps_next = TRUE;

  return strip;
}

static MusterStrip *
add_row (MusterGalley *galley,
         const MusterRow *row,
         const Cell *columns,
         int n_columns,
         const MusterStrip *header)
{
  Cell cells[MUSTER_MAX_COLUMNS];

  if (row->is_group) {
    cells[0] = (Cell){ row->cells[0], cell_style, INSET, galley->width - 2 * INSET };
    cells[0].style.emphasis = MUSTER_EMPHASIS_STRONG;
    return add_cells (galley, cells, 1, header, TRUE);
  }

  for (int i = 0; i < n_columns; i++) {
    double indent = i == 0 ? MIN (row->depth * DEPTH_STEP, columns[i].width / 2) : 0;

    cells[i] =
      (Cell){ row->cells[i], columns[i].style, columns[i].x + indent, columns[i].width - indent };
    cells[i].style.emphasis = row->emphasis;
  }

  return add_cells (galley, cells, n_columns, header, FALSE);
}

static void
set_row (MusterGalley *galley, const MusterBlock *table, int index, MusterTableState *state)
{
  const MusterRow *row = g_ptr_array_index (table->rows, index);
  int n_columns = table->n_columns;
  int n_rows = (int) table->rows->len;
  Cell columns[MUSTER_MAX_COLUMNS];
  MusterStrip *last;

  if (index == 0)
    fit_widths (galley, table, state->widths);
  place_columns (galley, table, state->widths, columns);
  if (index == 0)
    state->header = add_header (galley, columns, n_columns);

  last = add_row (galley, row, columns, n_columns, state->header);
  last->keeps_next = row->is_group || muster_line_keeps_next (index, n_rows);
  if (index == n_rows - 1)
    underline (last, MUSTER_INK_BLACK, 0, galley->width, 0.9);
  else
    underline (last, MUSTER_INK_RULE, 0, galley->width, 0.3);
}

guint
muster_typeset_count_pieces (const MusterBlock *block)
{
  return block->kind == MUSTER_BLOCK_TABLE ? MAX (2 * block->rows->len, 1) : 1;
}

gboolean
muster_typeset_table (MusterGalley *galley, const MusterBlock *table, MusterTableState *state)
{
  guint n_rows = table->rows->len;
  guint piece = state->n_pieces_done++;

  if (piece < n_rows)
    measure_row (galley, table, g_ptr_array_index (table->rows, piece), state->widths);
  else if (n_rows > 0)
    set_row (galley, table, (int) (piece - n_rows), state);

  return state->n_pieces_done < muster_typeset_count_pieces (table);
}

/* A sheet runs down the left half of the page and then down the right. */
void
muster_typeset_sheet (MusterGalley *galley, const MusterBlock *sheet)
{
  double half = (galley->width - 2 * GUTTER) / 2;
  guint n_lines = (sheet->rows->len + 1) / 2;
  double key_width = 0;

  for (guint i = 0; i < sheet->rows->len; i++) {
    const MusterRow *row = g_ptr_array_index (sheet->rows, i);
    double width = muster_galley_measure (galley, row->cells[0], &title_style) + 1;

    key_width = CLAMP (width, key_width, half * 0.45);
  }

  muster_galley_add_strip (galley, SPACE_ABOVE / 2, 0)->keeps_next = n_lines > 0;

  for (guint line = 0; line < n_lines; line++) {
    Cell cells[4];
    int n_cells = 0;
    MusterStrip *last;

    for (guint i = line; i < sheet->rows->len; i += n_lines) {
      const MusterRow *row = g_ptr_array_index (sheet->rows, i);
      double x = i == line ? 0 : galley->width - half;

      cells[n_cells++] = (Cell){ row->cells[0], title_style, x, key_width };
      cells[n_cells++] =
        (Cell){ row->cells[1], cell_style, x + key_width + GUTTER, half - key_width - GUTTER };
    }

    last = add_cells (galley, cells, n_cells, NULL, FALSE);
    last->keeps_next = line + 1 < n_lines;
    for (int i = 0; i < n_cells; i += 2)
      underline (last, MUSTER_INK_RULE, cells[i].x, half, 0.3);
  }
}
