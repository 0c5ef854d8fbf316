/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-order-handler.h"
#include "muster-orders-reader.h"

/* "Ditto" and "same as last month". */

static gboolean
is_in_week (MusterOrdersReader *self, const MusterGivenOrder *given, int week)
{
  return week > 0 && given->order.week == week && given->context.part == self->context.part &&
         given->context.scope == self->context.scope;
}

const MusterGivenOrder *
muster_orders_reader_lookup_action (MusterOrdersReader *self, int week)
{
  for (guint i = self->given->len; i > 0; i--) {
    const MusterGivenOrder *given = muster_orders_reader_get_given (self, i - 1);

    if (is_in_week (self, given, week) &&
        self->reading->table->entries[given->order.kind].section != MUSTER_SECTION_EXTRA)
      return muster_orders_reader_stands (self, given) && given->branch == self->branch ? given
                                                                                        : NULL;
  }

  return NULL;
}

static void
repeat_week (MusterOrdersReader *self, int week, MusterPlaces weeks, MusterTaking *taking)
{
  const MusterGivenOrder *last = muster_orders_reader_lookup_action (self, week);
  g_autoptr (GArray) orders = g_array_new (FALSE, FALSE, sizeof (MusterOrder));

  for (guint i = 0; i < taking->orders->len; i++)
    if (week > 0 && g_array_index (taking->orders, MusterOrder, i).week == week)
      g_array_append_val (orders, g_array_index (taking->orders, MusterOrder, i));

  if (orders->len == 0 && last != NULL) {
    taking->needs = last->line;
    for (guint i = 0; i < self->given->len; i++)
      if (is_in_week (self, muster_orders_reader_get_given (self, i), week) &&
          muster_orders_reader_get_given (self, i)->chain == last->chain)
        g_array_append_val (orders, muster_orders_reader_get_given (self, i)->order);
  }

  if (orders->len == 0)
    taking->reason = g_strdup (_ ("there is no earlier week’s order to repeat"));
  muster_taking_add (taking, self->reading->table, orders, weeks);
}

/* Last month's orders: those that this same text gives for it, or else those on file. */
static GPtrArray *
list_last_month (MusterOrdersReader *self)
{
  MusterMonth month = self->context.part->month - 1;
  const MusterSheet *man = muster_sheet_lookup (self->game, self->reading->who);
  GPtrArray *orders = g_ptr_array_new ();

  for (guint i = 0; i < self->given->len; i++) {
    const MusterGivenOrder *given = muster_orders_reader_get_given (self, i);

    if (given->context.part->month == month && given->context.scope == MUSTER_SCOPE_MONTH &&
        muster_orders_reader_stands (self, given))
      g_ptr_array_add (orders, (gpointer) &given->order);
  }

  if (orders->len == 0 && man != NULL && self->context.part->month != MUSTER_MONTH_NONE)
    g_ptr_array_extend_and_steal (orders, muster_orders_list_for_month (self->game, man, month));

  return orders;
}

/* A loan or a challenge is not made twice, unless he names its section. */
static gboolean
is_habit (const MusterOrderInfo *info, const MusterOrder *order)
{
  return order->week > 0 || info->section == MUSTER_SECTION_FRONT ||
         info->section == MUSTER_SECTION_CAPTIVITY ||
         (info->handler->perform == NULL && order->who == NULL &&
          (info->section == MUSTER_SECTION_DUELS || info->handler->phase == MUSTER_PHASE_NONE));
}

static void
repeat_month (MusterOrdersReader *self, MusterPlaces weeks, MusterTaking *taking)
{
  g_autoptr (GPtrArray) orders = list_last_month (self);
  MusterPlaces places = weeks != 0 ? weeks : muster_reader_context_get_places (&self->context);

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    g_autofree char *words = NULL;

    if (order->id != NULL && muster_order_is_lasting (order) && order->week == 0)
      continue;

    if (places != 0 ? (places & muster_reading_get_place (self->reading, order)) != 0
                    : is_habit (muster_order_kind_get_info (order->kind), order)) {
      g_array_append_vals (taking->orders, order, 1);
    } else if (places == 0) {
      words = muster_grammar_print (self->grammar, order);
      muster_reading_remark (self->reading, MUSTER_REMARK_WARNING, self->index + 1,
                             _ ("“%s” was for last month only, and is not repeated"), words);
    }
  }

  taking->is_repeat = places == 0;
  if (taking->orders->len == 0)
    taking->reason = g_strdup (_ ("there are no orders of last month to repeat"));
}

static void
repeat_duelling (MusterOrdersReader *self, MusterTaking *taking)
{
  g_autoptr (GPtrArray) orders = list_last_month (self);

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    const MusterOrderInfo *info = muster_order_kind_get_info (order->kind);

    if (info->section == MUSTER_SECTION_DUELS && is_habit (info, order))
      g_array_append_vals (taking->orders, order, 1);
  }

  taking->is_repeat = TRUE;
}

