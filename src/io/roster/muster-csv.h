/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* Tables as spreadsheets save them and people type them. */

typedef struct _MusterCsvReader MusterCsvReader;

/* Whether @cell is a column heading that the caller knows. */
typedef gboolean (*MusterCsvHeadingFunc) (const char *cell);

/* Starts at the header: the row near the top, and the separator, that give the most known
 * headings. Titles above it are passed over. @text is tidy, and must outlive the reader.
 * Returns NULL if no row has a known heading. */
MusterCsvReader *muster_csv_reader_new (const char *text, MusterCsvHeadingFunc is_heading);
void muster_csv_reader_free (MusterCsvReader *self);

/* Reads the next row that is not empty, the header first. Cells come trimmed, and without the
 * empty ones at the end. At the end of the text it succeeds, with @cells set to NULL. */
gboolean muster_csv_reader_next (MusterCsvReader *self, GStrv *cells, GError **error);

/* The number that a spreadsheet gives the row last read, or being read when it failed. */
int muster_csv_reader_get_row (MusterCsvReader *self);

/* How many cells that row has, the empty ones at its end included. */
guint muster_csv_reader_get_width (MusterCsvReader *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterCsvReader, muster_csv_reader_free)

/* Each of these appends a cell and a comma. No spreadsheet takes the text for a formula. */
void muster_csv_append_text (GString *csv, const char *text);
void muster_csv_append_number (GString *csv, double number);

/* Ends a row of at least one cell. */
void muster_csv_end_row (GString *csv);
