/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-word-forms.h"

#include "muster-slips.h"
#include "muster-text.h"

#define MIN_INFLECTED 3
#define MAX_WORD_BYTES 32

struct _MusterWordForms {
  GHashTable *words;  /* a set */
  GHashTable *senses; /* by form */
  GHashTable *forms;  /* arrays of them, by their first and last letters */
};

/* A word of the phrases, and what people write for it. It goes one way only. */
static const char *const synonyms[][2] = {
  { ":", "- = , (" },
  { "%", "percent pct" },
  { "accept", "welcome" },
  { "am", "is are be being" },
  { "and", "& + plus" },
  { "at", "@" },
  { "apply", "aply appl" },
  { "buy", "purchase acquire" },
  { "carouse", "carous drink booze revel tipple quaff imbibe" },
  { "conspicuous", "conspic consp" },
  { "crown", "cr crs crn crns c cwn cwns livres ecus" },
  { "die", "dice" },
  { "ditto", "idem dito" },
  { "do", "perform undertake" },
  { "drink", "booze wine champagne" },
  { "duel", "dual" },
  { "endurance", "end endur hp" },
  { "favour", "influence infl inf fav" },
  { "go",
    "head proceed repair pop nip stroll wander saunter swan toddle trot slope sneak slip stagger retire adjourn"
    " venture hie" },
  { "have", "has" },
  { "horse", "nag mount steed charger" },
  { "if", "provided providing assuming" },
  { "is", "are am be" },
  { "level", "lvl lv l class grade" },
  { "mistress", "lady ladylove sweetheart girlfriend paramour" },
  { "moneylender", "shylock lender usurer bank banker shark leech" },
  { "no", "nope" },
  { "on", "upon" },
  { "point", "pt pts" },
  { "practise", "train prac pract spar practis" },
  { "refuse", "decline reject deny" },
  { "repay", "reimburse" },
  { "regiment", "regt rgt" },
  { "regimental", "reg regt regtl regiment" },
  { "surrender", "yield concede submit surr" },
  { "to", "into" },
  { "toady", "toadie toad" },
  { "volunteer", "vol" },
  { "week", "wk wks" },
  { "with", "w" },
  { "x", "× *" },
  { "yes", "y yep" },
};

MusterWordForms *
muster_word_forms_new (void)
{
  MusterWordForms *self = g_new (MusterWordForms, 1);

  self->words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->senses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->forms = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);

  return self;
}

void
muster_word_forms_free (MusterWordForms *self)
{
  g_hash_table_unref (self->forms);
  g_hash_table_unref (self->senses);
  g_hash_table_unref (self->words);
  g_free (self);
}

static gpointer
get_ends (const char *word)
{
  return GUINT_TO_POINTER ((guchar) word[0] << CHAR_BIT | (guchar) word[strlen (word) - 1]);
}

static void
add_form (MusterWordForms *self, const char *word, const char *stem, int length, const char *ending)
{
  g_autofree char *form = g_strdup_printf ("%.*s%s", length, stem, ending);
  MusterSenses *senses = g_hash_table_lookup (self->senses, form);
  int count = 0;

  if (senses == NULL) {
    if (!g_hash_table_contains (self->forms, get_ends (form)))
      g_hash_table_insert (self->forms, get_ends (form), g_ptr_array_new ());
    g_ptr_array_add (g_hash_table_lookup (self->forms, get_ends (form)), form);
    senses = g_new0 (MusterSenses, 1);
    g_hash_table_insert (self->senses, g_steal_pointer (&form), senses);
  }

  while (senses->words[count] != NULL && senses->words[count] != word)
    count++;
  g_assert (count < MUSTER_MAX_SENSES);
  senses->words[count] = word;
}

/* English spelling decides among these, but one that is no word does no harm. */
static void
add_inflections (MusterWordForms *self, const char *word, const char *stem)
{
  int length = (int) strlen (stem);
  char last = stem[length - 1];

  add_form (self, word, stem, length, "");
  if (!g_ascii_isalpha (*stem) || (length < MIN_INFLECTED && !muster_words_contain ("do go", stem)))
    return;

  add_form (self, word, stem, length, strchr ("hosx", last) != NULL ? "es" : "s");
  add_form (self, word, stem, length - (last == 'e' && stem[length - 2] != 'e'), "ing");
  if (last == 'y')
    add_form (self, word, stem, length - 1, "ies");
  if (strchr ("bglmnprt", last) != NULL)
    add_form (self, word, stem, length, (char[]){ last, 'i', 'n', 'g', '\0' });
}

/* "Second" is not "two". */
static const char *
get_key (const MusterToken *token, char *buffer)
{
  if (!token->is_ordinal)
    return token->text;

  g_snprintf (buffer, MAX_WORD_BYTES, "%dth", token->number);

  return buffer;
}

const char *
muster_word_forms_add (MusterWordForms *self, const MusterToken *token)
{
  char buffer[MAX_WORD_BYTES];
  const char *key = get_key (token, buffer);
  char *word = g_hash_table_lookup (self->words, key);

  if (word != NULL)
    return word;

  word = g_strdup (key);
  g_hash_table_add (self->words, word);
  add_inflections (self, word, word);

  for (gsize i = 0; i < G_N_ELEMENTS (synonyms); i++) {
    g_auto (GStrv) others =
      muster_same (synonyms[i][0], word) ? muster_words_split (synonyms[i][1]) : NULL;

    for (char **other = others; other != NULL && *other != NULL; other++)
      add_inflections (self, word, *other);
  }

  return word;
}

const MusterSenses *
muster_word_forms_get_senses (MusterWordForms *self, const MusterToken *token)
{
  static const MusterSenses none;
  char buffer[MAX_WORD_BYTES];
  const MusterSenses *senses = g_hash_table_lookup (self->senses, get_key (token, buffer));

  return senses != NULL ? senses : &none;
}

const MusterSenses *
muster_word_forms_get_meant (MusterWordForms *self, const MusterToken *token)
{
  const MusterSenses *typed = muster_word_forms_get_senses (self, token), *meant = NULL;
  const GPtrArray *forms =
    typed->words[0] == NULL && token->kind == MUSTER_TOKEN_WORD && *token->text != '\0'
      ? g_hash_table_lookup (self->forms, get_ends (token->text))
      : NULL;

  for (guint i = 0; forms != NULL && i < forms->len; i++) {
    const MusterSenses *senses = muster_is_plain_slip (token->text, forms->pdata[i])
                                   ? g_hash_table_lookup (self->senses, forms->pdata[i])
                                   : NULL;

    if (senses != NULL && meant != NULL && !muster_senses_contain (meant, senses->words[0]))
      return typed;
    meant = meant != NULL ? meant : senses;
  }

  return meant != NULL ? meant : typed;
}
