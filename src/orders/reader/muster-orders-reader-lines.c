/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-orders-reader.h"
#include "muster-pattern.h"
#include "muster-remembered.h"

#define MAX_WRAPPED_LINES 12
#define MAX_ORDER_BYTES 1000

static MusterOrderSection
get_section (MusterOrdersReader *self, const MusterOrder *order)
{
  return self->reading->table->entries[order->kind].section;
}

static gboolean
is_in_week (MusterOrdersReader *self, const MusterGivenOrder *given, int week)
{
  return week > 0 && given->order.week == week && given->context.part == self->context.part &&
         given->context.scope == self->context.scope;
}

static const MusterGivenOrder *
lookup_last_of_week (MusterOrdersReader *self, int week)
{
  for (guint i = self->given->len; i > 0; i--)
    if (is_in_week (self, muster_orders_reader_get_given (self, i - 1), week) &&
        get_section (self, &muster_orders_reader_get_given (self, i - 1)->order) !=
          MUSTER_SECTION_EXTRA)
      return muster_orders_reader_stands (self, muster_orders_reader_get_given (self, i - 1))
               ? muster_orders_reader_get_given (self, i - 1)
               : NULL;

  return NULL;
}

/* One line's orders, and where they come from. */
typedef struct {
  GArray *orders;
  int needs;
  int chain; /* -1 for a new one */
} Taking;

