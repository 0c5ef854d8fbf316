/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-line.h"
#include "muster-reading.h"

/* What one reading of a text leaves for the next, while the game stays as it is: the grammar, and
 * what came of each line. An edit changes one line, so the others are not searched again. */

MusterReadingCache *muster_reading_cache_new (MusterGame *game, const MusterOrderTable *table);
void muster_reading_cache_free (MusterReadingCache *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterReadingCache, muster_reading_cache_free)

MusterGrammar *muster_reading_cache_get_grammar (MusterReadingCache *self);
MusterNameList *muster_reading_cache_get_headings (MusterReadingCache *self);

/* These stand for muster_order_line_read() and muster_order_line_explain(). */
GArray *muster_reading_cache_read_line (MusterReadingCache *self,
                                        MusterMatcher *matcher,
                                        const MusterLineContext *context,
                                        int start);
char *muster_reading_cache_explain_line (MusterReadingCache *self,
                                         MusterMatcher *matcher,
                                         const MusterLineContext *context,
                                         int start,
                                         GPtrArray *guesses);
