/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-line.h"
#include "muster-reading.h"

/* What one reading of a text leaves for the next, while the game stays as it is: the game's names,
 * and which lines are no orders. Trying chat is most of the work, and an edit changes one line. */

MusterReadingCache *muster_reading_cache_new (MusterGame *game);
void muster_reading_cache_free (MusterReadingCache *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterReadingCache, muster_reading_cache_free)

MusterGameNames *muster_reading_cache_get_names (MusterReadingCache *self);

/* muster_order_line_read() and muster_order_line_explain(), but no line fails twice. */
GArray *muster_reading_cache_read_line (MusterReadingCache *self,
                                        MusterMatcher *matcher,
                                        const MusterLineContext *context,
                                        int start);
char *muster_reading_cache_explain_line (MusterReadingCache *self,
                                         MusterMatcher *matcher,
                                         const MusterLineContext *context,
                                         int start,
                                         GPtrArray *guesses);
