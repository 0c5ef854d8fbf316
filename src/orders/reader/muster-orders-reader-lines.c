/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-orders-reader.h"
#include "muster-pattern.h"

#define MAX_WRAPPED_LINES 12
#define MAX_CAPTION_BYTES 48

static gboolean
add_orders (MusterOrdersReader *self, const MusterTaking *taking, int last_line, GError **error)
{
  static MusterPattern correction = { "^\\W*(?:p\\.?s\\W+)?(?:correction|sorry|oops)\\b" };
  MusterGivenOrder given = {
    .context = self->context,
    .line = self->index,
    .last_line = last_line,
    .needs = taking->needs,
    .chain = taking->chain >= 0 ? taking->chain : self->index,
    .block = self->n_blocks > 0 ? self->blocks[0].first : -1,
    .branch = self->branch,
    .is_correction =
      muster_pattern_matches (&correction, muster_orders_reader_get_line (self)->text),
    .is_repeat = taking->is_repeat,
  };

  if (self->given->len + taking->orders->len > MUSTER_MAX_ORDERS)
    return muster_fail (error, MUSTER_ERROR_LIMIT,
                        _ ("there are more orders than the limit of 200"));

  for (guint i = 0; i < taking->orders->len; i++) {
    given.order = g_array_index (taking->orders, MusterOrder, i);
    g_array_append_val (self->given, given);
  }

  return TRUE;
}

gboolean
muster_orders_reader_names_opponent (MusterOrdersReader *self, int index)
{
  const char *text = muster_layout_get (self->layout, index)->text;
  g_autoptr (MusterTokens) line =
    muster_tokens_new (strlen (text) <= MAX_CAPTION_BYTES ? text : "");
  g_autoptr (MusterMatcher) matcher =
    muster_matcher_new (self->grammar, line, MUSTER_SECTION_DUELS);
  int start = muster_tokens_skip_noise (line, 0, line->n_tokens);
  gboolean is_against = muster_tokens_is (line, start, "against vs v versus");
  g_autoptr (GArray) men = NULL;

  start = muster_tokens_skip_noise (line, start + is_against, line->n_tokens);
  if (start < line->n_tokens && (is_against || self->context.section == MUSTER_SECTION_DUELS) &&
      !muster_matcher_get_word (matcher, start)->is_writer &&
      !muster_matcher_get_word (matcher, start)->is_idle)
    men = muster_matcher_list_mentions (matcher, "man", start);

  return men != NULL &&
         muster_tokens_skip_noise (line, g_array_index (men, MusterNameMatch, men->len - 1).end,
                                   line->n_tokens) == line->n_tokens;
}

/* Whether the line after @index could be the rest of it. */
static gboolean
may_continue (MusterOrdersReader *self, int index)
{
  const MusterLine *next = muster_layout_get (self->layout, index + 1);
  MusterOrderHeading heading = muster_orders_reader_peek (self, index + 1);

  /* "vs HdC:" is about all the lines under it, and none above. */
  if (muster_orders_reader_names_opponent (self, index + 1) ||
      (muster_orders_reader_names_opponent (self, index) &&
       !g_str_has_suffix (self->layout->lines[index].text, ":")))
    return FALSE;
  if (self->context.section == MUSTER_SECTION_DUELS &&
      (g_str_has_suffix (next->text, ":") ||
       (g_str_has_suffix (self->layout->lines[index].text, ":") &&
        muster_layout_get (self->layout, index + 2)->shape == MUSTER_SHAPE_BODY)))
    return FALSE;

  return next->shape == MUSTER_SHAPE_BODY && !g_str_has_prefix (next->text, "•") &&
         strchr ("-*+", *next->text) == NULL &&
         (heading.kind == MUSTER_HEADING_NONE ||
          (!heading.has_colon && heading.kind != MUSTER_HEADING_NUMBER &&
           muster_line_starts_in_lower_case (next)));
}

