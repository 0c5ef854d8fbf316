/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* The names of one game's things, as people write them in rosters and in orders. It learns each
 * kind of name when first asked, and does not follow later changes to the game. */
typedef struct _MusterVocabulary MusterVocabulary;

typedef enum {
  MUSTER_NOUN_CHARACTER, /* anyone still in play */
  MUSTER_NOUN_PLAYER,    /* players' characters, the dead included */
  MUSTER_NOUN_REGIMENT,
  MUSTER_NOUN_FRONTIER_REGIMENT,
  MUSTER_NOUN_FORMATION,
  MUSTER_NOUN_POST,
  MUSTER_NOUN_RANK,
  MUSTER_N_NOUNS,
} MusterNoun;

MusterVocabulary *muster_vocabulary_new (MusterGame *game);
void muster_vocabulary_free (MusterVocabulary *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterVocabulary, muster_vocabulary_free)

/* The id, or a rank's term. Fails as muster_lexicon_lookup() does. */
const char *muster_vocabulary_lookup (MusterVocabulary *self,
                                      MusterNoun noun,
                                      const char *typed,
                                      GError **error);

/* How to write @id so that it reads back: its name, or the id itself where a name would not do. */
const char *muster_vocabulary_spell (MusterVocabulary *self, MusterNoun noun, const char *id);

/* The name of the character @id. */
const char *muster_vocabulary_get_name (MusterVocabulary *self, const char *id);

/* Reads "March 1630", "Mar", "1630-03" or "3/1630". With no year, it is the nearest to @now. */
gboolean muster_vocabulary_read_month (const char *typed, MusterMonth now, MusterMonth *month);

/* "March 1630", in English whatever the locale. */
char *muster_vocabulary_spell_month (MusterMonth month);
