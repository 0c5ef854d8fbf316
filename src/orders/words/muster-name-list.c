/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-name-list.h"

#include <glib/gi18n-lib.h>

#include "muster-error-private.h"
#include "muster-record.h"
#include "muster-slips.h"
#include "muster-text.h"
#include "muster-tokens.h"

#define MIN_STEM 3
#define MIN_UNDOUBLED 5
#define MAX_WORD_BYTES 64
#define MAX_LISTED 8
#define LETTERS_PER_SLIP 5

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
  GHashTable *found; /* findings, by what was typed: one line tries the same words many times */
  GPtrArray *words;  /* of every name */
  gboolean is_sorted;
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

static void
finding_free (MusterFinding *self)
{
  g_ptr_array_unref (self->ids);
  g_free (self);
}

/* Plurals and possessives lose their "s", and long words their double letters. */
static void
simplify (char *word)
{
  gsize length = strlen (word);
  char *to = word;

  if (g_str_has_suffix (word, "sses"))
    word[length -= strlen ("es")] = '\0';
  if (length > MIN_STEM && word[length - 1] == 's')
    word[--length] = '\0';
  if (length < MIN_UNDOUBLED)
    return;

  for (const char *p = word; *p != '\0'; p++)
    if (*p != p[1] || !g_ascii_isalpha (*p))
      *to++ = *p;
  *to = '\0';
}

/* The words that tell one name from another. */
static GStrv
split_name (const char *name)
{
  g_autoptr (MusterTokens) tokens = muster_tokens_new (name);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (int i = 0; i < tokens->n_tokens; i++) {
    char *word = tokens->tokens[i].text;

    if (tokens->tokens[i].kind == MUSTER_TOKEN_SIGN ||
        muster_words_contain (MUSTER_NAME_JOINTS, word))
      continue;
    simplify (word);
    g_strv_builder_add (words, word);
  }

  return g_strv_builder_end (words);
}

static void
add_key (MusterNameList *self, Entry *entry, const char *name)
{
  g_auto (GStrv) words = split_name (name);
  g_autofree char *key = g_strjoinv ("", words);
  g_autofree char *keys = entry->keys;

  entry->keys = muster_words_append (keys, key);
  for (char **word = words; *word != NULL; word++)
    g_ptr_array_add (self->words, g_strdup (*word));
  g_ptr_array_add (self->words, g_steal_pointer (&key));
  self->is_sorted = FALSE;
}

MusterNameList *
muster_name_list_new (const char *unknown)
{
  MusterNameList *self = g_new0 (MusterNameList, 1);

  self->unknown = g_strdup (unknown);
  self->entries = g_ptr_array_new_with_free_func (entry_free);
  self->found =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) finding_free);
  self->words = g_ptr_array_new_with_free_func (g_free);

  return self;
}

void
muster_name_list_free (MusterNameList *self)
{
  g_free (self->unknown);
  g_ptr_array_unref (self->entries);
  g_hash_table_unref (self->found);
  g_ptr_array_unref (self->words);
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
  add_key (self, entry, id);
  add_key (self, entry, label);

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
  add_key (self, entry, name);
}

