/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* A line as the words, numbers and signs in it, with the differences of typing evened out. */

/* The longest name that is looked for in a line. */
#define MUSTER_MAX_NAME_TOKENS 16

/* A dash that stands right before a number, and is no hyphen. */
#define MUSTER_MINUS "−"

typedef enum {
  MUSTER_TOKEN_WORD,
  MUSTER_TOKEN_NUMBER,
  MUSTER_TOKEN_SIGN,
} MusterTokenKind;

typedef struct {
  MusterTokenKind kind;
  /* Without case, accents or apostrophes, and spelt the British way. Every dash is "-",
   * but for MUSTER_MINUS. "I'll" is the two words "i" and "will". */
  char *text;
  /* A number's value, which "3", "3rd", "three" and "third" share. G_MAXINT if it is larger. */
  int number;
  gboolean is_ordinal;
  /* Where it stands in the line. */
  const char *start;
  const char *end;
} MusterToken;

typedef struct {
  char *line;
  int n_tokens;
  MusterToken *tokens;
} MusterTokens;

MusterTokens *muster_tokens_new (const char *line);
void muster_tokens_free (MusterTokens *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterTokens, muster_tokens_free)

/* Whether there is a token at @index, and it is one of @words, a word list. */
gboolean muster_tokens_is (const MusterTokens *self, int index, const char *words);

/* Whether the token means nothing in an order: an article, "please", most punctuation. */
gboolean muster_token_is_noise (const MusterToken *self);

gboolean muster_token_is_capitalised (const MusterToken *self);

/* The length in bytes of the "'s" that ends it, or 0. */
gsize muster_token_get_possessive (const MusterToken *self);

/* Whether the token at @index is a full stop or the like. */
gboolean muster_tokens_end_sentence (const MusterTokens *self, int index);

/* Whether it is a dash between clauses, and no hyphen. */
gboolean muster_tokens_is_dash (const MusterTokens *self, int index);

/* The first token from @index on that is not noise, or @end. */
int muster_tokens_skip_noise (const MusterTokens *self, int index, int end);

/* The first token from @start on that is one of @words, or -1. */
int muster_tokens_find (const MusterTokens *self, int start, const char *words);

/* Copies the tokens from @start up to @end as they were typed. */
char *muster_tokens_dup_source (const MusterTokens *self, int start, int end);
