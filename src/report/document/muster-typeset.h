/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-galley.h"

/* Each adds strips to the foot of @galley. */
void muster_typeset_masthead (MusterGalley *galley, const MusterDocument *document);
void muster_typeset_sheet (MusterGalley *galley, const MusterBlock *sheet);

/* A table is set a row at a time, after each has been measured. All is zero before its first. */
typedef struct {
  guint n_pieces_done;
  double widths[MUSTER_MAX_COLUMNS];
  const MusterStrip *header;
} MusterTableState;

/* These do one piece of a block, and return whether it has more. */
gboolean muster_typeset_block (MusterGalley *galley,
                               const MusterDocument *document,
                               guint index,
                               MusterTableState *state);
gboolean
muster_typeset_table (MusterGalley *galley, const MusterBlock *table, MusterTableState *state);

/* How many pieces that is. */
guint muster_typeset_count_pieces (const MusterBlock *block);

/* The head of the pages after the first, and the foot of page @number, counted from 1. */
const MusterStrip *muster_typeset_running_head (MusterGalley *galley,
                                                const MusterDocument *document);
const MusterStrip *muster_typeset_folio (MusterGalley *galley, int number, int n_pages);
