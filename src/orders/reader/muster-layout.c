/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-layout.h"

#include "muster-pattern.h"
#include "muster-quotation.h"

#define MAX_COURTESY_BYTES 60
#define MAX_FOOTER_BYTES 120

/* Mailers wrap at 72 to 80 columns, and people who do it by hand from about 60. */
#define NARROWEST_WRAP 60
#define NARROWEST_MARGIN 70
#define WIDEST_MARGIN 80

#define NAMES "(?:[ ,.!-]+(?:[\\w'’-]+|(?-i:\\p{Lu}[\\w.'’-]* ?){2,3}))?"
#define GREETING                                                                                  \
  "^(?:hi|hello|hey|hiya|dear|greetings|bonjour|bonsoir|salut|hallo|hola|ciao|hej|hoi|ch[eè]re?" \
  "|(?:good )?(?:morning|afternoon|evening))(?: there| again)?" NAMES "[ ,.!:]*$"
#define CLOSING                                                                                                \
  "^(?:(?:many )?thanks?(?: you)?(?: a lot| again| so much| very much)?|thx|ta|cheers|later|yrs|ttfn|hugs|"    \
  "(?:(?:kind(?:est)?|best|warm(?:est)?) )?regards|best(?: wishes)?|all the best|take care|"                   \
  "yours(?: \\w+)?|sincerely|bye|see you|merci|(?:bien )?cordialement|amicalement|bien à vous|"               \
  "(?:viele |beste |liebe |mit \\w+ )?grü(?:ß|ss)en?|gruß|danke|saludos|un saludo|groet(?:en|jes)?|mvh)" NAMES \
  "[ ,.!]*$"
#define FOOTER                                                                                      \
  "^(?:sent (?:from|via|with|using) (?:my |mail |yahoo|outlook|gmail|proton|samsung|aol|zoho|the )" \
  "|get outlook for |envoyé (?:de|depuis) mon |von meinem .* gesendet|enviado desde |inviato da)"
#define DISCLAIMER                                                                        \
  "\\bthis (?:e-?mail|message|communication)\\b.*\\b(?:confidential|privileged|intended|" \
  "attachments|virus)"
/* Some mailers put the writer's initials before the mark. */
#define QUOTED "^(?:(?-i:\\p{Lu}{1,3})>(?! ?\\d)|>)"
#define DIVIDER "^(?:[-_=*~–—.+#] ?){3,}+$"
#define COMMENT "^(?:#(?!\\d)|//)"
#define STRUCK MUSTER_STRIKE "[^~]++" MUSTER_STRIKE

static MusterShape
get_shape (const MusterLine *line)
{
  static MusterPattern quoted = { QUOTED }, divider = { DIVIDER }, comment = { COMMENT },
                       footer = { FOOTER }, greeting = { GREETING }, closing = { CLOSING },
                       disclaimer = { DISCLAIMER };
  gsize length = strlen (line->text);

  if (length == 0)
    return *line->typed == '\0' ? MUSTER_SHAPE_BLANK : MUSTER_SHAPE_STRUCK;
  if (muster_pattern_matches (&quoted, line->text))
    return MUSTER_SHAPE_QUOTED;
  if (g_str_equal (line->text, "--"))
    return MUSTER_SHAPE_SIGNATURE;
  if (muster_pattern_matches (&divider, line->text))
    return MUSTER_SHAPE_DIVIDER;
  if (muster_pattern_matches (&comment, line->text))
    return MUSTER_SHAPE_COMMENT;
  if ((length <= MAX_FOOTER_BYTES && muster_pattern_matches (&footer, line->text)) ||
      (length <= MUSTER_MAX_SHAPE_BYTES && muster_pattern_matches (&disclaimer, line->text)))
    return MUSTER_SHAPE_FOOTER;
  if (length > MAX_COURTESY_BYTES)
    return MUSTER_SHAPE_BODY;
  if (muster_pattern_matches (&greeting, line->text))
    return MUSTER_SHAPE_GREETING;

  return muster_pattern_matches (&closing, line->text) ? MUSTER_SHAPE_CLOSING : MUSTER_SHAPE_BODY;
}

