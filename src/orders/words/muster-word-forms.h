/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-tokens.h"

/* Which of the phrases' words a typed word stands for: "buying" and "purchases" both give "buy".
 * Past tenses give nothing, since they tell of what was done and order nothing. */
typedef struct _MusterWordForms MusterWordForms;

#define MUSTER_MAX_SENSES 6

/* The words are as muster_word_forms_add() returns them, so they compare as pointers. */
typedef struct {
  const char *words[MUSTER_MAX_SENSES + 1];
} MusterSenses;

MusterWordForms *muster_word_forms_new (void);
void muster_word_forms_free (MusterWordForms *self);

/* Learns the forms of the word that @token is in a phrase, and returns that word. */
const char *muster_word_forms_add (MusterWordForms *self, const MusterToken *token);

/* Empty for a word that no phrase has. */
const MusterSenses *muster_word_forms_get_senses (MusterWordForms *self, const MusterToken *token);

/* The same, with a plain slip of the keyboard put right. */
const MusterSenses *muster_word_forms_get_meant (MusterWordForms *self, const MusterToken *token);

static inline gboolean
muster_senses_contain (const MusterSenses *self, const char *word)
{
  for (const char *const *sense = self->words; *sense != NULL; sense++)
    if (*sense == word)
      return TRUE;

  return FALSE;
}
