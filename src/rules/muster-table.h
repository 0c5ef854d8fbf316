/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* One table of the rules: a grid of cells with named rows and columns. See docs/rule-tables.md. */

#define MUSTER_MAX_GROWN_ROWS 30

typedef enum {
  MUSTER_ORIGIN_RULE_TEXT,
  MUSTER_ORIGIN_RELATED_EDITION,
  MUSTER_ORIGIN_HOUSE_RULE,
} MusterOrigin;

extern const char *const muster_origin_terms[];

typedef enum {
  MUSTER_CELL_NUMBER,
  MUSTER_CELL_SWITCH,
  MUSTER_CELL_COLOUR,
  MUSTER_CELL_WORD,
} MusterCellKind;

/* What a cell may hold. A column inherits its table's, and a row may narrow the range. */
typedef struct {
  MusterCellKind kind;
  int min;
  int max;
  gboolean may_be_blank;
  const char *words;   /* the words allowed, or NULL for any */
  const char *rows_of; /* or: the table whose row ids are allowed */
} MusterCellRule;

/* A row or a column. */
typedef struct {
  const char *id;
  const char *label; /* untranslated; NULL when the id is a term or speaks for itself */
  int number;        /* the id as a number, or 0 */
  MusterOrigin origin;
  MusterCellRule rule;
} MusterHeading;

typedef struct {
  const char *text; /* NULL for a blank, written "-" */
  int value;
} MusterCell;

typedef struct {
  const char *id;
  const char *group; /* untranslated, like the title */
  const char *title;
  const char *section;
  MusterOrigin origin;
  gboolean is_fixed;       /* only read when a game is made, so a house rule would do nothing */
  gboolean grows;          /* its rows are numbered, and a house rule may add one */
  gboolean is_by_regiment; /* each of a game's own regiments has a row too */
  int n_rows;
  int n_columns;
  const MusterHeading *rows;
  const MusterHeading *columns;
  const MusterCell *cells;
} MusterTable;

const char *muster_table_get_group (const MusterTable *self);
const char *muster_table_get_title (const MusterTable *self);

/* "Section 4.7.3 · Rule text". */
char *muster_table_dup_source (const MusterTable *self);

const char *muster_heading_get_label (const MusterHeading *self);

/* These return -1 when there is none. */
int muster_table_find_row (const MusterTable *self, const char *id);
int muster_table_find_column (const MusterTable *self, const char *id);

/* For a row that the code names. A missing one logs a critical, which fails a test. */
int muster_table_get_row (const MusterTable *self, const char *id);

/* For numbered headings: the last that is at most @number, or else the first. So a heading covers
 * the numbers up to the next one, and a number beyond the table takes its edge. */
int muster_table_row_for (const MusterTable *self, int number);
int muster_table_column_for (const MusterTable *self, int number);

/* A cell outside the table is blank. */
const MusterCell *muster_table_get_cell (const MusterTable *self, int row, int column);

/* What a house rule may put in a cell. */
const MusterCellRule *muster_table_get_rule (const MusterTable *self, int row, int column);

/* "table/row/column". */
char *muster_table_dup_cell_id (const MusterTable *self, int row, int column);

int muster_table_get_int (const MusterTable *self, int row, const char *column);
const char *muster_table_get_word (const MusterTable *self, int row, const char *column);

gboolean muster_is_colour (const char *text);
