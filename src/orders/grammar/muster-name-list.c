/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-name-list.h"

#include <glib/gi18n-lib.h>

#include "muster-error-private.h"
#include "muster-record.h"
#include "muster-text.h"
#include "muster-tokens.h"

#define MIN_STEM 3
#define MAX_LISTED 8
#define LETTERS_PER_SLIP 5

/* The ways in which a name can fit, best first. Only the best that anything reaches counts. */
typedef enum {
  FIT_ID,
  FIT_ID_IN_ANY_CASE,
  FIT_WHOLE,
  FIT_SOME_WORDS,
  FIT_ABBREVIATION,
  FIT_NONE,
} Fit;

typedef struct {
  char *id;
  char *label;
  char *caseless_id;
  GStrv words;            /* of the label */
  GStrv translated_words; /* or NULL */
  char *keys;             /* a word list: each whole name with its words run together */
} Entry;

struct _MusterNameList {
  char *unknown;
  GPtrArray *entries;
  GHashTable *found; /* ids or NULL, by what was typed: one line tries the same words many times */
};

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  g_free (entry->id);
  g_free (entry->label);
  g_free (entry->caseless_id);
  g_strfreev (entry->words);
  g_strfreev (entry->translated_words);
  g_free (entry->keys);
  g_free (entry);
}

/* The words that tell one name from another. Plurals and possessives lose their "s". */
static GStrv
split_name (const char *name)
{
  g_autoptr (MusterTokens) tokens = muster_tokens_new (name);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (int i = 0; i < tokens->n_tokens; i++) {
    char *word = tokens->tokens[i].text;
    gsize length = strlen (word);

    if (tokens->tokens[i].kind == MUSTER_TOKEN_SIGN ||
        muster_words_contain ("the of and regiment regt", word))
      continue;
    if (length > MIN_STEM && word[length - 1] == 's')
      word[length - 1] = '\0';
    g_strv_builder_add (words, word);
  }

  return g_strv_builder_end (words);
}

static void
add_key (Entry *entry, const char *name)
{
  g_auto (GStrv) words = split_name (name);
  g_autofree char *key = g_strjoinv ("", words);
  g_autofree char *keys = entry->keys;

  entry->keys = muster_words_append (keys, key);
}

MusterNameList *
muster_name_list_new (const char *unknown)
{
  MusterNameList *self = g_new0 (MusterNameList, 1);

  self->unknown = g_strdup (unknown);
  self->entries = g_ptr_array_new_with_free_func (entry_free);
  self->found = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  return self;
}

void
muster_name_list_free (MusterNameList *self)
{
  g_free (self->unknown);
  g_ptr_array_unref (self->entries);
  g_hash_table_unref (self->found);
  g_free (self);
}

void
muster_name_list_add (MusterNameList *self, const char *id, const char *label)
{
  Entry *entry = g_new0 (Entry, 1);

  entry->id = g_strdup (id);
  entry->label = g_strdup (label);
  entry->caseless_id = g_utf8_casefold (id, -1);
  entry->words = split_name (label);
  add_key (entry, id);
  add_key (entry, label);

  g_ptr_array_add (self->entries, entry);
  g_hash_table_remove_all (self->found);
}

void
muster_name_list_add_translation (MusterNameList *self, const char *name)
{
  Entry *entry;

  g_return_if_fail (self->entries->len > 0);

  entry = self->entries->pdata[self->entries->len - 1];
  if (muster_same (entry->label, name))
    return;

  g_strfreev (entry->translated_words);
  entry->translated_words = split_name (name);
  add_key (entry, name);
}

void
muster_name_list_add_aliases (MusterNameList *self, const char *aliases)
{
  g_auto (GStrv) names = g_strsplit (aliases, "|", -1);

  g_return_if_fail (self->entries->len > 0);

  for (char **name = names; *name != NULL; name++)
    add_key (self->entries->pdata[self->entries->len - 1], *name);
}

/* Whether each word of @typed stands for one of @words, in the same order. */
static gboolean
picks_from (GStrv typed, GStrv words, gboolean (*stands_for) (const char *, const char *))
{
  if (*typed == NULL)
    return FALSE;

  for (; *typed != NULL && *words != NULL; words++)
    if (stands_for (*typed, *words))
      typed++;

  return *typed == NULL;
}

static gboolean
picks_from_name (const Entry *typed,
                 const Entry *entry,
                 gboolean (*stands_for) (const char *, const char *))
{
  return picks_from (typed->words, entry->words, stands_for) ||
         (entry->translated_words != NULL &&
          picks_from (typed->words, entry->translated_words, stands_for));
}

/* @typed is itself an entry, made of what the person wrote. */
static Fit
get_fit (const Entry *typed, const Entry *entry)
{
  if (muster_same (typed->id, entry->id))
    return FIT_ID;
  if (muster_same (typed->caseless_id, entry->caseless_id))
    return FIT_ID_IN_ANY_CASE;
  if (muster_words_contain (entry->keys, typed->keys))
    return FIT_WHOLE;
  if (picks_from_name (typed, entry, muster_same))
    return FIT_SOME_WORDS;
  if (picks_from_name (typed, entry, muster_abbreviates))
    return FIT_ABBREVIATION;

  return FIT_NONE;
}