static gboolean
stands_alone (MusterOrdersReader *self, int index)
{
  const char *text = self->layout->lines[index].text;
  g_autoptr (MusterTokens) line = muster_tokens_new (text);

  return muster_tokens_is (line, 0, MUSTER_ELSE_WORDS) ||
         muster_orders_reader_sees_order (self, text);
}

/* Free text would swallow any line, so it takes only one that a mailer plainly moved there. */
static gboolean
may_lengthen_text (MusterOrdersReader *self, int index)
{
  const MusterLine *next = &self->layout->lines[index + 1];

  return muster_layout_is_wrapped (self->layout, index) && !stands_alone (self, index + 1) &&
         (muster_line_starts_in_lower_case (next) || !muster_line_ends_sentence (next - 1));
}

static const MusterOrder *
get_last_order (const MusterTaking *taking)
{
  static const MusterOrder none;

  return taking->orders->len > 0
           ? &g_array_index (taking->orders, MusterOrder, taking->orders->len - 1)
           : &none;
}

static gsize
count_text (const MusterTaking *taking)
{
  gsize n_bytes = 0;

  for (guint i = 0; i < taking->orders->len; i++)
    if (g_array_index (taking->orders, MusterOrder, i).text != NULL)
      n_bytes += strlen (g_array_index (taking->orders, MusterOrder, i).text);

  return n_bytes;
}

static gboolean
opens_with (MusterOrdersReader *self, int index, const char *words)
{
  g_autoptr (MusterTokens) line = muster_tokens_new (muster_layout_get (self->layout, index)->text);

  return muster_tokens_is (line, muster_tokens_skip_noise (line, 0, line->n_tokens), words);
}

static gboolean
opens_order (MusterOrdersReader *self, int index)
{
  g_autoptr (MusterTokens) line = muster_tokens_new (self->layout->lines[index].text);
  int start = muster_orders_reader_peek (self, index).rest;

  return muster_grammar_opens (self->grammar, line, start) ||
         muster_tokens_is (line, start, "or " MUSTER_ELSE_WORDS);
}

/* Whether the line after @index may belong to the orders so far, which are read if @is_whole. */
static gboolean
may_join (MusterOrdersReader *self, int index, const MusterTaking *taking, gboolean is_whole)
{
  static MusterPattern condition = { "\\b(?:if|unless|provided|providing|assuming|should)\\b" };
  gboolean may_be_wrapped = muster_layout_may_be_wrapped (self->layout, index);

  if (!may_continue (self, index) || taking->is_repeat)
    return FALSE;
  if (opens_with (self, index + 1, MUSTER_ELSE_WORDS))
    return self->n_blocks == 0 &&
           (is_whole ? get_last_order (taking)->proviso != NULL : may_be_wrapped);
  if (is_whole && !may_be_wrapped && g_ascii_isdigit (*self->layout->lines[index + 1].text) &&
      self->context.section == MUSTER_SECTION_DUELS &&
      self->reading->table->entries[get_last_order (taking)->kind].comes_in_parts)
    return FALSE;
  if (is_whole && (stands_alone (self, index + 1) ||
                   (muster_line_ends_sentence (&self->layout->lines[index]) && !may_be_wrapped)))
    return FALSE;

  /* A condition on a line of its own, or at the end of one, may govern more lines than one. */
  return may_be_wrapped || (!opens_with (self, index + 1, MUSTER_CONDITION_WORDS " only but") &&
                            !muster_pattern_matches (&condition, self->layout->lines[index].text) &&
                            (is_whole || opens_order (self, self->index)));
}

