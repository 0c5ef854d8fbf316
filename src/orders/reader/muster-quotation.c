/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-quotation.h"

#include "muster-address.h"
#include "muster-pattern.h"

#define MAX_ATTRIBUTION_LINES 3
#define MAX_HEADER_LINES 16

#define ADDRESS MUSTER_ADDRESS_PATTERN
#define CLOCK "\\b\\d\\d?[:.h]\\d\\d\\b"
#define DATE "\\b20\\d\\d\\b|\\b\\d\\d?[/.-]\\d\\d?[/.-]\\d\\d\\b"
#define COLON "\\*? ?[:：]\\*?"

/* Shapes do most of the work. These words serve where a mailer leaves the address out. */
#define FROM "\\*?\\b(?:from|de|von|van|da|från|fra|od|от)" COLON
#define SUBJECT \
  "\\*?\\b(?:subject|objet|sujet|betreff|asunto|onderwerp|oggetto|ämne|emne|assunto)" COLON
#define WROTE "\\b(?:wrote|writes|écrit|schrieb|escribió|scritto|schreef|skrev|escreveu)\\b"
#define ON "^(?:on|le|am|el|il|op|den|em) "
#define FORWARDED \
  "forwarded|transféré|réexpédié|weitergeleitet|reenviado|inoltrato|doorgestuurd|vidarebefordra"
#define ORIGINAL "origin|ursprüng|oorspronk|ursprung|reply message"

/* What a player's own form or signature puts before a value. */
#define OWN_LABELS                                                                            \
  "^\\W*(?:e|m|t|w|e-?mail|mail|courriel|contact|address|work|home|tel|phone|mobile|web|name" \
  "|player|character|month|press|notes?|duels|ps|ooc|other|objective)\\b[\\w ]*" COLON

static MusterPattern address = { ADDRESS };
static MusterPattern forwarded = { FORWARDED };

static const char *
get_text (const MusterLayout *layout, int index)
{
  const MusterLine *line = muster_layout_get (layout, index);

  return line->shape != MUSTER_SHAPE_QUOTED && strlen (line->text) <= MUSTER_MAX_SHAPE_BYTES
           ? line->text
           : "";
}

static gboolean
is_field (const MusterLayout *layout, int index)
{
  static MusterPattern field = { "^\\*?\\pL[\\pL-]{0,15}(?: [\\pL-]{1,10})?" COLON "(?!//)" };
  static MusterPattern own = { OWN_LABELS };

  return muster_pattern_matches (&field, get_text (layout, index)) &&
         !muster_pattern_matches (&own, get_text (layout, index));
}

/* Each of these returns the line after an opener that starts at @start, or else @start. */

/* "From: …", "Sent: …" and the rest. */
static int
skip_header (const MusterLayout *layout, int start)
{
  static MusterPattern from = { "^" FROM }, first = { "^" SUBJECT "|" CLOCK "|" ADDRESS },
                       dated = { "^\\W*sent\\b|" CLOCK "|" DATE }, subject = { "^" SUBJECT };
  gboolean has_address = FALSE, has_sender = FALSE, has_date = FALSE, has_subject = FALSE;
  int end = start;

  if (!is_field (layout, start) || !(muster_pattern_matches (&from, get_text (layout, start)) ||
                                     muster_pattern_matches (&first, get_text (layout, start))))
    return start;

  for (; end < start + MAX_HEADER_LINES; end++) {
    const char *text = get_text (layout, end);

    if (!is_field (layout, end) &&
        !(muster_pattern_matches (&address, text) && is_field (layout, end + 1)))
      break;
    /* A heading of the earlier mail may follow its header with no blank line between. */
    if (has_subject && g_str_has_suffix (text, ":"))
      break;

    has_address |= muster_pattern_matches (&address, text);
    has_sender |= muster_pattern_matches (&from, text);
    has_date |= muster_pattern_matches (&dated, text);
    has_subject |= muster_pattern_matches (&subject, text);
  }

  return end - start > 1 && (has_address || (has_sender && (has_date || has_subject))) ? end
                                                                                       : start;
}

