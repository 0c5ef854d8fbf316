/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-orders-reader.h"
#include "muster-pattern.h"
#include "muster-privacy.h"

/* Press is admitted, not assumed: see docs/orders.md. */

/* One space may be a slip, or a mailer's. */
#define MIN_INDENT 2
#define MAX_CHECKED_LINES 500

static const MusterLine *
get_line (MusterOrdersReader *self, int index)
{
  return muster_layout_get (self->layout, index);
}

static void
add_text (MusterOrdersReader *self, const char **field, const char *separator, GString *text)
{
  if (*g_strstrip (text->str) != '\0')
    *field = muster_reading_join (self->reading, *field, separator, text->str);
}

/* Moves to the next line, and adds it to @text. */
static void
take_line (MusterOrdersReader *self, GString *text, gboolean is_wrapped, MusterLineState state)
{
  const MusterLine *line = get_line (self, ++self->index);

  if (line->shape == MUSTER_SHAPE_STRUCK)
    return;

  g_string_append_printf (text, "%c%s", is_wrapped ? ' ' : '\n', line->text);
  muster_orders_reader_mark (self, state);
}

/* Whether line @index is a heading after which orders or notes are read again. */
static gboolean
is_heading (MusterOrdersReader *self, int index)
{
  MusterOrderHeading heading = muster_orders_reader_peek (self, index);
  const char *text = get_line (self, index)->text;

  switch (heading.kind) {
  case MUSTER_HEADING_NONE:
  case MUSTER_HEADING_ASIDE:
  case MUSTER_HEADING_IGNORED:
    return FALSE;
  case MUSTER_HEADING_NUMBER:
  case MUSTER_HEADING_POSTSCRIPT:
    return muster_orders_reader_sees_order (self, text);
  case MUSTER_HEADING_SUBJECT:
    return g_ascii_strncasecmp (text, "orders", strlen ("orders")) == 0;
  case MUSTER_HEADING_WEEKS:
    return heading.has_colon || muster_orders_reader_sees_order (self, text);
  default:
    /* Without its colon, a heading could as well be the last words of a sentence. */
    return heading.has_colon || !muster_layout_may_be_wrapped (self->layout, index - 1) ||
           muster_line_ends_sentence (get_line (self, index - 1));
  }
}

static gboolean
ends_prose (MusterOrdersReader *self, int index)
{
  const MusterLine *line = get_line (self, index);

  return index >= self->layout->n_lines || muster_line_is_quotation (line) ||
         line->shape == MUSTER_SHAPE_SIGNATURE || line->shape == MUSTER_SHAPE_FOOTER ||
         is_heading (self, index);
}

/* "Thanks" and a name are passed over, but "Your servant" may be the character's own. */
static gboolean
is_farewell (MusterOrdersReader *self, int index)
{
  const MusterLine *line = get_line (self, index);

  return line->shape == MUSTER_SHAPE_CLOSING &&
         g_ascii_strncasecmp (line->text, "your", strlen ("your")) != 0;
}

static gboolean
is_private (MusterOrdersReader *self, const char *text)
{
  const MusterSheet *man = muster_sheet_lookup (self->game, self->reading->who);

  return muster_privacy_find (text) >= 0 || muster_orders_reader_sees_order (self, text) ||
         (man != NULL && man->player != NULL && muster_privacy_names (text, man->player));
}

/* Whether line @index seems to be the rest of the line above. */
static gboolean
is_tail (MusterOrdersReader *self, int index)
{
  const MusterLine *line = get_line (self, index);

  return line->shape == MUSTER_SHAPE_BODY && line->indent <= get_line (self, index - 1)->indent &&
         muster_layout_may_be_wrapped (self->layout, index - 1) && !is_heading (self, index) &&
         (muster_line_ends_sentence (line - 1) || !muster_line_starts_in_lower_case (line)
            ? muster_layout_is_wrapped (self->layout, index - 1) &&
                !muster_privacy_looks_like_label (line->text) &&
                !muster_privacy_looks_like_name (line->text)
            : TRUE);
}

/* Indented lines are taken as they are, whatever they look like. Returns whether there were any. */
static gboolean
take_indented (MusterOrdersReader *self, GString *text, MusterLineState state)
{
  const MusterLine *heading = get_line (self, self->index);
  int margin = (heading->shape == MUSTER_SHAPE_BODY ? heading->indent : 0) + MIN_INDENT;
  int start = self->index;

  for (;;) {
    int next = muster_layout_skip_blanks (self->layout, self->index + 1);
    const MusterLine *line = get_line (self, next);
    gboolean is_adjacent = next == self->index + 1;

    if (line->shape == MUSTER_SHAPE_OPENER || line->shape == MUSTER_SHAPE_EARLIER ||
        (self->index == start && text->len > 0 && !is_adjacent))
      break;

    if (line->indent >= margin) {
      while (self->index < next)
        take_line (self, text, FALSE, state);
    } else if (self->index > start && is_adjacent && is_tail (self, next) &&
               !is_private (self, line->text)) {
      take_line (self, text, TRUE, state);
    } else {
      break;
    }
  }

  return self->index > start;
}

