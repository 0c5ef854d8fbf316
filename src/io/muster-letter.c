/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-letter.h"

#define MAX_COURTESY_BYTES 60
#define MAX_ATTRIBUTION_BYTES 250
/* Mailers wrap at 60 to 80 columns. */
#define NARROWEST_WRAP 60

#define GREETING                                                                                  \
  "^(hi|hello|hey|hiya|dear|greetings|bonjour|bonsoir|salut|(good )?(morning|afternoon|evening))" \
  "\\b[ ,]*([\\w.'’-]+ ?){0,3}[,.!:]*$"
#define CLOSING                                                                        \
  "^((many )?thanks( a lot| again)?|thank you|thx|cheers|((kind|best|warm) )?regards|" \
  "best( wishes)?|all the best|yours( \\w+)?|sincerely|merci|cordialement|bye)"        \
  "([ ,.!]+([\\w.'’-]+ ?){0,2})?[,.!]*$"
#define FOOTER                                                                   \
  "^(sent (from|via|with|using) (my |mail |yahoo|outlook|gmail|proton|samsung)|" \
  "get outlook for |envoyé (de|depuis) mon )"
#define ATTRIBUTION "^(on|le|am) .*(wrote|a écrit|schrieb.*) ?:$"
#define EARLIER_MAIL "^(-+ ?(original message|message d.origine) ?-+|_{30,})$"

static gboolean
starts_with (const char *text, const char *prefix)
{
  return g_ascii_strncasecmp (text, prefix, strlen (prefix)) == 0;
}

static const char *
get_text (const MusterLetter *self, int index)
{
  return index < self->n_lines ? self->lines[index].text : "";
}

static void
mark_matches (MusterLetter *self, const char *pattern, gsize max_bytes, MusterLineRole role)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);

  for (int i = 0; i < self->n_lines; i++) {
    MusterLine *line = &self->lines[i];

    if (line->role == MUSTER_LINE_BODY && strlen (line->text) <= max_bytes &&
        g_regex_match (regex, line->text, 0, NULL))
      line->role = role;
  }
}

/* The line that introduces a quotation is long, and often wrapped. */
static void
mark_attributions (MusterLetter *self)
{
  g_autoptr (GRegex) regex = g_regex_new (ATTRIBUTION, G_REGEX_CASELESS, 0, NULL);

  mark_matches (self, ATTRIBUTION, MAX_ATTRIBUTION_BYTES, MUSTER_LINE_QUOTED);

  for (int i = 0; i + 1 < self->n_lines; i++) {
    MusterLine *lines = &self->lines[i];
    g_autofree char *both = NULL;

    if (lines[0].role != MUSTER_LINE_BODY || lines[1].role != MUSTER_LINE_BODY)
      continue;

    both = g_strjoin (" ", lines[0].text, lines[1].text, NULL);
    if (strlen (both) <= MAX_ATTRIBUTION_BYTES && g_regex_match (regex, both, 0, NULL))
      lines[0].role = lines[1].role = MUSTER_LINE_QUOTED;
  }
}

static MusterLineRole
guess_role (const MusterLetter *self, int index)
{
  const char *text = get_text (self, index);

  if (*text == '\0')
    return MUSTER_LINE_BLANK;
  if (*text == '>')
    return MUSTER_LINE_QUOTED;
  if (g_str_equal (text, "--"))
    return MUSTER_LINE_SIGNATURE;
  if (index > 0 && starts_with (text, "From:") && starts_with (get_text (self, index + 1), "Sent:"))
    return MUSTER_LINE_EARLIER_MAIL;

  return MUSTER_LINE_BODY;
}

MusterLetter *
muster_letter_new (const char *text)
{
  MusterLetter *self = g_new0 (MusterLetter, 1);
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (MusterLine));

  self->storage = g_strdup (text);

  for (char *start = self->storage, *next; start != NULL; start = next) {
    MusterLine line = { .number = (int) lines->len + 1 };

    next = strchr (start, '\n');
    if (next != NULL)
      *next++ = '\0';

    line.indent = (int) strspn (g_strchomp (start), " \t");
    line.text = start + line.indent;
    g_array_append_val (lines, line);
  }

  self->n_lines = (int) lines->len;
  self->lines = (MusterLine *) g_array_free (lines, FALSE);

  for (int i = 0; i < self->n_lines; i++)
    self->lines[i].role = guess_role (self, i);

  mark_attributions (self);
  mark_matches (self, FOOTER, MAX_ATTRIBUTION_BYTES, MUSTER_LINE_QUOTED);
  mark_matches (self, EARLIER_MAIL, MAX_ATTRIBUTION_BYTES, MUSTER_LINE_EARLIER_MAIL);
  mark_matches (self, GREETING, MAX_COURTESY_BYTES, MUSTER_LINE_GREETING);
  mark_matches (self, CLOSING, MAX_COURTESY_BYTES, MUSTER_LINE_CLOSING);

  return self;
}

void
muster_letter_free (MusterLetter *self)
{
  g_free (self->storage);
  g_free (self->lines);
  g_free (self);
}

gboolean
muster_letter_is_raw_mail (const MusterLetter *self)
{
  for (int i = 0; i < self->n_lines && self->lines[i].role != MUSTER_LINE_BLANK; i++)
    if (self->lines[i].indent == 0 && starts_with (self->lines[i].text, "MIME-Version:"))
      return TRUE;

  return FALSE;
}

gboolean
muster_letter_looks_wrapped (const MusterLetter *self, int index)
{
  const MusterLine *line = &self->lines[index];
  gsize next_word = strcspn (get_text (self, index + 1), " ");

  return next_word > 0 &&
         line->indent + g_utf8_strlen (line->text, -1) + 1 + next_word > NARROWEST_WRAP;
}
