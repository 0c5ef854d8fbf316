/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-orders-reader.h"

#define MAX_WRAPPED_LINES 12

static int
get_line_number (MusterOrdersReader *self)
{
  return self->letter->lines[self->index].number;
}

static GArray *
list_week (MusterOrdersReader *self, int week)
{
  GArray *orders = g_array_new (FALSE, FALSE, sizeof (MusterOrder));

  if (self->reading->orders[self->scope] == NULL || week < 1)
    return orders;

  MUSTER_FOR_EACH (MusterOrder, order, self->reading->orders[self->scope]) {
    if (order->week == week)
      g_array_append_vals (orders, order, 1);
  }

  return orders;
}

static GArray *
read_orders (MusterOrdersReader *self, const MusterTokens *line, int start, GError **error)
{
  int first_week = g_bit_nth_lsf (self->weeks, -1) + 1;
  int repeated_week = first_week - 1;
  g_autoptr (GArray) so_far = list_week (self, first_week);
  g_autoptr (GArray) repeated = NULL;
  MusterLineContext context = {
    .table = self->reading->table,
    .section = self->section,
    .in_week = self->weeks != 0,
    .previous = so_far->len > 0 ? &g_array_index (so_far, MusterOrder, so_far->len - 1) : NULL,
  };

  if (!context.in_week || so_far->len > 0 ||
      !muster_heading_read_ditto (line, start, &repeated_week))
    return muster_order_line_read (self->grammar, &context, line, start, error);

  repeated = list_week (self, repeated_week);
  if (repeated->len > 0)
    return g_steal_pointer (&repeated);

  muster_fail (error, MUSTER_ERROR_NOT_FOUND, _ ("there is no earlier week’s order to repeat"));

  return NULL;
}

static void
add_order (MusterOrdersReader *self, MusterOrder order, int week)
{
  MusterGivenOrder given = { get_line_number (self), order };

  given.order.week = week;
  g_array_append_val (self->given, given);

  if (muster_reading_add (self->reading, self->scope, &given.order)) {
    g_autofree char *text = muster_grammar_print (self->grammar, &order);

    muster_reading_remark (self->reading, MUSTER_REMARK_WARNING, given.line,
                           _ ("“%s” replaces an earlier order of its kind"), text);
  }
}

static gboolean
add_orders (MusterOrdersReader *self, GArray *orders, GError **error)
{
  if (self->given->len + orders->len > MUSTER_MAX_ORDERS)
    return muster_fail (error, MUSTER_ERROR_LIMIT,
                        _ ("there are more orders than the limit of 200"));

  for (guint i = 0; i < orders->len; i++) {
    MusterOrder order = g_array_index (orders, MusterOrder, i);
    MusterOrderSection section = self->reading->table->entries[order.kind].section;

    if (section != MUSTER_SECTION_WEEK && section != MUSTER_SECTION_CONDITION) {
      add_order (self, order, 0);
      continue;
    }

    for (int week = 1; week <= MUSTER_N_WEEKS; week++)
      if (self->weeks & (1U << (week - 1)))
        add_order (self, order, week);
  }

  return TRUE;
}

/* Whether the line after @index could be the rest of it. */
static gboolean
may_continue (MusterOrdersReader *self, int index)
{
  const MusterLine *next = &self->letter->lines[index + 1];
  g_autoptr (MusterTokens) tokens = NULL;
  MusterOrderHeading heading;

  if (index + 1 == self->letter->n_lines || next->role != MUSTER_LINE_BODY)
    return FALSE;

  tokens = muster_tokens_new (next->text);
  heading = muster_heading_read (self->headings, tokens, NULL);

  return !muster_tokens_is (tokens, 0, "- * • +") &&
         (heading.kind == MUSTER_HEADING_NONE ||
          (!heading.has_colon && heading.kind != MUSTER_HEADING_NUMBER &&
           g_unichar_islower (g_utf8_get_char (next->text))));
}

static gboolean
stands_alone (MusterOrdersReader *self, int index)
{
  g_autoptr (MusterTokens) line = muster_tokens_new (self->letter->lines[index].text);
  g_autoptr (GArray) orders = read_orders (self, line, 0, NULL);

  return orders != NULL || muster_tokens_is (line, 0, MUSTER_ELSE_WORDS);
}

