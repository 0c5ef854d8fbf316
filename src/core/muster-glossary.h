/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* Terms are the fixed words that records, tables and events hold: ranks, outcomes, the names of
 * modifiers and of fields. The glossary gives each its label in the reader's language. */

/* The label of @term, or NULL if it has none. */
const char *muster_term_lookup (const char *term);

/* The label of @term, or else @term itself, as for a number or a house rule's own word. */
const char *muster_term_get_label (const char *term);

/* The same, untranslated, for orders and rosters, which are in English whatever the locale. */
const char *muster_term_get_english (const char *term);

/* Every term, for checks. */
GStrv muster_glossary_list_terms (void);
