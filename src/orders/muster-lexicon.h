/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* Finds what a person meant by a name: its id, its label, or as much of either as tells it from
 * the others, in any case and with or without accents and punctuation. */
typedef struct _MusterLexicon MusterLexicon;

/* @unknown is the translated message for a name that fits nothing, with "%s" for the name. */
MusterLexicon *muster_lexicon_new (const char *unknown);
void muster_lexicon_free (MusterLexicon *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterLexicon, muster_lexicon_free)

void muster_lexicon_add (MusterLexicon *self, const char *id, const char *label);

/* Gives the id added last its name in another language, which counts as its label does. */
void muster_lexicon_add_translation (MusterLexicon *self, const char *name);

/* Gives further names, separated by "|", to the id added last. They count only when whole. */
void muster_lexicon_add_aliases (MusterLexicon *self, const char *aliases);

/* Returns the id, which lasts as long as @self. Fails with MUSTER_ERROR_NOT_FOUND, suggesting the
 * nearest name, or with MUSTER_ERROR_INVALID, listing the candidates of an ambiguous one. */
const char *muster_lexicon_lookup (MusterLexicon *self, const char *typed, GError **error);

/* The id that has @typed as a whole name, give or take a slip or two; or NULL. */
const char *muster_lexicon_lookup_misspelt (MusterLexicon *self, const char *typed);

/* The label of @id if that is sure to read back, or else @id itself. */
const char *muster_lexicon_spell (MusterLexicon *self, const char *id);
