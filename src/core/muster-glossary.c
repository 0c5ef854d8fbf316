/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-glossary.h"

#include <glib/gi18n-lib.h>

#include "muster-text.h"

static const struct {
  const char *term;
  const char *label;
} glossary[] = {
#define MUSTER_TERM(term, label) { term, label },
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
};

const char *
muster_term_lookup (const char *term)
{
  for (gsize i = 0; i < G_N_ELEMENTS (glossary); i++)
    if (muster_same (glossary[i].term, term))
      return _ (glossary[i].label);

  return NULL;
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
