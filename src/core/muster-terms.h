/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* Terms are the fixed words that records, tables and events hold: ranks, outcomes, the names of
 * modifiers and of fields. Each has a label in the reader's language. */

/* The label of @term, or NULL if it has none. */
const char *muster_term_lookup (const char *term);

/* Logs a critical, which fails a test, unless @term is a term, a number or NULL. */
void muster_term_check (const char *term);

/* The label of @term, which the code has named and so must pass muster_term_check(). */
const char *muster_term_get_label (const char *term);

/* For a word from a game, which a file or a house rule may have made anything. */
const char *muster_term_get_label_or_word (const char *word);

/* The label untranslated, for orders and rosters, which are in English whatever the locale. */
const char *muster_term_get_english (const char *term);
