/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-grammar.h"
#include "muster-headings.h"
#include "muster-orders-text.h"

#define INDENT "  "

static void
append_heading (GString *text, MusterOrderHeadingKind kind, guint value)
{
  g_string_append_printf (text, "%s:", muster_heading_get_text (kind, value));
}

/* Opens the line of @order, which follows @previous. */
static void
append_opening (GString *text,
                const MusterOrderTable *table,
                const MusterOrder *previous,
                const MusterOrder *order)
{
  MusterOrderSection section = table->entries[order->kind].section;

  if (previous != NULL && table->entries[previous->kind].section == MUSTER_SECTION_CONDITION) {
    g_string_append (text, " then ");
  } else if (order->week > 0 && previous != NULL && previous->week == order->week) {
    g_string_append (text, "\n" INDENT "else ");
  } else if (order->week > 0) {
    g_string_append_printf (text, "\nWeek %d: ", order->week);
  } else {
    if (previous == NULL || table->entries[previous->kind].section != section)
      append_heading (g_string_append_c (text, '\n'), MUSTER_HEADING_SECTION, section);
    g_string_append (text, "\n" INDENT);
  }

  if (section == MUSTER_SECTION_CONDITION)
    g_string_append (text, order->negated ? "if not " : "if ");
}

static void
append_scope (GString *text,
              const MusterReading *self,
              MusterGrammar *grammar,
              MusterOrderScope scope)
{
  const MusterOrder *previous = NULL;

  if (self->orders[scope] == NULL)
    return;

  /* Lasting orders alone would leave the month's as they were, where these empty them. */
  if (scope != MUSTER_SCOPE_MONTH ||
      (self->orders[scope]->len == 0 &&
       (self->orders[MUSTER_SCOPE_STANDING] || self->orders[MUSTER_SCOPE_FALLBACK])))
    append_heading (g_string_append_c (text, '\n'), MUSTER_HEADING_SCOPE, scope);

  MUSTER_FOR_EACH (MusterOrder, order, self->orders[scope]) {
    g_autofree char *words = muster_grammar_print (grammar, order);

    append_opening (text, self->table, previous, order);
    g_string_append (text, words);
    previous = order;
  }

  if (text->str[text->len - 1] != '\n')
    g_string_append_c (text, '\n');
}

/* Indented, no line of it can be taken for a heading or a signature. */
static void
append_prose (GString *text, MusterOrderHeadingKind kind, const char *prose)
{
  g_auto (GStrv) lines = NULL;

  if (prose == NULL)
    return;

  append_heading (g_string_append_c (text, '\n'), kind, 0);
  g_string_append_c (text, '\n');

  lines = g_strsplit (prose, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    g_string_append_printf (text, "%s%s\n", **line ? INDENT : "", *line);
}

char *
muster_reading_print (const MusterReading *self, MusterGame *game)
{
  g_autoptr (MusterVocabulary) vocabulary = muster_vocabulary_new (game);
  g_autoptr (MusterGrammar) grammar = muster_grammar_new (self->table, vocabulary, self->pool);
  g_autofree char *month = muster_vocabulary_spell_month (self->month);
  GString *text = g_string_new (NULL);

  append_heading (text, MUSTER_HEADING_CHARACTER, 0);
  g_string_append_printf (text, " %s\n", self->who ? self->who : "?");
  append_heading (text, MUSTER_HEADING_MONTH, 0);
  g_string_append_printf (text, " %s\n", self->month != MUSTER_MONTH_NONE ? month : "?");

  for (MusterOrderScope scope = 0; scope < MUSTER_N_SCOPES; scope++)
    append_scope (text, self, grammar, scope);

  append_prose (text, MUSTER_HEADING_PRESS, self->press);
  append_prose (text, MUSTER_HEADING_NOTES, self->notes);

  return g_string_free (text, FALSE);
}

char *
muster_order_print (const MusterOrder *order, MusterGame *game)
{
  g_autoptr (MusterVocabulary) vocabulary = muster_vocabulary_new (game);
  g_autoptr (MusterGrammar) grammar = muster_grammar_new (&muster_order_table, vocabulary, NULL);

  return muster_grammar_print (grammar, order);
}
