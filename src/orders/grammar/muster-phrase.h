/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order.h"
#include "muster-tokens.h"

/* One way to write one kind of order, with no brackets left in it: "objective {objective}". */
typedef struct {
  const MusterOrderInfo *info;
  MusterTokens *tokens;
  guint place;        /* in its book */
  guint named;        /* a bit for each argument in it */
  int first_name;     /* the token of its first argument unless that is free text, or else 0 */
  GPtrArray *telling; /* its words that hint at which order was meant, as its book holds them */
} MusterPhrase;

/* Thousands of phrases are made of a few hundred words. */
typedef struct {
  GPtrArray *phrases;   /* in the order written in the table */
  GHashTable *by_first; /* arrays of them, by their first token */
  GHashTable *telling;  /* the set of their telling words */
  GHashTable *openings; /* the set of the words that open an order */
  GHashTable *joints;   /* and of those that open an extra */
} MusterPhrasebook;

MusterPhrasebook *muster_phrasebook_new (const MusterOrderTable *table);
void muster_phrasebook_free (MusterPhrasebook *self);

/* The set of the book's telling words that are among those tokens. */
GHashTable *muster_phrasebook_find_words (const MusterPhrasebook *self,
                                          const MusterTokens *line,
                                          int start,
                                          int end);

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

/* How many letters the phrase's telling words have, if its book has @found them all; or else 0. */
int muster_phrase_get_likeness (const MusterPhrase *self, GHashTable *found);
