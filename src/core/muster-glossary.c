/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-glossary.h"

#include <glib/gi18n-lib.h>

#include "muster-text.h"

typedef struct {
  const char *term;
  const char *label;
  const char *context; /* for translators, where two terms share their English */
} Term;

static const Term glossary[] = {
#define MUSTER_TERM(term, label) { term, label },
#define MUSTER_TERM_IN(term, context, label) { term, label, context },
#include "terms/muster-terms-appointments.h"
#include "terms/muster-terms-army.h"
#include "terms/muster-terms-battle.h"
#include "terms/muster-terms-combat.h"
#include "terms/muster-terms-duel.h"
#include "terms/muster-terms-fields.h"
#include "terms/muster-terms-front.h"
#include "terms/muster-terms-merit.h"
#include "terms/muster-terms-paris.h"
#include "terms/muster-terms-war.h"
#include "terms/muster-terms-zone.h"
#undef MUSTER_TERM
#undef MUSTER_TERM_IN
};

static const Term *
lookup_term (const char *term)
{
  for (gsize i = 0; i < G_N_ELEMENTS (glossary); i++)
    if (muster_same (glossary[i].term, term))
      return &glossary[i];

  return NULL;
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
muster_term_get_label (const char *term)
{
  const char *label = muster_term_lookup (term);

  return label ? label : term ? term : "";
}

GStrv
muster_glossary_list_terms (void)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (glossary); i++)
    g_strv_builder_add (builder, glossary[i].term);

  return g_strv_builder_end (builder);
}