void
muster_name_list_add_aliases (MusterNameList *self, const char *aliases)
{
  g_auto (GStrv) names = g_strsplit (aliases, "|", -1);

  g_return_if_fail (self->entries->len > 0);

  for (char **name = names; *name != NULL; name++)
    add_key (self, self->entries->pdata[self->entries->len - 1], *name);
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
static MusterFit
get_fit (const Entry *typed, const Entry *entry)
{
  if (muster_same (typed->id, entry->id))
    return MUSTER_FIT_ID;
  if (muster_same (typed->caseless_id, entry->caseless_id))
    return MUSTER_FIT_ID_IN_ANY_CASE;
  if (muster_words_contain (entry->keys, typed->keys))
    return MUSTER_FIT_WHOLE;
  if (picks_from_name (typed, entry, muster_same))
    return MUSTER_FIT_SOME_WORDS;
  if (picks_from_name (typed, entry, muster_abbreviates))
    return MUSTER_FIT_ABBREVIATION;

  return MUSTER_FIT_NONE;
}

static void
entry_clear (Entry *typed)
{
  g_free (typed->caseless_id);
  g_strfreev (typed->words);
  g_free (typed->keys);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Entry, entry_clear)

static Entry
make_typed (const char *typed)
{
  GStrv words = split_name (typed);

  return (Entry){ .id = (char *) typed,
                  .caseless_id = g_utf8_casefold (typed, -1),
                  .words = words,
                  .keys = g_strjoinv ("", words) };
}

static const Entry *
get_entry (MusterNameList *self, const char *id)
{
  MUSTER_FOR_EACH (Entry, entry, self->entries) {
    if (muster_same (entry->id, id))
      return entry;
  }

  return NULL;
}

const char *
muster_name_list_lookup_nearest (MusterNameList *self, const char *name)
{
  g_auto (Entry) typed = make_typed (name);
  const char *nearest = NULL;
  int fewest = G_MAXINT;

  MUSTER_FOR_EACH (Entry, entry, self->entries) {
    for (const char *p = entry->keys; p != NULL && *p != '\0'; p += strspn (p, " ")) {
      gsize length = strcspn (p, " ");
      char key[MAX_WORD_BYTES];

      g_strlcpy (key, p, MIN (length + 1, sizeof key));
      p += length;
      if (muster_is_misspelling (typed.keys, key) &&
          muster_count_slips (typed.keys, key) < fewest) {
        fewest = muster_count_slips (typed.keys, key);
        nearest = entry->id;
      }
    }

    if (nearest == NULL && strlen (typed.keys) >= MIN_UNDOUBLED &&
        picks_from_name (&typed, entry, muster_is_misspelling))
      nearest = entry->id;
  }

  return nearest;
}

static void
refuse_unknown (MusterNameList *self, const char *typed, GError **error)
{
  const Entry *nearest = get_entry (self, muster_name_list_lookup_nearest (self, typed));
  g_autofree char *excerpt = muster_text_excerpt (typed);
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
refuse_ambiguous (MusterNameList *self, const char *typed, GPtrArray *candidates, GError **error)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *excerpt = muster_text_excerpt (typed);
  g_autofree char *list = NULL;

  for (guint i = 0; i < MIN (candidates->len, MAX_LISTED); i++) {
    const Entry *entry = get_entry (self, candidates->pdata[i]);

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

static MusterFinding *
search (MusterNameList *self, const char *name)
{
  g_auto (Entry) typed = make_typed (name);
  MusterFinding *finding = g_new (MusterFinding, 1);

  *finding = (MusterFinding){ MUSTER_FIT_NONE, g_ptr_array_new () };
  MUSTER_FOR_EACH (Entry, entry, self->entries) {
    MusterFit fit = get_fit (&typed, entry);

    if (fit < finding->fit) {
      finding->fit = fit;
      g_ptr_array_set_size (finding->ids, 0);
    }
    if (fit == finding->fit && fit != MUSTER_FIT_NONE)
      g_ptr_array_add (finding->ids, entry->id);
  }

  return finding;
}

const MusterFinding *
muster_name_list_find (MusterNameList *self, const char *typed)
{
  MusterFinding *finding = g_hash_table_lookup (self->found, typed);

  if (finding == NULL) {
    finding = search (self, typed);
    g_hash_table_insert (self->found, g_strdup (typed), finding);
  }

  return finding;
}

const char *
muster_name_list_lookup (MusterNameList *self, const char *typed, GError **error)
{
  GPtrArray *ids = muster_name_list_find (self, typed)->ids;

  if (ids->len == 1)
    return ids->pdata[0];

  if (error != NULL && ids->len == 0)
    refuse_unknown (self, typed, error);
  else if (error != NULL)
    refuse_ambiguous (self, typed, ids, error);

  return NULL;
}

static int
compare_words (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

/* The place of the first word that does not sort before @word. */
static guint
find_word (MusterNameList *self, const char *word)
{
  guint low = 0, high = self->words->len;

  if (!self->is_sorted)
    g_ptr_array_sort (self->words, compare_words);
  self->is_sorted = TRUE;

  while (low < high) {
    guint middle = (low + high) / 2;

    if (strcmp (self->words->pdata[middle], word) < 0)
      low = middle + 1;
    else
      high = middle;
  }

  return low;
}

gboolean
muster_name_list_has_word (MusterNameList *self, const char *word)
{
  char simple[MAX_WORD_BYTES];
  guint place;

  g_strlcpy (simple, word, sizeof simple);
  simplify (simple);
  place = find_word (self, simple);

  return place < self->words->len && muster_abbreviates (simple, self->words->pdata[place]);
}

const char *
muster_name_list_mend_word (MusterNameList *self, const char *word)
{
  const char *meant = NULL;
  char simple[MAX_WORD_BYTES];

  g_strlcpy (simple, word, sizeof simple);
  simplify (simple);
  for (guint i = find_word (self, (char[]){ *simple, '\0' }); i < self->words->len; i++) {
    const char *known = self->words->pdata[i];

    if (*known != *simple)
      break;
    if (muster_same (known, meant) || !muster_is_plain_slip (simple, known))
      continue;
    if (meant != NULL)
      return NULL;
    meant = known;
  }

  return meant;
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
  const Entry *entry = get_entry (self, id);

  return entry != NULL && is_plain (entry->label) &&
             muster_same (muster_name_list_lookup (self, entry->label, NULL), id)
           ? entry->label
           : id;
}
