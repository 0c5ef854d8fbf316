/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-mend-private.h"

/* How a mend is written into its source. */

#define STRIKE "~~"

/* What may close a label, or be a bullet. */
#define OPENING_SIGNS ": . ) ] = - * + • · ◦ ▪ ‣ ●"

MusterOrderHeadingKind
muster_mend_peek (const MusterMend *self, const char *line)
{
  g_autoptr (MusterTokens) tokens = muster_tokens_new (line);

  return muster_heading_read (self->headings, tokens, 0).kind;
}

void
muster_mend_split (const MusterMend *self, const char *line, char **label, char **words)
{
  g_autoptr (MusterTokens) tokens = muster_tokens_new (line);
  MusterOrderHeading heading = muster_heading_read (self->headings, tokens, 0);
  gboolean is_week = heading.kind == MUSTER_HEADING_WEEKS || heading.kind == MUSTER_HEADING_NUMBER;
  gboolean is_place =
    is_week ? heading.value != 0
            : heading.kind == MUSTER_HEADING_SECTION || heading.kind == MUSTER_HEADING_SCOPE;
  int rest = is_place ? heading.rest : 0;

  while (muster_tokens_is (tokens, rest, OPENING_SIGNS))
    rest++;
  if (rest == tokens->n_tokens)
    rest = 0;

  *label = muster_tokens_dup_source (tokens, 0, is_place ? rest : 0);
  *words = muster_tokens_dup_source (tokens, rest, tokens->n_tokens);
}

static int
get_indent (const char *line)
{
  return (int) strspn (line, " \t");
}

int
muster_mend_find_unread_heading (const MusterMend *self)
{
  int indent = get_indent (self->lines[self->first]);

  for (int i = self->first - 1; i >= 0 && indent > 0; i--)
    if (get_indent (self->lines[i]) < indent)
      return muster_mend_peek (self, self->lines[i]) == MUSTER_HEADING_UNREAD ? i : -1;

  return -1;
}

/* A tilde of his own would end the striking out. */
static void
append_struck (GString *text, const MusterMend *self, int indent)
{
  for (int i = self->first; i <= self->last; i++) {
    g_autoptr (GString) words = g_string_new (muster_reading_get_line (self->reading, i)->text);

    g_string_replace (words, "~", "∼", 0);
    g_string_append_printf (text, "%.*s" STRIKE "%s" STRIKE "\n", indent, self->lines[self->first],
                            words->str);
  }
}

/* Whatever is left under "Not understood:" would still be unread, so the line leaves that.
 * Elsewhere the new line comes first, to stand where the old one did towards the lines above. */
static char *
rewrite (const MusterMend *self, const char *line, const char *block, int head, int *index)
{
  const char *after = self->lines[self->last + 1];
  int indent = get_indent (self->lines[self->first]);
  int heading = muster_mend_find_unread_heading (self);
  gboolean is_alone = heading == self->first - 1 && (after == NULL || get_indent (after) < indent);
  GString *text = g_string_new (NULL);

  for (int i = 0;; i++) {
    if (i == head) {
      *index = 0;
      for (const char *c = text->str; *c != '\0'; c++)
        *index += *c == '\n';
      g_string_append (text, block);
    }
    if (self->lines[i] == NULL)
      break;

    if (i == heading)
      append_struck (text, self, 0);
    if (i == self->first && heading < 0) {
      if (line != NULL)
        g_string_append_printf (text, "%.*s%s\n", indent, self->lines[i], line);
      append_struck (text, self, indent);
    }
    if ((i < self->first || i > self->last) && !(i == heading && is_alone))
      g_string_append_printf (text, "%s\n", self->lines[i]);
  }

  return g_string_free (g_string_truncate (text, text->len - 1), FALSE);
}

char *
muster_mend_dup_replaced (const MusterMend *self, const char *line)
{
  return rewrite (self, line, NULL, -1, NULL);
}

char *
muster_mend_dup_headed (const MusterMend *self, const char *block, int *index)
{
  const MusterReading *part =
    muster_reading_lookup_month (self->reading, muster_game_get_month (self->game));
  int head = part != NULL ? part->month_line : 0;

  if (self->reading->next == NULL)
    head = MAX (self->reading->month_line, self->reading->who_line);

  return rewrite (self, self->remnant, block, head, index);
}
