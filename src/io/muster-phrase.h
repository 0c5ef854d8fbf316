/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order.h"
#include "muster-tokens.h"

/* One way to write one kind of order, with no brackets left in it: "objective {objective}". */
typedef struct {
  const MusterOrderInfo *info;
  MusterTokens *tokens;
  guint named;    /* a bit for each argument in it */
  int first_name; /* the token of its first argument unless that is free text, or else 0 */
} MusterPhrase;

/* Every MusterPhrase of @table, in the order written there. */
GPtrArray *muster_phrases_new (const MusterOrderTable *table);

/* Copies the phrase with each argument replaced by its one of @values. */
char *muster_phrase_fill (const MusterPhrase *self, char *const *values);

/* Where the words of a line fall in a phrase. */
typedef struct {
  struct {
    int start;
    int end;
  } spans[MUSTER_MAX_ARGUMENTS];
  int n_misspelt;
} MusterPhraseFit;

/* Returns TRUE to stop at this fit. */
typedef gboolean (*MusterPhraseFunc) (const MusterPhrase *phrase,
                                      const MusterPhraseFit *fit,
                                      gpointer user_data);

/* Calls @func for each way in which the tokens from @start up to @end make the phrase from its
 * token @from on, its own words perhaps misspelt. Returns whether @func stopped it. */
gboolean muster_phrase_fit (const MusterPhrase *self,
                            int from,
                            const MusterTokens *line,
                            int start,
                            int end,
                            MusterPhraseFunc func,
                            gpointer user_data);

/* A quick test that is true of any tokens that fit the phrase: its first word is there. */
gboolean
muster_phrase_opens (const MusterPhrase *self, const MusterTokens *line, int start, int end);

/* How many letters of the phrase's own words are among those tokens, perhaps misspelt. */
int
muster_phrase_get_likeness (const MusterPhrase *self, const MusterTokens *line, int start, int end);