/* "-----Original Message-----", and the header under it. */
static int
skip_mark (const MusterLayout *layout, int start)
{
  static MusterPattern mark = { "^[-_=*]{2}.*(?:" FORWARDED "|" ORIGINAL "|" WROTE "|" ADDRESS
                                ")" };
  static MusterPattern apple = { "^(?:\\w+ ){1,3}(?:" FORWARDED ")\\w*(?: \\w+)? ?:$" };
  static MusterPattern any = { "^-{2}.*\\pL.*-{2}$" };
  int header = muster_layout_skip_blanks (layout, start + 1);
  const char *text = get_text (layout, start);
  gboolean is_known = muster_pattern_matches (&apple, text) ||
                      (muster_pattern_matches (&mark, text) && strstr (text, "--") != NULL);
  int end;

  if (!is_known && !muster_pattern_matches (&any, text))
    return start;

  end = skip_header (layout, header);
  if (end > header)
    return end;

  return is_known ? start + 1 : start;
}

/* "On Monday, X <x@example.org> wrote:", which is long and often wrapped. */
static int
skip_attribution (const MusterLayout *layout, int start)
{
  static MusterPattern dated = { DATE }, clock = { CLOCK }, wrote = { WROTE ".{0,60}:$" },
                       on = { ON }, tail = { "^(?-i:\\p{Ll})|[<>@]|" WROTE };
  const char *first = get_text (layout, start);
  g_autoptr (GString) joined = NULL;
  int end = start + 1;
  gboolean is_dated;

  if (*first == '\0')
    return start;

  joined = g_string_new (first);
  is_dated = muster_pattern_matches (&dated, first) || muster_pattern_matches (&clock, first);
  while (!g_str_has_suffix (joined->str, ":") && end < start + MAX_ATTRIBUTION_LINES &&
         (is_dated || muster_pattern_matches (&on, first)) && !is_field (layout, start) &&
         !muster_pattern_matches (&on, get_text (layout, end)) &&
         muster_pattern_matches (&tail, get_text (layout, end)))
    g_string_append_printf (joined, " %s", get_text (layout, end++));

  if (!g_str_has_suffix (joined->str, ":"))
    return start;
  if (muster_pattern_matches (&address, joined->str) ||
      (muster_pattern_matches (&dated, first) && muster_pattern_matches (&clock, first)))
    return end;
  if (!muster_pattern_matches (&wrote, joined->str))
    return start;

  /* Press may well say that the Cardinal wrote something. */
  return is_dated || (layout->lines[start].indent == 0 && muster_pattern_matches (&on, first)) ||
             muster_layout_get (layout, muster_layout_skip_blanks (layout, end))->shape ==
               MUSTER_SHAPE_QUOTED
           ? end
           : start;
}

/* Yahoo runs the quoted text on after the attribution, and Notes puts the time under the sender. */
static int
skip_sender (const MusterLayout *layout, int start)
{
  static MusterPattern run_on = { "(?:" CLOCK "|" DATE ").*" ADDRESS "\\W*(?:a )?" WROTE " ?:" };
  static MusterPattern time = { "^(?=.*(?:" DATE "))(?:\\w{2,9},? )?[\\d/. -]+" CLOCK
                                "(?: ?[ap]m)?$" };
  const char *text = get_text (layout, start);

  if (muster_pattern_matches (&run_on, text))
    return start + 1;

  return muster_pattern_matches (&address, text) &&
             muster_pattern_matches (&time, get_text (layout, start + 1))
           ? start + 2
           : start;
}

/* A quick test that most prose fails. */
static gboolean
may_open (const char *text)
{
  static MusterPattern on = { ON };

  return strpbrk (text, ":@0123456789") != NULL || strstr (text, "--") != NULL ||
         strstr (text, "：") != NULL || muster_pattern_matches (&on, text);
}

static int
skip_opener (const MusterLayout *layout, int start)
{
  int end;

  if (!may_open (layout->lines[start].text))
    return start;

  end = skip_mark (layout, start);
  if (end == start)
    end = skip_header (layout, start);

  if (end == start)
    end = skip_attribution (layout, start);

  return end > start ? end : skip_sender (layout, start);
}

