/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-matcher.h"

/* Follows the paths of phrases along a line, from one token. */
typedef struct {
  MusterMatcher *matcher;
  const MusterPhrase *phrase;
  int start;
  gboolean with_guesses;
  gboolean is_repeat; /* so the order may lack arguments */
  GArray *found;      /* of MusterMatch */
  guint64 lengths;    /* of a saying */
} MusterWalk;

/* Adds what each path from @node on makes of the line. */
void muster_walk_phrase (MusterWalk *self, const MusterPhrase *phrase, const MusterNode *node);

/* Whether a phrase may pass over the token at @index. */
gboolean muster_walk_may_skip (const MusterWalk *self, int index);

/* Whether @word stands for @wanted, a word of the phrases. */
gboolean muster_word_is (const MusterWord *word, const char *wanted);

gboolean muster_matcher_may_be_misspelt (MusterMatcher *self, int index);
