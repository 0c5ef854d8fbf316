/* SPDX-License-Identifier: MIT */

#pragma once

#include <cairo.h>
#include <glib.h>

/* What a report says, apart from how it is written out: a masthead and a run of blocks.
 *
 * Every string is plain text, copied and cleaned on the way in, so no writer can be fooled by what
 * a player typed. A finished document holds nothing of the game, and any thread may read it. */

typedef enum {
  MUSTER_EMPHASIS_NONE,
  MUSTER_EMPHASIS_ITALIC,
  MUSTER_EMPHASIS_STRONG, /* small capitals, as the period had no bold */
} MusterEmphasis;

typedef struct {
  MusterEmphasis emphasis;
  char *text;
  char *key;       /* of the sentence that it opens, or NULL */
  gboolean is_gap; /* between two sentences */
} MusterRun;

typedef enum {
  MUSTER_BLOCK_HEADING,
  MUSTER_BLOCK_SUBHEADING,
  MUSTER_BLOCK_PARAGRAPH,
  MUSTER_BLOCK_LEAD, /* a paragraph with a drop capital */
  MUSTER_BLOCK_NOTE, /* a small remark, such as the key to a table */
  MUSTER_BLOCK_ITEM, /* neighbouring items make a list */
  MUSTER_BLOCK_PREFORMATTED,
  MUSTER_BLOCK_TABLE,
  MUSTER_BLOCK_SHEET, /* rows of a key and a value */
  MUSTER_BLOCK_FIGURE,
} MusterBlockKind;

#define MUSTER_MAX_COLUMNS 12

typedef enum {
  MUSTER_ALIGNMENT_START,
  MUSTER_ALIGNMENT_END, /* for numbers */
} MusterAlignment;

typedef struct {
  const char *title;
  MusterAlignment alignment;
} MusterBlockColumn;

typedef struct {
  GStrv cells;
  gboolean is_group;       /* one cell across the table, heading the rows below */
  MusterEmphasis emphasis; /* of every cell */
  int depth;               /* how far the first cell is indented */
  char *link;              /* where the first cell leads in a web page, or NULL */
} MusterRow;

/* Figures are drawn this wide, and scaled by the writers. */
#define MUSTER_FIGURE_WIDTH 520.0

/* Draws from the origin, with the source of @cr as its ink. */
typedef void (*MusterFigureFunc) (gconstpointer data, cairo_t *cr);

typedef struct {
  double height;
  MusterFigureFunc draw;
  gpointer data;
  GDestroyNotify destroy;
} MusterFigure;

typedef struct {
  MusterBlockKind kind;
  GArray *runs;         /* of MusterRun; a figure's are its text equivalent */
  gboolean is_verbatim; /* the GM is not offered it for rewording */

  int n_columns;
  GStrv titles;
  MusterAlignment alignments[MUSTER_MAX_COLUMNS];
  GPtrArray *rows; /* of MusterRow */

  MusterFigure figure;
} MusterBlock;

typedef struct {
  char *title;
  char *subtitle;
  char *source; /* the two ends of the dateline */
  char *date;
  gboolean is_private; /* it is not for everyone */
  GPtrArray *blocks;   /* of MusterBlock */
  GPtrArray *lines;    /* of MusterGazetteLine, in a gazette alone */
} MusterDocument;

MusterDocument *
muster_document_new (const char *title, const char *subtitle, const char *source, const char *date);
MusterDocument *muster_document_ref (MusterDocument *self);
void muster_document_unref (MusterDocument *self);

/* Adds a block of any kind but a table or a figure. @text, which may be NULL, is its first run. */
MusterBlock *muster_document_add (MusterDocument *self, MusterBlockKind kind, const char *text);

/* @columns ends with one whose title is NULL. */
MusterBlock *muster_document_add_table (MusterDocument *self, const MusterBlockColumn *columns);

/* Takes over the figure's data. @text says the same in lines, for readers who cannot see it. */
void muster_document_add_figure (MusterDocument *self, MusterFigure figure, const char *text);

void muster_block_append (MusterBlock *self, MusterEmphasis emphasis, const char *text);

/* Appends @text, making strong the @names, which come in its order and end with NULL. */
void muster_block_append_naming (MusterBlock *self, const char *text, const char *const *names);

/* The same for a whole sentence, after any that are there. @key says what it is about, so that the
 * GM's rewording finds it again. */
void muster_block_append_sentence (MusterBlock *self,
                                   const char *key,
                                   const char *text,
                                   const char *const *names);

/* Leaves the block without text. */
GArray *muster_block_take_runs (MusterBlock *self);

char *muster_block_dup_text (const MusterBlock *self);

/* Adds a row to a table or a sheet. @cells has one for each column, and NULL is an empty one. */
MusterRow *muster_block_add_row (MusterBlock *self, const char *const *cells);
void muster_block_add_group (MusterBlock *self, const char *title);

void muster_row_set_cell (MusterRow *self, guint index, const char *text);

/* Adds a row to a sheet, unless @value is NULL or empty. */
void muster_block_add_pair (MusterBlock *self, const char *key, const char *value);

/* Narrows the widest of @widths, all to the same, until together they fit in @room. */
void muster_columns_fit (double *widths, int n_columns, double room);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterDocument, muster_document_unref)