/* Returns the last line that @taking has, or -1 if the present one is read with none of them. */
static int
join_lines (MusterOrdersReader *self,
            const MusterTokens *line,
            int start,
            MusterTaking *taking,
            gboolean is_read)
{
  g_autoptr (GString) joined = g_string_new (line->line);
  gboolean is_cut_short = taking->is_cut_short;
  int last = is_read ? self->index : -1;

  for (int i = self->index; i < self->index + MAX_WRAPPED_LINES && (last == i || is_cut_short) &&
                            may_join (self, i, taking, last == i);
       i++) {
    g_autoptr (MusterTokens) longer = muster_tokens_new (
      g_string_append (g_string_append_c (joined, ' '), self->layout->lines[i + 1].text)->str);
    g_autoptr (MusterMatcher) matcher =
      muster_matcher_new (self->grammar, longer, self->context.section);
    g_auto (MusterTaking) more = muster_taking_start ();

    if (muster_orders_reader_read_weeks (self, matcher, start, &more)) {
      if ((get_last_order (&more)->text != NULL ||
           (last == i && count_text (&more) > count_text (taking))) &&
          !may_lengthen_text (self, i))
        break;

      muster_taking_clear (taking);
      *taking = more;
      more = (MusterTaking){ NULL };
      last = i + 1;
    }
    is_cut_short = more.is_cut_short;
  }

  return last;
}

static gboolean
has_other_section (MusterOrdersReader *self, const MusterTaking *taking)
{
  for (guint i = 0; i < taking->orders->len; i++) {
    const MusterOrder *order = &g_array_index (taking->orders, MusterOrder, i);
    MusterOrderSection section =
      order->week > 0 ? MUSTER_SECTION_WEEK : self->reading->table->entries[order->kind].section;

    if (section != self->context.section && section != MUSTER_SECTION_CAPTIVITY)
      return TRUE;
  }

  return FALSE;
}

/* The first of the orders of the line just above, if they all stand and are the last given. */
static int
find_orders_above (MusterOrdersReader *self)
{
  int first = (int) self->given->len;

  while (first > 0 && muster_orders_reader_get_given (self, first - 1)->line == self->index - 1)
    first--;

  return first < (int) self->given->len && self->previous == self->index - 1 &&
             muster_orders_reader_stands (self, muster_orders_reader_get_given (self, first))
           ? first
           : -1;
}

/* "Use my level 3 favour on it" means nothing without the line above, so the two are read as one.
 * That may add to the orders above, but not turn them into others. */
static gboolean
take_sequel (MusterOrdersReader *self, const MusterTokens *line, int start)
{
  int first = find_orders_above (self);
  const MusterGivenOrder *above = first >= 0 ? muster_orders_reader_get_given (self, first) : NULL;
  g_autofree char *rest = muster_tokens_dup_source (
    line, muster_tokens_skip_noise (line, start, line->n_tokens), line->n_tokens);
  g_autofree char *text = NULL;
  g_autoptr (MusterTokens) both = NULL;
  g_autoptr (MusterMatcher) matcher = NULL;
  g_auto (MusterTaking) taking = muster_taking_start ();

  if (above == NULL || muster_orders_reader_names_opponent (self, self->index) ||
      above->is_repeat || above->needs >= 0 || above->branch != self->branch ||
      (above->order.week > 0 ? start > 0 || above->context.weeks != self->context.weeks
                             : self->context.weeks != 0 && !self->context.is_list))
    return FALSE;

  text = g_strconcat (self->layout->lines[self->index - 1].text, ". ", rest, NULL);
  both = muster_tokens_new (text);
  matcher = muster_matcher_new (self->grammar, both, self->context.section);
  if (!muster_orders_reader_read_weeks (self, matcher, self->previous_start, &taking) ||
      taking.orders->len < self->given->len - first ||
      first + taking.orders->len > MUSTER_MAX_ORDERS || get_last_order (&taking)->text != NULL)
    return FALSE;

  for (guint i = first; i < self->given->len; i++) {
    const MusterOrder *was = &muster_orders_reader_get_given (self, i)->order;
    const MusterOrder *is = &g_array_index (taking.orders, MusterOrder, i - first);

    if (was->kind != is->kind || was->week != is->week || !muster_same (was->proviso, is->proviso))
      return FALSE;
  }

  g_array_set_size (self->given, first);
  self->index--;
  add_orders (self, &taking, self->index + 1, NULL);
  self->index++;

  return TRUE;
}

