/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-matcher.h"

/* The reasons and remarks that stand beside an order. One is passed over only if it has the shape
 * of a remark and no word that could add to an order, limit it or take it back. */

/* Where the aside at @start ends, or -1. Only a reason needs no punctuation to set it off. @last is
 * the order before it, or NULL. */
int
muster_aside_skip (MusterMatcher *matcher, int start, gboolean is_set_off, const MusterMatch *last);

/* The same for words that are known to be a reason, as those after "pay JdV 50 for" are. */
int muster_aside_skip_reason (MusterMatcher *matcher, int start);

/* Whether the word at @index could limit an order or take it back. */
gboolean muster_aside_may_qualify (MusterMatcher *matcher, int index);
