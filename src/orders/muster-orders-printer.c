/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-grammar.h"
#include "muster-headings.h"
#include "muster-reading.h"

#define INDENT "  "

static void
append_heading (GString *text, MusterOrderHeadingKind kind, guint value)
{
  g_string_append_printf (text, "%s:", muster_heading_get_text (kind, value));
}

/* Opens the line of @order, which follows @previous. */
static void
append_opening (GString *text,
                MusterGrammar *grammar,
                const MusterOrder *previous,
                const MusterOrder *order)
{
  const MusterOrderTable *table = grammar->table;
  MusterOrderSection section = table->entries[order->kind].section;

  if (order->week > 0 && previous != NULL && previous->week == order->week) {
    g_string_append (text, muster_grammar_get_link (grammar, previous, order, "\n" INDENT "else "));
  } else if (order->week > 0) {
    g_string_append_printf (text, "\nWeek %d: ", order->week);
  } else {
    if (previous == NULL || table->entries[previous->kind].section != section)
      append_heading (g_string_append_c (text, '\n'), MUSTER_HEADING_SECTION, section);
    g_string_append (text, "\n" INDENT);
  }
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
       (self->orders[MUSTER_SCOPE_STANDING] || self->orders[MUSTER_SCOPE_FALLBACK]))) {
    append_heading (g_string_append_c (text, '\n'), MUSTER_HEADING_SCOPE, scope);
    if (self->orders[scope]->len == 0)
      g_string_append (text, " none");
  }

  MUSTER_FOR_EACH (MusterOrder, order, self->orders[scope]) {
    g_autofree char *words = muster_grammar_print (grammar, order);

    append_opening (text, grammar, previous, order);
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

static void
append_unread (GString *text, const MusterReading *self)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  for (guint i = 0; i < self->unread->len; i++)
    g_string_append_printf (lines, "%s%s", i > 0 ? "\n" : "",
                            g_array_index (self->unread, MusterUnreadLine, i).text);

  append_prose (text, MUSTER_HEADING_UNREAD, lines->len > 0 ? lines->str : NULL);
}

static void
append_month (GString *text, MusterMonth month)
{
  g_autofree char *name = muster_game_names_spell_month (month);

  append_heading (g_string_append_c (text, '\n'), MUSTER_HEADING_MONTH, 0);
  g_string_append_printf (text, " %s\n", month != MUSTER_MONTH_NONE ? name : "?");
}

static char *
print (const MusterReading *self, MusterGame *game, gboolean is_whole)
{
  g_autoptr (MusterGameNames) game_names = muster_game_names_new (game);
  g_autoptr (MusterGrammar) grammar = muster_grammar_new (self->table, game_names, self->pool);
  GString *text = g_string_new (NULL);
  gsize bare_length;

  append_heading (text, MUSTER_HEADING_CHARACTER, 0);
  g_string_append_printf (text, " %s", self->who ? self->who : "?");
  bare_length = text->len;

  for (const MusterReading *part = self; part != NULL; part = part->next) {
    gsize start = text->len, body;

    append_month (text, part->month);
    body = text->len;
    for (MusterOrderScope scope = 0; scope < MUSTER_N_SCOPES; scope++)
      append_scope (text, part, grammar, scope);

    append_prose (text, MUSTER_HEADING_PRESS, part->press);
    append_prose (text, MUSTER_HEADING_HELD, is_whole ? part->held : NULL);
    append_prose (text, MUSTER_HEADING_NOTES, part->notes);
    if (is_whole)
      append_unread (text, part);
    if (text->len == body)
      g_string_truncate (text, start);
  }

  if (text->len == bare_length)
    append_month (text, self->month);

  return g_string_free (text, FALSE);
}

char *
muster_reading_print (const MusterReading *self, MusterGame *game)
{
  return print (self, game, FALSE);
}

char *
muster_reading_print_whole (const MusterReading *self, MusterGame *game)
{
  return print (self, game, TRUE);
}

char *
muster_order_print (const MusterOrder *order, MusterGame *game)
{
  g_autoptr (MusterGameNames) game_names = muster_game_names_new (game);
  g_autoptr (MusterGrammar) grammar = muster_grammar_new (&muster_order_table, game_names, NULL);

  return muster_grammar_print (grammar, order);
}
