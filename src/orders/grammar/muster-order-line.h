/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-pieces.h"

/* Reads a line whole: every word must belong to an order, a saying or an aside. Each of these reads
 * the line of @matcher from its token @start. */

/* Gives an array of MusterOrder with no week set, or NULL. */
GArray *
muster_order_line_read (MusterMatcher *matcher, const MusterLineContext *context, int start);

/* Says why a line is not read. Adds to @guesses, which may be NULL, what could stand in its place.
 */
char *muster_order_line_explain (MusterMatcher *matcher,
                                 const MusterLineContext *context,
                                 int start,
                                 GPtrArray *guesses);

/* Adds to @proviso the conditions of a line that has nothing else: "If I am wounded:". */
gboolean
muster_order_line_read_conditions (MusterMatcher *matcher, int start, MusterProviso *proviso);

/* Whether it goes on with a week's last action, by a second choice or, if @is_adjacent, by an
 * extra. */
gboolean muster_order_line_continues (MusterMatcher *matcher, int start, gboolean is_adjacent);

/* Where a word that opens an order comes first, perhaps after some condition; or -1. */
int muster_order_line_find_opening (MusterMatcher *matcher, int start);

/* Whether a whole order stands at @position, whatever follows it. */
gboolean muster_order_line_has_order_at (MusterMatcher *matcher, int position);

/* The first token that is no part of "Oops - I would like to". */
int muster_order_line_skip_courtesies (MusterMatcher *matcher, int start);

/* Whether it is @saying, with nothing but courtesies around it. */
gboolean muster_order_line_is_saying (MusterMatcher *matcher, MusterSaying saying, int start);
