/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-grammar.h"

/* Finds the orders and sayings that start at each token of one line. */

/* The tokens that stand for an argument. */
typedef struct {
  const MusterArgument *argument;
  int start;
  int end;
} MusterSpan;

/* What each departure from the plain wording adds to a match's cost. */
typedef enum {
  MUSTER_COST_PART_OF_NAME = 1,
  MUSTER_COST_DOUBT = 10,
  MUSTER_COST_SLIP = 20,
  MUSTER_COST_LEFT_OUT = 50,
  MUSTER_COST_BROKEN = 100,
} MusterMatchCost;

typedef struct {
  const MusterOrderInfo *info;
  MusterOrder order;
  guint given; /* a bit for each argument that it has */
  int start;
  int end;
  int serial;            /* tells it from the line's other matches */
  const char *after;     /* the id of the kind of order that it must follow, or NULL */
  gboolean is_about_all; /* it says "anyone else", or the like */
  gboolean has_else;     /* its second choice comes after "else" */
  gboolean is_nothing;   /* "no gambling" */
  gboolean is_printed;   /* it has the wording that Muster itself writes */
  gboolean is_promise;   /* "gamble", whose stakes must follow */

  /* From MUSTER_COST_DOUBT up it is only a guess, and from MUSTER_COST_BROKEN no order at all. */
  int cost;
  MusterSpan fault; /* the value that added most to that, if one did */
} MusterMatch;

typedef struct {
  const MusterSenses *senses;
  gboolean is_writer; /* his name, or a "he" that can be nobody else */
  gboolean is_idle;   /* it means nothing in an order */
} MusterWord;

typedef struct {
  MusterGrammar *grammar;
  const MusterTokens *line;
  MusterOrderSection section; /* whose orders are preferred */
  MusterWord *words;
  GArray **matches;   /* by position: the sure ones, and then those with guesses */
  GPtrArray *repeats; /* kept for as long as the matcher is */
  int n_matches;
  int reach; /* the furthest that any order got, finished or not */
} MusterMatcher;

MusterMatcher *
muster_matcher_new (MusterGrammar *grammar, const MusterTokens *line, MusterOrderSection section);
void muster_matcher_free (MusterMatcher *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterMatcher, muster_matcher_free)

const MusterWord *muster_matcher_get_word (MusterMatcher *self, int index);

/* The orders, extras and conditions at @position, as MusterMatch: longest and surest first. */
const GArray *muster_matcher_list (MusterMatcher *self, int position, gboolean with_guesses);

/* Those of the kind @info with their opening words left out, as in "else the 53rd". */
const GArray *muster_matcher_list_repeats (MusterMatcher *self,
                                           const MusterOrderInfo *info,
                                           int position,
                                           gboolean with_guesses);

/* Bit N is set if @saying can take the N tokens from @position on. */
guint64 muster_matcher_find_saying (MusterMatcher *self, MusterSaying saying, int position);

/* Where the longest such ends, or -1. */
int muster_matcher_skip_saying (MusterMatcher *self, MusterSaying saying, int position);

/* Whether the token at @index parts two clauses, or the line has ended. */
gboolean muster_matcher_is_break (const MusterMatcher *self, int index);

/* -names.c */

typedef struct {
  const char *value;
  int end;
  int cost;
} MusterNameMatch;

/* Says in @word whether the token at @index stands for the writer. */
void muster_matcher_find_writer (MusterMatcher *self, int index, MusterWord *word);

/* The names or choices for @argument at @position, as MusterNameMatch; or NULL. An ambiguous name
 * gives each of its candidates. */
GArray *
muster_matcher_list_names (MusterMatcher *self, const MusterArgument *argument, int position);

/* Where the name is, if a rank or a title stands at @position. */
int muster_matcher_skip_styles (MusterMatcher *self, const MusterArgument *argument, int position);

/* The name that the tokens of @span misspell, or NULL. */
const char *muster_matcher_lookup_misspelt (MusterMatcher *self, const MusterSpan *span);

/* The same as muster_matcher_list_names() for the sort of a {@name}. */
GArray *muster_matcher_list_mentions (MusterMatcher *self, const char *sort, int position);

/* What "@self", "@regiment", "@brigade", "@credit" or "@frontier" stands for, or NULL; any other
 * @value as it is. */
const char *muster_matcher_resolve (MusterMatcher *self, const char *value);

/* -tests.c */

/* Whether the {?test} holds at @position, in a phrase that began at @start. */
gboolean muster_matcher_passes (MusterMatcher *self, const char *test, int start, int position);
