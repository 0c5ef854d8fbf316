/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-orders-reader.h"
#include "muster-pattern.h"

/* Whether words are a heading, where that depends on the lines around them. */

MusterOrderHeading
muster_orders_reader_peek (MusterOrdersReader *self, int index)
{
  const MusterLine *line = muster_layout_get (self->layout, index);
  g_autoptr (MusterTokens) tokens =
    muster_tokens_new (line->shape == MUSTER_SHAPE_BODY ? line->text : "");

  return muster_heading_read (self->headings, tokens, 0);
}

/* "2) Duels" is a heading, but "2) Front" may be what he does in the second week. */
static gboolean
is_caption (MusterOrdersReader *self, const MusterTokens *line, int start)
{
  g_autoptr (MusterMatcher) matcher = muster_matcher_new (self->grammar, line, MUSTER_SECTION_WEEK);
  int next = muster_layout_skip_blanks (self->layout, self->index + 1);

  return !muster_order_line_has_order_at (matcher, start) && next < self->layout->n_lines &&
         muster_orders_reader_peek (self, next).kind != MUSTER_HEADING_NUMBER &&
         (muster_orders_reader_peek (self, next).rest > 0 ||
          muster_orders_reader_sees_order (self, self->layout->lines[next].text)) &&
         muster_orders_reader_peek (self, next).kind <= MUSTER_HEADING_WEEKS;
}

/* "March wk 1", where March is the month in hand. */
static gboolean
is_dated_week (MusterOrdersReader *self, const MusterTokens *line)
{
  MusterMonth month;

  return muster_heading_read_weeks (line, 1).value != 0 &&
         line->tokens[0].kind == MUSTER_TOKEN_WORD &&
         muster_game_names_read_month (line->tokens[0].text, self->context.part->month, &month) &&
         month == self->context.part->month;
}

/* "If they will not let me go:", after he has volunteered, is how all weeks are meant. */
static gboolean
is_left_behind (MusterOrdersReader *self, const MusterTokens *line)
{
  static MusterPattern stays = {
    "^\\W*(?:if|should|in case) (?:for some reason )?(?:(?:I|he) (?:can[’']?t|cannot|may not) go|(?:I[’']?m|I am|he[’']?s|he is)"
    " not (?:allowed to go|accepted|taken)"
    "|not accepted|(?:they|the (?:army|colonel|frontier)) (?:won[’']?t|will not|don[’']?t|do not|not)"
    " (?:let (?:me|him) go|(?:have|take|want) (?:me|him)))"
    "(?: this month| for the front(?:ier)?)?\\W*$"
  };
  gboolean has_volunteered = FALSE;

  for (guint i = 0; i < self->given->len; i++) {
    const MusterOrder *order = &muster_orders_reader_get_given (self, i)->order;

    if (order->week > 0)
      return FALSE;
    has_volunteered |= order->kind == MUSTER_ORDER_VOLUNTEER;
  }

  return has_volunteered && muster_pattern_matches (&stays, line->line);
}

/* "Monthly", right under an order and over none, says how often that is meant. */
static gboolean
is_frequency (MusterOrdersReader *self, const MusterTokens *line)
{
  static MusterPattern frequency = { "^\\W*(?:" MUSTER_HOW_OFTEN ")[.)]*$" };
  int next = muster_layout_skip_blanks (self->layout, self->index + 1);

  return self->previous >= 0 && self->previous == self->index - 1 &&
         muster_pattern_matches (&frequency, line->line) &&
         !(muster_layout_get (self->layout, next)->shape == MUSTER_SHAPE_BODY &&
           muster_orders_reader_sees_order (self, self->layout->lines[next].text));
}

MusterOrderHeading
muster_orders_reader_find_heading (MusterOrdersReader *self, const MusterTokens *line, int start)
{
  MusterOrderHeading heading = muster_heading_read (
    self->headings, line,
    start + is_dated_week (self, line) + (start > 0 && muster_tokens_is (line, start, ": ,")));

  if (heading.kind == MUSTER_HEADING_NONE && is_left_behind (self, line))
    return (MusterOrderHeading){ MUSTER_HEADING_SECTION, MUSTER_SECTION_WEEK, line->n_tokens,
                                 .has_colon = TRUE, .is_condition = TRUE };

  if (heading.kind != MUSTER_HEADING_NONE && is_frequency (self, line))
    return (MusterOrderHeading){ MUSTER_HEADING_NONE, 0, start };

  /* "If I am challenged:" over a week is a condition on that week. */
  if (heading.is_condition && heading.value != MUSTER_SECTION_WEEK &&
      muster_tokens_skip_noise (line, heading.rest, line->n_tokens) == line->n_tokens &&
      muster_orders_reader_peek (self, self->index + 1).kind == MUSTER_HEADING_WEEKS)
    return (MusterOrderHeading){ MUSTER_HEADING_NONE, 0, start };

  return heading;
}

MusterOrderHeading
muster_orders_reader_find_inner_heading (MusterOrdersReader *self,
                                         const MusterTokens *line,
                                         const MusterOrderHeading *outer)
{
  MusterOrderHeading inner = muster_heading_read (self->headings, line, outer->rest);

  if (inner.is_misspelt || outer->kind == MUSTER_HEADING_WEEKS ||
      !(inner.has_colon ||
        (outer->kind == MUSTER_HEADING_NUMBER && inner.kind == MUSTER_HEADING_SECTION &&
         is_caption (self, line, outer->rest))))
    inner.kind = MUSTER_HEADING_NONE;

  return inner;
}
