/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-terms.h"

#include <glib/gi18n-lib.h>

#include "muster-text.h"

typedef struct {
  const char *term;
  const char *label;
  const char *context; /* for translators, where two terms share their English */
} Term;

static const Term terms[] = {
#define MUSTER_TERM(term, label) { term, label },
#define MUSTER_TERM_IN(term, context, label) { term, label, context },
#include "muster-all-terms.h"
};

static gpointer
index_terms (gpointer unused)
{
  GHashTable *index = g_hash_table_new (g_str_hash, g_str_equal);

  for (gsize i = 0; i < G_N_ELEMENTS (terms); i++)
    if (!g_hash_table_insert (index, (gpointer) terms[i].term, (gpointer) &terms[i]))
      g_critical ("The term “%s” is declared twice", terms[i].term);

  return index;
}

static const Term *
lookup_term (const char *term)
{
  static GOnce index = G_ONCE_INIT;

  return term ? g_hash_table_lookup (g_once (&index, index_terms, NULL), term) : NULL;
}

void
muster_term_check (const char *term)
{
  int number;

  if (term != NULL && lookup_term (term) == NULL && !muster_text_parse_int (term, &number))
    g_critical ("There is no term “%s”", term);
}

const char *
muster_term_lookup (const char *term)
{
  const Term *found = lookup_term (term);

  if (found == NULL)
    return NULL;

  return found->context ? g_dpgettext2 (GETTEXT_PACKAGE, found->context, found->label)
                        : _ (found->label);
}

const char *
muster_term_get_english (const char *term)
{
  const Term *found = lookup_term (term);

  return found ? found->label : term;
}

const char *
muster_term_get_label_or_word (const char *word)
{
  const char *label = muster_term_lookup (word);

  return label ? label : word ? word : "";
}

const char *
muster_term_get_label (const char *term)
{
  muster_term_check (term);

  return muster_term_get_label_or_word (term);
}
