/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-galley.h"

/* Each adds strips to the foot of @galley. */
void muster_typeset_document (MusterGalley *galley, const MusterDocument *document);
void muster_typeset_table (MusterGalley *galley, const MusterBlock *table);
void muster_typeset_sheet (MusterGalley *galley, const MusterBlock *sheet);

/* The head of the pages after the first, and the foot of page @number, counted from 1. */
const MusterStrip *muster_typeset_running_head (MusterGalley *galley,
                                                const MusterDocument *document);
const MusterStrip *muster_typeset_folio (MusterGalley *galley, int number, int n_pages);