static MusterLine
read_line (char *start)
{
  static MusterPattern struck = { STRUCK };
  MusterLine line = { 0 };

  for (g_strchomp (start); *start == ' ' || *start == '\t'; start++)
    line.indent += *start == '\t' ? 4 : 1;
  line.typed = start;
  line.text = g_regex_replace_literal (muster_pattern_get (&struck), start, -1, 0, "", 0, NULL);
  if (line.text == NULL)
    line.text = g_strdup (start);
  g_strstrip (line.text);
  line.shape = get_shape (&line);

  return line;
}

static int
get_width (const MusterLine *line)
{
  return line->indent + (int) g_utf8_strlen (line->typed, -1);
}

MusterLayout *
muster_layout_new (const char *text)
{
  MusterLayout *self = g_new0 (MusterLayout, 1);
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (MusterLine));

  self->storage = g_strdup (text);
  for (char *start = self->storage, *next; start != NULL; start = next) {
    MusterLine line;

    next = strchr (start, '\n');
    if (next != NULL)
      *next++ = '\0';
    line = read_line (start);
    g_array_append_val (lines, line);
  }

  self->n_lines = (int) lines->len;
  self->lines = (MusterLine *) g_array_free (lines, FALSE);
  muster_quotation_mark (self);

  for (int i = 0; i < self->n_lines; i++) {
    MusterLine *line = &self->lines[i];

    if (line->shape == MUSTER_SHAPE_BODY && i > 0 && line[-1].shape == MUSTER_SHAPE_FOOTER &&
        muster_layout_may_be_wrapped (self, i - 1) && strchr (line->text, ':') == NULL)
      line->shape = MUSTER_SHAPE_FOOTER;
    if (line->shape == MUSTER_SHAPE_BODY && strchr (line->text, ' ') != NULL)
      self->width = MAX (self->width, get_width (line));
  }

  return self;
}

void
muster_layout_free (MusterLayout *self)
{
  for (int i = 0; i < self->n_lines; i++)
    g_free (self->lines[i].text);
  g_free (self->storage);
  g_free (self->lines);
  g_free (self);
}

const MusterLine *
muster_layout_get (const MusterLayout *self, int index)
{
  static const MusterLine blank = { MUSTER_SHAPE_BLANK, 0, "", "" };

  return index >= 0 && index < self->n_lines ? &self->lines[index] : &blank;
}

int
muster_layout_skip_blanks (const MusterLayout *self, int index)
{
  while (index < self->n_lines && self->lines[index].shape == MUSTER_SHAPE_BLANK)
    index++;

  return index;
}

gboolean
muster_layout_is_raw_mail (const MusterLayout *self)
{
  static MusterPattern version = { "^MIME-Version:" };

  for (int i = 0; muster_layout_get (self, i)->shape != MUSTER_SHAPE_BLANK; i++)
    if (self->lines[i].indent == 0 && muster_pattern_matches (&version, self->lines[i].text))
      return TRUE;

  return FALSE;
}

/* How wide line @index would be with the first word of the next, or 0 if there is none. */
static int
get_unbroken_width (const MusterLayout *self, int index)
{
  const char *next = muster_layout_get (self, index + 1)->typed;
  int word = (int) g_utf8_strlen (next, (gssize) strcspn (next, " "));

  return word > 0 && index >= 0 ? get_width (&self->lines[index]) + 1 + word : 0;
}

gboolean
muster_layout_may_be_wrapped (const MusterLayout *self, int index)
{
  return get_unbroken_width (self, index) > NARROWEST_WRAP;
}

gboolean
muster_layout_is_wrapped (const MusterLayout *self, int index)
{
  /* Gmail counts the space at the end of the line. A mailer never indents what it moves. */
  return self->width <= WIDEST_MARGIN && muster_layout_get (self, index + 1)->indent == 0 &&
         get_unbroken_width (self, index) > MAX (self->width - 2, NARROWEST_MARGIN);
}

gboolean
muster_line_ends_sentence (const MusterLine *self)
{
  static MusterPattern ending = { "[.!?…][\"”’')»*_ ]{0,4}$" };

  return muster_pattern_matches (&ending, self->text);
}

gboolean
muster_line_starts_in_lower_case (const MusterLine *self)
{
  return g_unichar_islower (g_utf8_get_char (self->text));
}