static const Entry *
lookup_nearest (MusterNameList *self, const Entry *typed)
{
  const Entry *nearest = NULL;
  int fewest = G_MAXINT;

  for (guint i = 0; i < self->entries->len; i++) {
    const Entry *entry = self->entries->pdata[i];
    g_auto (GStrv) keys = muster_words_split (entry->keys);

    for (char **key = keys; *key != NULL; key++) {
      int slips = muster_is_misspelling (typed->keys, *key) ? muster_count_slips (typed->keys, *key)
                                                            : G_MAXINT;

      if (slips < fewest) {
        fewest = slips;
        nearest = entry;
      }
    }

    if (nearest == NULL && picks_from_name (typed, entry, muster_is_misspelling))
      nearest = entry;
  }

  return nearest;
}

static void
refuse_unknown (MusterNameList *self, const Entry *typed, GError **error)
{
  const Entry *nearest = lookup_nearest (self, typed);
  g_autofree char *excerpt = muster_text_excerpt (typed->id);
  g_autoptr (GString) cause = g_string_new (self->unknown);

  g_string_replace (cause, "%s", excerpt, 1);

  if (nearest == NULL)
    muster_fail (error, MUSTER_ERROR_NOT_FOUND, "%s", cause->str);
  else
    /* Translators: what was not understood, and the nearest thing that would be. */
    muster_fail (error, MUSTER_ERROR_NOT_FOUND, _ ("%1$s; did you mean “%2$s”?"), cause->str,
                 nearest->label);
}

static void
refuse_ambiguous (const char *typed, GPtrArray *candidates, GError **error)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *excerpt = muster_text_excerpt (typed);
  g_autofree char *list = NULL;

  for (guint i = 0; i < MIN (candidates->len, MAX_LISTED); i++) {
    const Entry *entry = candidates->pdata[i];

    /* Translators: a name and its id. */
    g_ptr_array_add (items, g_strdup_printf (C_ ("name", "%1$s (%2$s)"), entry->label, entry->id));
  }

  if (candidates->len > MAX_LISTED) {
    guint n_more = candidates->len - MAX_LISTED;

    g_ptr_array_add (
      items,
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u other", "%u others", n_more), n_more));
  }

  list = muster_text_join ((const char *const *) items->pdata);
  muster_fail (error, MUSTER_ERROR_INVALID, _ ("“%1$s” could mean any of %2$s"), excerpt, list);
}

static const char *
search (MusterNameList *self, const char *typed, GError **error)
{
  g_autoptr (GPtrArray) candidates = g_ptr_array_new ();
  g_autofree char *caseless = g_utf8_casefold (typed, -1);
  g_auto (GStrv) words = split_name (typed);
  g_autofree char *key = g_strjoinv ("", words);
  Entry sought = { .id = (char *) typed, .caseless_id = caseless, .words = words, .keys = key };
  Fit best = FIT_NONE;

  for (guint i = 0; i < self->entries->len; i++) {
    Fit fit = get_fit (&sought, self->entries->pdata[i]);

    if (fit < best) {
      best = fit;
      g_ptr_array_set_size (candidates, 0);
    }
    if (fit == best && fit != FIT_NONE)
      g_ptr_array_add (candidates, self->entries->pdata[i]);
  }

  if (candidates->len == 1)
    return ((Entry *) candidates->pdata[0])->id;

  if (error != NULL && candidates->len == 0)
    refuse_unknown (self, &sought, error);
  else if (error != NULL)
    refuse_ambiguous (typed, candidates, error);

  return NULL;
}

const char *
muster_name_list_lookup (MusterNameList *self, const char *typed, GError **error)
{
  gpointer id;

  if (!g_hash_table_lookup_extended (self->found, typed, NULL, &id) ||
      (id == NULL && error != NULL)) {
    id = (gpointer) search (self, typed, error);
    g_hash_table_insert (self->found, g_strdup (typed), id);
  }

  return id;
}

const char *
muster_name_list_lookup_misspelt (MusterNameList *self, const char *typed)
{
  g_auto (GStrv) words = split_name (typed);
  g_autofree char *key = g_strjoinv ("", words);
  g_autofree char *folded = muster_text_fold (typed);

  MUSTER_FOR_EACH (Entry, entry, self->entries) {
    g_auto (GStrv) keys = muster_words_split (entry->keys);
    g_autofree char *label = muster_text_fold (entry->label);

    /* The slip may be in an article, which keys leave out. */
    if (muster_count_slips (folded, label) <= (int) strlen (label) / LETTERS_PER_SLIP)
      return entry->id;

    for (char **known = keys; *known != NULL; known++)
      if (muster_count_slips (key, *known) <= (int) strlen (*known) / LETTERS_PER_SLIP)
        return entry->id;
  }

  return NULL;
}

/* Whether a sentence can hold @label with no doubt where it begins and ends. */
static gboolean
is_plain (const char *label)
{
  g_autoptr (MusterTokens) tokens = muster_tokens_new (label);

  for (int i = 0; i < tokens->n_tokens; i++)
    if (tokens->tokens[i].kind == MUSTER_TOKEN_SIGN && !muster_tokens_is (tokens, i, "&"))
      return FALSE;

  return tokens->n_tokens <= MUSTER_MAX_NAME_TOKENS && strchr (label, '\n') == NULL;
}

const char *
muster_name_list_spell (MusterNameList *self, const char *id)
{
  for (guint i = 0; i < self->entries->len; i++) {
    const Entry *entry = self->entries->pdata[i];

    if (muster_same (entry->id, id) && is_plain (entry->label) &&
        muster_same (muster_name_list_lookup (self, entry->label, NULL), id))
      return entry->label;
  }

  return id;
}