static void
taking_clear (Taking *self)
{
  g_clear_pointer (&self->orders, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Taking, taking_clear)

static Taking
repeat_week (MusterOrdersReader *self, int week, GError **error)
{
  const MusterGivenOrder *last = lookup_last_of_week (self, week);
  Taking taking = { NULL, -1, -1 };

  if (last == NULL) {
    muster_fail (error, MUSTER_ERROR_NOT_FOUND, _ ("there is no earlier week’s order to repeat"));
    return taking;
  }

  taking.orders = g_array_new (FALSE, FALSE, sizeof (MusterOrder));
  taking.needs = last->line;
  for (guint i = 0; i < self->given->len; i++)
    if (is_in_week (self, muster_orders_reader_get_given (self, i), week) &&
        muster_orders_reader_get_given (self, i)->chain == last->chain)
      g_array_append_val (taking.orders, muster_orders_reader_get_given (self, i)->order);

  return taking;
}

/* A colonel may call his regiment by its name. */
static char *
dup_with_own_regiment (MusterOrdersReader *self, const MusterTokens *line, int start)
{
  const MusterSheet *man = muster_sheet_lookup (self->game, self->reading->who);
  int verb = muster_tokens_skip_noise (line, start, line->n_tokens);

  if (man == NULL || man->regiment == NULL || !muster_tokens_is (line, verb, "volunteer"))
    return NULL;

  for (int end = MIN (line->n_tokens, verb + MUSTER_MAX_NAME_TOKENS); end > verb + 1; end--) {
    g_autofree char *name = muster_tokens_dup_source (line, verb + 1, end);

    if (muster_same (muster_game_names_lookup (self->game_names, MUSTER_NOUN_REGIMENT, name, NULL),
                     man->regiment))
      return g_strconcat ("volunteer the regiment", line->tokens[end - 1].end, NULL);
  }

  return NULL;
}

/* Whether the line goes on with the week's last action, by a second choice or by an extra. */
static gboolean
continues_week (MusterOrdersReader *self, const MusterTokens *line, int first)
{
  int position = first + muster_tokens_is (line, first, "and");
  MusterOrder extra;

  return muster_tokens_is (line, first, "or " MUSTER_ELSE_WORDS) ||
         (muster_grammar_opens_extra (self->grammar, line, position) &&
          muster_grammar_read (self->grammar, line, &position, line->n_tokens, MUSTER_SECTION_EXTRA,
                               NULL, &extra, NULL));
}

static Taking
read_orders (MusterOrdersReader *self, const MusterTokens *line, int start, GError **error)
{
  static MusterPattern footnote = { "^(?:\\* )?[^*]*[^*\\s] ?\\*+$" };
  int first_week = g_bit_nth_lsf (self->context.weeks, -1) + 1;
  int repeated_week = first_week - 1;
  int first = muster_tokens_skip_noise (line, start, line->n_tokens);
  const MusterGivenOrder *last =
    continues_week (self, line, first) ? lookup_last_of_week (self, first_week) : NULL;
  MusterLineContext context = { self->reading->table, self->context.section, first_week > 0,
                                last != NULL ? &last->order : NULL };
  Taking taking = { NULL, last != NULL ? last->line : -1, last != NULL ? last->chain : -1 };
  g_autofree char *plain = NULL;

  if (muster_pattern_matches (&footnote, line->line)) {
    muster_fail (error, MUSTER_ERROR_INVALID, _ ("this has a footnote, which may be a condition"));
    return taking;
  }

  if (context.in_week && muster_heading_read_ditto (line, start, &repeated_week))
    return repeat_week (self, repeated_week, error);

  taking.orders = muster_order_line_read (self->grammar, &context, line, start, error);
  plain = taking.orders == NULL ? dup_with_own_regiment (self, line, start) : NULL;
  if (taking.orders == NULL && plain == NULL) {
    g_autofree char *typed = muster_tokens_dup_source (line, start, line->n_tokens);

    plain = muster_remembered_expand (
      self->game, muster_game_lookup_character (self->game, self->reading->who), typed);
  }
  if (plain != NULL) {
    g_autoptr (MusterTokens) tokens = muster_tokens_new (plain);

    taking.orders = muster_order_line_read (self->grammar, &context, tokens, 0, NULL);
    if (taking.orders != NULL)
      g_clear_error (error);
  }

  return taking;
}

static gboolean
add_orders (MusterOrdersReader *self, const Taking *taking, int last_line, GError **error)
{
  MusterGivenOrder given = {
    .context = self->context,
    .line = self->index,
    .last_line = last_line,
    .needs = taking->needs,
    .chain = taking->chain >= 0 ? taking->chain : self->index,
  };

  if (self->given->len + taking->orders->len > MUSTER_MAX_ORDERS)
    return muster_fail (error, MUSTER_ERROR_LIMIT,
                        _ ("there are more orders than the limit of 200"));

  for (guint i = 0; i < taking->orders->len; i++) {
    gboolean is_weekly;

    given.order = g_array_index (taking->orders, MusterOrder, i);
    is_weekly = muster_order_section_is_weekly (get_section (self, &given.order));

    for (given.order.week = 0; given.order.week <= MUSTER_N_WEEKS; given.order.week++)
      if (given.order.week == 0
            ? !is_weekly
            : is_weekly && (self->context.weeks & MUSTER_PLACE_WEEK (given.order.week)))
        g_array_append_val (self->given, given);
  }

  return TRUE;
}

/* Whether the line after @index could be the rest of it. */
static gboolean
may_continue (MusterOrdersReader *self, int index)
{
  const MusterLine *next = muster_layout_get (self->layout, index + 1);
  MusterOrderHeading heading = muster_orders_reader_peek (self, index + 1);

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

static const char *
get_last_text (const GArray *orders)
{
  return orders != NULL && orders->len > 0
           ? g_array_index (orders, MusterOrder, orders->len - 1).text
           : NULL;
}

/* A condition that ends its line may govern more lines than one. */
static gboolean
may_be_joined (MusterOrdersReader *self, const MusterTokens *line, int start)
{
  int first = muster_tokens_skip_noise (line, start, line->n_tokens);

  if (muster_tokens_find (line, first, MUSTER_CONDITION_WORDS) >= 0)
    return muster_layout_may_be_wrapped (self->layout, self->index);
  if (muster_tokens_is (line, first, "or " MUSTER_ELSE_WORDS))
    return muster_tokens_skip_noise (line, first + 1, line->n_tokens) < line->n_tokens;

  return muster_grammar_opens (self->grammar, line, first);
}

gboolean
muster_orders_reader_take (MusterOrdersReader *self,
                           const MusterTokens *line,
                           int start,
                           GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_auto (Taking) taking = read_orders (self, line, start, &fault);
  g_autoptr (GString) joined = g_string_new (line->line);
  int end = may_be_joined (self, line, start) ? self->index + MAX_WRAPPED_LINES : self->index;
  int last = self->index;

  for (int i = self->index; i < end && may_continue (self, i); i++) {
    g_autoptr (MusterTokens) longer = NULL;
    g_auto (Taking) more = { NULL };

    if (taking.orders != NULL && last == i && stands_alone (self, i + 1))
      break;

    g_string_append_printf (joined, " %s", self->layout->lines[i + 1].text);
    longer = muster_tokens_new (joined->str);
    more = read_orders (self, longer, start, NULL);
    if (get_last_text (more.orders) != NULL && !may_lengthen_text (self, i))
      break;

    if (more.orders != NULL) {
      taking_clear (&taking);
      taking = more;
      more.orders = NULL;
      last = i + 1;
    } else if (i > last && !muster_layout_may_be_wrapped (self->layout, i)) {
      break;
    }
  }

  if (taking.orders == NULL) {
    g_propagate_error (error, g_steal_pointer (&fault));
    return FALSE;
  }

  if (self->spoilt_week >= 0 && taking.orders->len > 0 &&
      muster_order_section_is_weekly (
        get_section (self, &g_array_index (taking.orders, MusterOrder, taking.orders->len - 1)))) {
    g_autofree char *reason = muster_orders_reader_dup_dependence (self->spoilt_week);

    return muster_fail (error, MUSTER_ERROR_INVALID, "%s", reason);
  }

  if (!add_orders (self, &taking, last, error))
    return FALSE;

  for (; self->index < last; self->index++)
    muster_orders_reader_mark (self, MUSTER_LINE_READ);

  return TRUE;
}

gboolean
muster_orders_reader_sees_order (MusterOrdersReader *self, const char *text)
{
  g_autoptr (MusterTokens) line = muster_tokens_new (strlen (text) <= MAX_ORDER_BYTES ? text : "");
  int start = muster_heading_read (self->headings, line, 0).rest;
  int limit = muster_tokens_find (line, start, MUSTER_CONDITION_WORDS);
  MusterOrder order;

  start = muster_tokens_skip_noise (line, start, line->n_tokens);
  while (muster_tokens_is (line, start, "and but then also or " MUSTER_ELSE_WORDS))
    start = muster_tokens_skip_noise (line, start + 1, line->n_tokens);
  if (limit == start) {
    start =
      MAX (muster_tokens_find (line, start, "then"), muster_tokens_find (line, start, ",")) + 1;
    limit = start > 0 ? line->n_tokens : 0;
  }
  if (limit < 0)
    limit = line->n_tokens;

  if (start >= limit || !muster_grammar_opens (self->grammar, line, start))
    return FALSE;

  return ++self->n_glances > MUSTER_MAX_LINES_READ ||
         muster_grammar_read (self->grammar, line, &start, limit, MUSTER_N_SECTIONS, NULL, &order,
                              NULL);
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