/* A mailer that wraps after quoting leaves the tail of a line without its mark. */
static gboolean
is_stray_tail (const MusterLayout *layout, int index)
{
  const MusterLine *before = muster_layout_get (layout, index - 1);

  return before->shape == MUSTER_SHAPE_QUOTED && *before->text == '>' &&
         muster_layout_get (layout, index + 1)->shape == MUSTER_SHAPE_QUOTED &&
         layout->lines[index].shape != MUSTER_SHAPE_BLANK && layout->lines[index].indent == 0 &&
         muster_layout_may_be_wrapped (layout, index - 1) && !muster_line_ends_sentence (before) &&
         muster_line_starts_in_lower_case (&layout->lines[index]);
}

void
muster_quotation_mark (MusterLayout *layout)
{
  for (int i = 0; i < layout->n_lines;) {
    int end = skip_opener (layout, i);

    if (end == i) {
      if (is_stray_tail (layout, i))
        layout->lines[i].shape = MUSTER_SHAPE_QUOTED;
      i++;
      continue;
    }

    for (; i < end; i++)
      layout->lines[i].shape = MUSTER_SHAPE_OPENER;

    /* Without marks, nothing shows where the quotation ends. */
    if (muster_layout_get (layout, muster_layout_skip_blanks (layout, i))->shape !=
        MUSTER_SHAPE_QUOTED)
      for (; i < layout->n_lines; i++)
        if (layout->lines[i].shape != MUSTER_SHAPE_BLANK)
          layout->lines[i].shape = MUSTER_SHAPE_EARLIER;
  }
}

static void
read_opener (MusterQuotation *self, const char *opener)
{
  static MusterPattern label = { FROM }, from = { FROM "[^@\\n]*?(?:\\n<?)?(" ADDRESS ")" },
                       subject = { SUBJECT "[ \\t]*(.*)" };

  self->from = muster_pattern_matches (&label, opener)
                 ? muster_pattern_dup_group (&from, opener, 1)
                 : muster_pattern_dup_group (&address, opener, 0);
  self->subject = muster_pattern_dup_group (&subject, opener, 1);
  self->is_forward = muster_pattern_matches (&forwarded, opener);
}

static void
append_line (GString *text, const MusterLine *line, gboolean unquotes)
{
  const char *start = line->typed;

  if (unquotes && *start == '>')
    start += g_str_has_prefix (start, "> ") ? 2 : 1;
  else
    g_string_append_printf (text, "%*s", line->indent, "");

  g_string_append_printf (text, "%s\n", start);
}

static MusterQuotation *
cut_out (const char *message)
{
  g_autoptr (MusterLayout) layout = muster_layout_new (message);
  g_autoptr (GString) opener = g_string_new (NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) around = g_string_new (NULL);
  MusterQuotation *self;

  for (int i = 0; i < layout->n_lines; i++) {
    const MusterLine *line = &layout->lines[i];

    if (line->shape == MUSTER_SHAPE_OPENER && text->len == 0)
      append_line (opener, line, FALSE);
    else if (muster_line_is_quotation (line) ||
             (line->shape == MUSTER_SHAPE_BLANK && text->len > 0))
      append_line (text, line, line->shape == MUSTER_SHAPE_QUOTED);
    else
      append_line (around, line, FALSE);
  }

  if (text->len == 0)
    return NULL;

  self = g_new0 (MusterQuotation, 1);
  read_opener (self, opener->str);
  self->text = g_strdup (text->str);
  self->around = g_strdup (g_strstrip (around->str));

  return self;
}

MusterQuotation *
muster_quotation_find (const char *text)
{
  MusterQuotation *self = cut_out (text);
  MusterQuotation *inner = self != NULL && self->from == NULL ? cut_out (self->text) : NULL;

  if (inner == NULL)
    return self;

  /* Apple Mail puts the opener inside the quotation. */
  if (*inner->around == '\0') {
    g_free (inner->around);
    inner->around = g_steal_pointer (&self->around);
    inner->is_forward |= self->is_forward;
    muster_quotation_free (self);
    return inner;
  }

  muster_quotation_free (inner);

  return self;
}

void
muster_quotation_free (MusterQuotation *self)
{
  g_free (self->from);
  g_free (self->subject);
  g_free (self->text);
  g_free (self->around);
  g_free (self);
}