static void
refuse_order_in_prose (MusterOrdersReader *self, const char *text)
{
  if (muster_orders_reader_sees_order (self, text))
    muster_orders_reader_refuse (
      self,
      _ (
        "this looks like an order, but stands among press or notes; it needs a heading of its own"));
}

/* Holds the lines up to the next heading, after those in @held. */
static void
hold_the_rest (MusterOrdersReader *self, GString *held)
{
  while (!ends_prose (self, self->index + 1) && !is_farewell (self, self->index + 1)) {
    const MusterLine *next = get_line (self, self->index + 1);

    if (next->shape == MUSTER_SHAPE_DIVIDER) {
      self->index++;
      g_string_append_c (held, '\n');
    } else {
      take_line (self, held, is_tail (self, self->index + 1), MUSTER_LINE_HELD);
      refuse_order_in_prose (self, next->text);
    }
  }

  add_text (self, &self->context.part->held, "\n\n", held);
}

void
muster_orders_reader_read_held (MusterOrdersReader *self, const char *opening)
{
  g_autoptr (GString) held = g_string_new (opening);

  if (*opening != '\0')
    muster_orders_reader_mark (self, MUSTER_LINE_HELD);
  if (take_indented (self, held, MUSTER_LINE_HELD))
    add_text (self, &self->context.part->held, "\n\n", held);
  else
    hold_the_rest (self, held);
}

/* Where the first sentence of @text that is not for print starts, or its length. */
static gsize
find_private_sentence (MusterOrdersReader *self, const char *text, gboolean is_first)
{
  static MusterPattern full_stop = {
    "(?<=[.!?…]|[.!?…][\"”’»])(?<!\\b\\pL\\.|\\bmme\\.|\\bst\\.) "
  };
  static MusterPattern looks_back = {
    "\\b(?:print|publish|quiet|secret|private|record)\\w*\\b.*\\b(?:that|above|it)\\b"
    "|\\b(?:that|above)\\b.*\\b(?:print|publish|quiet|secret|private|record|ooc|gm)"
  };
  const char *start = text;

  for (int n = 0; *start != '\0' && n < MAX_CHECKED_LINES; n++) {
    int stop = muster_pattern_find (&full_stop, start);
    gsize length = stop >= 0 ? (gsize) stop + 1 : strlen (start);
    g_autofree char *sentence = g_strndup (start, length);

    if (is_private (self, sentence))
      return !is_first || muster_pattern_matches (&looks_back, sentence) ? 0 : start - text;
    if (!is_first && muster_privacy_sounds_personal (sentence))
      return 0;
    start += length;
  }

  /* A telephone number with full stops in it is in no one sentence. */
  return *start == '\0' && muster_privacy_has_contact (text) ? 0 : start - text;
}

/* Whether line @index, which is not the first of the press, is no longer the character speaking. */
static gboolean
breaks_off (MusterOrdersReader *self, int index)
{
  const MusterLine *line = get_line (self, index);

  return line->shape != MUSTER_SHAPE_BODY ||
         muster_orders_reader_peek (self, index).kind != MUSTER_HEADING_NONE ||
         muster_privacy_looks_like_label (line->text) ||
         muster_privacy_looks_like_name (line->text);
}

/* A later paragraph is for print whole or not at all. */
static gboolean
is_private_paragraph (MusterOrdersReader *self, int index)
{
  g_autoptr (GString) paragraph = g_string_new (NULL);

  for (int i = index;
       i < index + MAX_CHECKED_LINES && get_line (self, i)->shape != MUSTER_SHAPE_BLANK &&
       !ends_prose (self, i) && !is_farewell (self, i);
       i++) {
    const char *text = get_line (self, i)->text;

    if (is_private (self, text) || muster_privacy_sounds_personal (text))
      return TRUE;
    g_string_append_printf (paragraph, "%s ", text);
  }

  return muster_privacy_lacks_costume (paragraph->str);
}

/* Adds to @press as much as is for print of @text, which is on the present line, and of the lines
 * that it was wrapped onto. Returns whether that was all; the rest goes to @held. */
static gboolean
admit_line (MusterOrdersReader *self, const char *text, GString *press, GString *held)
{
  static MusterPattern excuse = { "^\\W*(?:none|nothing|nil|no press|n/a)\\b" };
  g_autoptr (GString) whole = g_string_new (text);
  int first = self->index;
  gsize length;

  while (is_tail (self, self->index + 1))
    take_line (self, whole, TRUE, MUSTER_LINE_READ);

  length = press->len == 0 && muster_pattern_matches (&excuse, text)
             ? 0
             : find_private_sentence (self, whole->str, press->len == 0);
  g_string_append_len (press, whole->str, (gssize) length);
  g_string_append (held, whole->str + length);

  for (gsize end = 0, last = self->index; first <= (int) last; first++) {
    self->index = first;
    end += strlen (end == 0 ? text : get_line (self, first)->text) + 1;
    muster_orders_reader_mark (self, end - 1 > length ? MUSTER_LINE_HELD : MUSTER_LINE_READ);
  }

  if (length < whole->len)
    refuse_order_in_prose (self, whole->str + length);

  return length == whole->len;
}

