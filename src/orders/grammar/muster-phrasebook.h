/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-phrase.h"
#include "muster-sayings.h"

/* The phrases of a table of orders, and the sayings. It does not change once made. */
typedef struct {
  MusterWordForms *forms;
  GPtrArray *phrases;      /* in the order written in the table */
  GHashTable *by_opening;  /* arrays of them, by each word that can come first */
  GPtrArray *by_value;     /* those that can open with a value */
  GHashTable *order_words; /* the set of the words that they have */
  GPtrArray *record_types; /* that their arguments name */
  MusterPhrase *sayings[MUSTER_N_SAYINGS];
} MusterPhrasebook;

MusterPhrasebook *muster_phrasebook_new (const MusterOrderTable *table);
void muster_phrasebook_free (MusterPhrasebook *self);

/* Whether @token can open an order. Extras count only @with_extras, and conditions never. */
gboolean muster_phrasebook_opens (const MusterPhrasebook *self,
                                  const MusterToken *token,
                                  gboolean with_extras);

/* Whether any order has @token as a word. */
gboolean muster_phrasebook_has_word (const MusterPhrasebook *self, const MusterToken *token);