/* "Do not accept his surrender", under a line that is all about one opponent. */
static void
name_opponent (MusterOrdersReader *self, MusterTaking *taking)
{
  int first = find_orders_above (self);
  MusterOrder *order = (MusterOrder *) taking->orders->data;
  const char *who = first >= 0 ? muster_orders_reader_get_given (self, first)->order.who : NULL;

  for (guint i = first; who != NULL && i < self->given->len; i++) {
    const MusterOrder *above = &muster_orders_reader_get_given (self, i)->order;

    if (!muster_same (above->who, who) || above->kind == MUSTER_ORDER_REFUSE_CHALLENGE ||
        self->reading->table->entries[above->kind].section != MUSTER_SECTION_DUELS)
      who = NULL;
  }

  if (taking->orders->len == 1 && order->who == NULL &&
      muster_same (self->reading->table->entries[order->kind].place, "quarter"))
    order->who = who;
}

gboolean
muster_orders_reader_take (MusterOrdersReader *self,
                           MusterMatcher *matcher,
                           int start,
                           GError **error)
{
  g_auto (MusterTaking) taking = muster_taking_start ();
  gboolean is_read = muster_orders_reader_read_weeks (self, matcher, start, &taking);
  int last = join_lines (self, matcher->line, start, &taking, is_read);
  g_autofree char *reason = NULL;

  if (last < 0 && take_sequel (self, matcher->line, start))
    return TRUE;
  if (last < 0)
    return taking.reason != NULL && muster_fail (error, MUSTER_ERROR_INVALID, "%s", taking.reason);

  if (self->spoilt_week >= 0 && !taking.has_labels && get_last_order (&taking)->week > 0) {
    reason = muster_orders_reader_dup_dependence (self->spoilt_week);
    return muster_fail (error, MUSTER_ERROR_INVALID, "%s", reason);
  }

  if (self->context.is_iffy && has_other_section (self, &taking))
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("this stands under an “if” that is only for orders of another kind"));

  if (muster_tokens_find (matcher->line, start, "he him his") >= 0)
    name_opponent (self, &taking);
  if (!add_orders (self, &taking, last, error))
    return FALSE;

  for (; self->index < last; self->index++)
    muster_orders_reader_mark (self, MUSTER_LINE_READ);
  if (taking.has_labels && self->context.weeks != 0)
    muster_orders_reader_leave_section (self);

  return TRUE;
}

gboolean
muster_orders_reader_sees_order (MusterOrdersReader *self, const char *text)
{
  g_autoptr (MusterTokens) line =
    muster_tokens_new (strlen (text) <= MUSTER_MAX_ORDER_BYTES ? text : "");
  g_autoptr (MusterMatcher) matcher = muster_matcher_new (self->grammar, line, MUSTER_N_SECTIONS);
  int start =
    muster_order_line_find_opening (matcher, muster_heading_read (self->headings, line, 0).rest);

  return start >= 0 && (++self->n_glances > MUSTER_MAX_LINES_READ ||
                        muster_order_line_has_order_at (matcher, start));
}

static void
fell_given (MusterOrdersReader *self, const MusterGivenOrder *given, const char *reason)
{
  for (int i = given->line; i <= given->last_line; i++) {
    muster_orders_reader_get_result (self, i)->state = MUSTER_LINE_UNREAD;
    self->contexts[i] = given->context;
  }

  muster_reading_remark (self->reading, MUSTER_REMARK_PROBLEM, given->line + 1, "%s", reason);
}

void
muster_orders_reader_fell (MusterOrdersReader *self, int index, const char *reason)
{
  for (guint i = 0; i < self->given->len; i++) {
    const MusterGivenOrder *given = muster_orders_reader_get_given (self, i);

    if (!muster_orders_reader_stands (self, given))
      continue;

    if (given->line <= index && index <= given->last_line) {
      fell_given (self, given, reason);
    } else if (given->needs >= 0 &&
               muster_orders_reader_get_result (self, given->needs)->state == MUSTER_LINE_UNREAD) {
      g_autofree char *dependence = muster_orders_reader_dup_dependence (given->needs);

      fell_given (self, given, dependence);
    }
  }
}