/* Returns whether the press came to its natural end. */
static gboolean
admit_lines (MusterOrdersReader *self, GString *press, GString *held)
{
  for (int n = 0; n < MAX_CHECKED_LINES; n++) {
    int next = muster_layout_skip_blanks (self->layout, self->index + 1);
    gboolean is_adjacent = next == self->index + 1;
    const MusterLine *line = get_line (self, next);

    if (ends_prose (self, next) || is_farewell (self, next))
      return TRUE;
    if (line->shape == MUSTER_SHAPE_STRUCK || line->shape == MUSTER_SHAPE_COMMENT) {
      self->index = next;
      continue;
    }
    if (press->len == 0
          ? line->shape == MUSTER_SHAPE_DIVIDER || muster_orders_reader_peek (self, next).has_colon
          : breaks_off (self, next) || (!is_adjacent && is_private_paragraph (self, next)))
      return FALSE;

    if (press->len > 0)
      g_string_append (press, is_adjacent ? "\n" : "\n\n");
    self->index = next;
    if (!admit_line (self, line->text, press, held))
      return FALSE;
  }

  return FALSE;
}

/* "On second thoughts, don't print that." */
static void
hold_if_retracted (MusterOrdersReader *self, int heading, GString *press)
{
  static MusterPattern retraction = {
    "\\b(?:(?:not|n[’']?t) (?:print|publish|run|use)|scratch|scrap|ignore|cancel|forget|drop|leave out)"
    " (?:that|it|the (?:above|press)|any of)\\b|\\bsecond thoughts?\\b|^\\W*(?:hm+|no|wait|oops),"
  };
  MusterReading *part = self->context.part;

  if (press->len == 0 || !muster_pattern_matches (&retraction, part->held))
    return;

  part->held = muster_reading_join (part, g_strstrip (press->str), "\n\n", part->held);
  g_string_truncate (press, 0);
  for (int i = heading + 1; i <= self->index; i++)
    if (muster_orders_reader_get_result (self, i)->state == MUSTER_LINE_READ)
      muster_orders_reader_get_result (self, i)->state = MUSTER_LINE_HELD;
}

void
muster_orders_reader_read_press (MusterOrdersReader *self, const char *opening)
{
  static MusterPattern nothing = { "^\\W*(?:none|nothing|nil|no|n/a|-)\\W*$" };
  g_autoptr (GString) press = g_string_new (NULL);
  g_autoptr (GString) held = g_string_new (NULL);
  MusterReading *part = self->context.part;
  int heading = self->index;

  if ((*opening != '\0' && !muster_pattern_matches (&nothing, opening) &&
       !admit_line (self, opening, press, held)) ||
      (!take_indented (self, press, MUSTER_LINE_READ) && !admit_lines (self, press, held))) {
    hold_the_rest (self, held);
    hold_if_retracted (self, heading, press);
  }

  if (*opening != '\0' || press->len > 0 || part->held != NULL)
    part->given |= MUSTER_PLACE_PRESS;
  if (!muster_pattern_matches (&nothing, press->str))
    add_text (self, &part->press, "\n", press);
}

static void
check_note (MusterOrdersReader *self, const char *text)
{
  if (muster_orders_reader_limits_earlier (self, text) ||
      muster_orders_reader_has_afterthought (self, text))
    muster_orders_reader_refuse (self, _ ("this may limit the order above it, or take it back"));
  else
    refuse_order_in_prose (self, text);
}

static void
read_note (MusterOrdersReader *self, const char *opening, gboolean is_one_paragraph)
{
  g_autoptr (GString) note = g_string_new (opening);

  check_note (self, opening);
  if (!take_indented (self, note, MUSTER_LINE_READ)) {
    while (!ends_prose (self, self->index + 1) && !is_farewell (self, self->index + 1) &&
           !(is_one_paragraph && note->len > 1 &&
             get_line (self, self->index + 1)->shape == MUSTER_SHAPE_BLANK)) {
      const MusterLine *next = get_line (self, self->index + 1);

      if (next->shape == MUSTER_SHAPE_COMMENT || next->shape == MUSTER_SHAPE_DIVIDER) {
        self->index++;
        continue;
      }

      take_line (self, note, is_tail (self, self->index + 1), MUSTER_LINE_READ);
      check_note (self, next->text);
    }
  }

  add_text (self, &self->context.part->notes, "\n", note);
}

void
muster_orders_reader_read_notes (MusterOrdersReader *self, const char *opening)
{
  read_note (self, opening, FALSE);
}

void
muster_orders_reader_read_aside (MusterOrdersReader *self, const char *opening)
{
  read_note (self, opening, TRUE);
}