gboolean
muster_orders_reader_repeat (MusterOrdersReader *self,
                             MusterMatcher *matcher,
                             int start,
                             MusterPlaces weeks,
                             MusterTaking *taking)
{
  int week = g_bit_nth_lsf (weeks, -1);
  gboolean may_look_back = self->branch == 0 && self->reading->table == &muster_order_table;

  if (may_look_back && muster_order_line_is_saying (matcher, MUSTER_SAYING_LAST_DUELS, start))
    repeat_duelling (self, taking);
  else if (may_look_back && muster_order_line_is_saying (matcher, MUSTER_SAYING_LAST_MONTH, start))
    repeat_month (self, weeks, taking);
  else if (weeks != 0 && (muster_heading_read_ditto (matcher->line, start, &week) ||
                          muster_order_line_is_saying (matcher, MUSTER_SAYING_DITTO, start)))
    repeat_week (self, week, weeks, taking);
  else
    return FALSE;

  return TRUE;
}

/* The one action of @week with its extras, or NULL. */
static char *
dup_action (MusterOrdersReader *self, int week, MusterTaking *taking)
{
  g_auto (MusterTaking) earlier = muster_taking_start ();
  g_autoptr (GString) text = g_string_new (NULL);

  repeat_week (self, week, MUSTER_PLACE_WEEK (1), &earlier);
  for (guint i = 0; i < earlier.orders->len; i++) {
    const MusterOrder *order = &g_array_index (earlier.orders, MusterOrder, i);
    g_autofree char *words = muster_grammar_print (self->grammar, order);

    if (order->text != NULL || self->reading->table->entries[order->kind].section !=
                                 (i == 0 ? MUSTER_SECTION_WEEK : MUSTER_SECTION_EXTRA))
      return NULL;
    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", words);
  }

  taking->needs = earlier.needs;

  return text->len > 0 ? g_strdup (text->str) : NULL;
}

static gboolean
may_mean_other (MusterMatcher *matcher, int start, const MusterOrder *tried)
{
  for (int i = start; i < matcher->line->n_tokens; i++) {
    g_autoptr (GArray) ladies = muster_matcher_list_mentions (matcher, "lady", i);

    if (muster_heading_read_weeks (matcher->line, i).value != 0 ||
        muster_tokens_is (matcher->line, i,
                          tried->unit != NULL ? "she her" : "they them regiment") ||
        (ladies != NULL &&
         !muster_same (g_array_index (ladies, MusterNameMatch, 0).value, tried->word)))
      return TRUE;
  }

  return FALSE;
}

/* "If she said no, try again", after a week in which he asked a lady or a regiment. */
static char *
spell_second_try (MusterOrdersReader *self,
                  MusterMatcher *matcher,
                  int start,
                  int week,
                  MusterTaking *taking)
{
  const MusterTokens *line = matcher->line;
  const MusterGivenOrder *last = muster_orders_reader_lookup_action (self, week);

  if (last == NULL ||
      !muster_words_contain ("court join", self->reading->table->entries[last->order.kind].id) ||
      may_mean_other (matcher, start, &last->order))
    return NULL;

  for (int i = start; i < line->n_tokens; i++) {
    int end = muster_matcher_skip_saying (matcher, MUSTER_SAYING_SECOND_TRY, i);
    g_autofree char *action =
      end > 0 && muster_matcher_is_break (matcher, end) ? dup_action (self, week, taking) : NULL;
    g_autofree char *before = action != NULL ? muster_tokens_dup_source (line, start, i) : NULL;

    if (action != NULL)
      return g_strconcat (before, " ", action, line->tokens[end - 1].end, NULL);
  }

  return NULL;
}

char *
muster_orders_reader_spell_ditto (MusterOrdersReader *self,
                                  MusterMatcher *matcher,
                                  int start,
                                  MusterTaking *taking)
{
  const MusterTokens *line = matcher->line;
  int week = g_bit_nth_lsf (self->context.weeks, -1);
  int end = week < 0 ? -1 : muster_matcher_skip_saying (matcher, MUSTER_SAYING_DITTO, start);
  g_autofree char *action = NULL;

  if (end < 0 || !muster_tokens_is (line, start, "ditto same repeat"))
    return spell_second_try (self, matcher, start, week, taking);

  end += muster_tokens_is (line, end, "again");
  if (muster_heading_read_weeks (line, end).value != 0 && end + 1 < line->n_tokens &&
      line->tokens[end + 1].kind == MUSTER_TOKEN_NUMBER) {
    week = line->tokens[end + 1].number;
    end += 2;
  }

  /* Any other addition might be meant in place of something. */
  if (muster_tokens_is (line, end + muster_tokens_is (line, end, ","),
                        MUSTER_CONDITION_WORDS " " MUSTER_ELSE_WORDS))
    action = dup_action (self, week, taking);

  return action != NULL ? g_strconcat (action, line->tokens[end - 1].end, NULL) : NULL;
}