static gboolean
ends_in_text (GArray *orders)
{
  return orders->len > 0 && g_array_index (orders, MusterOrder, orders->len - 1).text != NULL;
}

gboolean
muster_orders_reader_take (MusterOrdersReader *self,
                           const MusterTokens *line,
                           int start,
                           GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (GArray) orders = read_orders (self, line, start, &fault);
  g_autoptr (GString) joined = g_string_new (line->line);
  int last = self->index;

  for (int i = self->index; i < self->index + MAX_WRAPPED_LINES && may_continue (self, i); i++) {
    g_autoptr (MusterTokens) longer = NULL;
    GArray *more;

    /* Free text would swallow any line, so it takes only those that a mailer seems to have made. */
    if (orders != NULL && last == i &&
        ((ends_in_text (orders) && !muster_letter_looks_wrapped (self->letter, i)) ||
         stands_alone (self, i + 1)))
      break;

    g_string_append_printf (joined, " %s", self->letter->lines[i + 1].text);
    longer = muster_tokens_new (joined->str);
    more = read_orders (self, longer, start, NULL);
    if (more != NULL) {
      g_clear_pointer (&orders, g_array_unref);
      orders = more;
      last = i + 1;
    } else if (i > last && !muster_letter_looks_wrapped (self->letter, i)) {
      break;
    }
  }

  if (orders == NULL) {
    g_propagate_error (error, g_steal_pointer (&fault));
    return FALSE;
  }

  if (!add_orders (self, orders, error))
    return FALSE;
  self->index = last;

  return TRUE;
}

static void
warn_take (MusterOrdersReader *self, int line, char *warning)
{
  g_autofree char *owned = warning;

  if (owned != NULL)
    muster_reading_remark (self->reading, MUSTER_REMARK_WARNING, line, "%s", owned);
}

static void
review_orders (MusterOrdersReader *self, const MusterSheet *man)
{
  guint sections_seen = 0;

  for (guint i = 0; i < self->given->len; i++) {
    const MusterGivenOrder *given = &g_array_index (self->given, MusterGivenOrder, i);
    const MusterOrderInfo *info = &self->reading->table->entries[given->order.kind];

    if (!(sections_seen & (1U << info->section)))
      warn_take (self, given->line,
                 muster_order_section_dup_warning (info->section, self->game, man));
    sections_seen |= 1U << info->section;

    if (info->warn != NULL)
      warn_take (self, given->line, info->warn (self->game, man, &given->order));
  }
}

void
muster_orders_reader_review (MusterOrdersReader *self)
{
  MusterReading *reading = self->reading;
  const MusterSheet *man = muster_sheet_lookup (self->game, reading->who);
  MusterMonth now = muster_game_get_month (self->game);
  g_autofree char *month = muster_month_dup_label (reading->month);

  if (man == NULL && reading->who_line == 0)
    muster_reading_remark (
      reading, MUSTER_REMARK_PROBLEM, 0,
      _ ("the orders do not say whose they are; start them with a line such as "
         "“Character: AdT”"));

  if (reading->month > now)
    warn_take (self, 0,
               g_strdup_printf (_ ("these orders are for %s, and will wait until then"), month));
  else if (reading->month < now && reading->month != MUSTER_MONTH_NONE)
    warn_take (self, 0, g_strdup_printf (_ ("these orders are for %s, which is over"), month));

  if (man == NULL)
    return;

  if (!muster_sheet_is_active (man)) {
    warn_take (self, 0, g_strdup_printf (_ ("%s is no longer in play"), man->name));
    return;
  }

  for (MusterOrderScope scope = 0; scope < MUSTER_N_SCOPES; scope++) {
    const MusterDispatch *earlier =
      muster_dispatch_lookup_sent (self->game, man, scope, reading->month);

    if (reading->orders[scope] != NULL && earlier != NULL &&
        !muster_same (earlier->text, reading->text)) {
      warn_take (self, 0,
                 g_strdup_printf (_ ("these replace the orders that %s sent earlier"), man->name));
      break;
    }
  }

  review_orders (self, man);
}
