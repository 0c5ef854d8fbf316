/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* Finds what a person meant by a name: its id, its label, or as much of either as tells it from
 * the others, in any case and with or without accents and punctuation. */
typedef struct _MusterNameList MusterNameList;

/* Words that a name may have or lack. */
#define MUSTER_NAME_JOINTS "the of and n regiment regt"

/* The ways in which a name can fit, best first. Only the best that anything reaches counts. */
typedef enum {
  MUSTER_FIT_ID,
  MUSTER_FIT_ID_IN_ANY_CASE,
  MUSTER_FIT_WHOLE,
  MUSTER_FIT_SOME_WORDS,
  MUSTER_FIT_ABBREVIATION,
  MUSTER_FIT_NONE,
} MusterFit;

typedef struct {
  MusterFit fit;
  GPtrArray *ids; /* all that fit so well */
} MusterFinding;

/* @unknown is the translated message for a name that fits nothing, with "%s" for the name. */
MusterNameList *muster_name_list_new (const char *unknown);
void muster_name_list_free (MusterNameList *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterNameList, muster_name_list_free)

void muster_name_list_add (MusterNameList *self, const char *id, const char *label);

/* Gives the id added last its name in another language, which counts as its label does. */
void muster_name_list_add_translation (MusterNameList *self, const char *name);

/* Gives further names, separated by "|", to the id added last. They count only when whole. */
void muster_name_list_add_aliases (MusterNameList *self, const char *aliases);

/* Returns the id, which lasts as long as @self. Fails with MUSTER_ERROR_NOT_FOUND, suggesting the
 * nearest name, or with MUSTER_ERROR_INVALID, listing the candidates of an ambiguous one. */
const char *muster_name_list_lookup (MusterNameList *self, const char *typed, GError **error);

/* The same without judging. The finding lasts until a name is added. */
const MusterFinding *muster_name_list_find (MusterNameList *self, const char *typed);

/* A quick test that is true of the text of each word or number in anything that can be found. */
gboolean muster_name_list_has_word (MusterNameList *self, const char *word);

/* The one word of any name that @word is a plain slip for, or NULL. */
const char *muster_name_list_mend_word (MusterNameList *self, const char *word);

/* The id whose name @typed is a close misspelling of, or NULL. */
const char *muster_name_list_lookup_nearest (MusterNameList *self, const char *name);

/* The id that has @typed as a whole name, give or take a slip or two; or NULL. */
const char *muster_name_list_lookup_misspelt (MusterNameList *self, const char *typed);

/* The label of @id if that is sure to read back, or else @id itself. */
const char *muster_name_list_spell (MusterNameList *self, const char *id);
