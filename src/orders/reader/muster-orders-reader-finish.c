/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-order-handler.h"
#include "muster-orders-reader.h"

#define MAX_QUOTED_LINES 300

/* Two orders for one place */

static gboolean
shares_week (const MusterGivenOrder *a, const MusterGivenOrder *b)
{
  return a->context.part == b->context.part && a->context.scope == b->context.scope &&
         a->order.week == b->order.week;
}

static gboolean
are_rivals (MusterOrdersReader *self, const MusterGivenOrder *a, const MusterGivenOrder *b)
{
  return shares_week (a, b) &&
         !(a->order.week > 0 && a->block >= 0 && a->block == b->block && a->branch != b->branch) &&
         (a->order.week > 0
            ? a->chain != b->chain
            : muster_orders_are_rivals (self->reading->table, &a->order, &b->order) ||
                (a->is_correction != b->is_correction && a->order.kind == b->order.kind &&
                 muster_same (a->order.who, b->order.who)));
}

/* "Weapon: sabre" and "Split: 8/7" are one order, which both then give whole. */
static void
join_parts (const MusterOrderInfo *info, MusterOrder *a, MusterOrder *b)
{
  MusterOrder whole = *a;

  for (int i = 0; i < muster_order_info_count_arguments (info); i++) {
    const MusterField *field = muster_argument_get_field (&info->arguments[i]);

    if (muster_field_is_default (field, a))
      muster_field_copy (field, &whole, b);
    else if (!muster_field_is_default (field, b) && !muster_field_equal (field, a, b))
      return;
  }

  *a = *b = whole;
}

static void
join_all_parts (MusterOrdersReader *self)
{
  MusterGivenOrder *all = (MusterGivenOrder *) self->given->data;

  for (guint i = 0; i < self->given->len; i++) {
    const MusterOrderInfo *info = &self->reading->table->entries[all[i].order.kind];

    for (guint j = 0; j < i && info->comes_in_parts; j++)
      if (all[i].order.kind == all[j].order.kind && are_rivals (self, &all[i], &all[j]) &&
          !all[i].is_repeat && !all[j].is_repeat && muster_orders_reader_stands (self, &all[i]) &&
          muster_orders_reader_stands (self, &all[j]))
        join_parts (info, &all[i].order, &all[j].order);
  }

  /* The weapon that he names for all holds for a split against one man. */
  for (guint i = 0; i < self->given->len; i++)
    for (guint j = 0;
         j < self->given->len && self->reading->table->entries[all[i].order.kind].comes_in_parts;
         j++)
      if (all[i].order.kind == all[j].order.kind && shares_week (&all[i], &all[j]) &&
          all[i].order.word == NULL && all[j].order.who == NULL && all[j].order.proviso == NULL &&
          muster_orders_reader_stands (self, &all[j]))
        all[i].order.word = all[j].order.word;
}

/* What @given says for its place: for a week, that is its whole chain. */
static char *
dup_claim (MusterOrdersReader *self, const MusterGivenOrder *given)
{
  GString *claim = g_string_new (NULL);

  for (guint i = 0; i < self->given->len; i++) {
    const MusterGivenOrder *other = muster_orders_reader_get_given (self, i);

    if (other == given ||
        (given->order.week > 0 && shares_week (given, other) && other->chain == given->chain)) {
      g_autofree char *words = muster_grammar_print (self->grammar, &other->order);

      g_string_append_printf (claim, "%s\n", words);
    }
  }

  return g_string_free (claim, FALSE);
}

/* Fells the orders that clash, and sets @repeats for each that only says again what another has. */
static void
compare_rivals (MusterOrdersReader *self, gboolean *repeats)
{
  g_autoptr (GPtrArray) claims = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < self->given->len; i++)
    g_ptr_array_add (claims,
                     muster_orders_reader_stands (self, muster_orders_reader_get_given (self, i))
                       ? dup_claim (self, muster_orders_reader_get_given (self, i))
                       : NULL);

  for (guint i = 0; i < self->given->len; i++) {
    for (guint j = 0; j < self->given->len && claims->pdata[i] != NULL; j++) {
      const MusterGivenOrder *given = muster_orders_reader_get_given (self, i),
                             *other = muster_orders_reader_get_given (self, j);
      g_autofree char *reason = NULL;

      if (i == j || claims->pdata[j] == NULL || !are_rivals (self, given, other))
        continue;
      if (given->is_repeat != other->is_repeat) {
        repeats[i] |= given->is_repeat;
        continue;
      }
      if (g_str_equal (claims->pdata[i], claims->pdata[j])) {
        repeats[i] |= given->order.week > 0 ? other->chain < given->chain : j < i;
        continue;
      }

      reason =
        g_strdup_printf (_ ("this and an order on line %d cannot both hold"), other->line + 1);
      muster_orders_reader_fell (self, given->line, reason);
      self->reading->has_clash = TRUE;
    }
  }
}

/* What stands */

static void
add_to_line (MusterOrdersReader *self, const MusterGivenOrder *given)
{
  MusterReadLine *line = muster_orders_reader_get_result (self, given->line);
  g_autofree char *words = muster_grammar_print (self->grammar, &given->order);

  line->orders = muster_reading_join (self->reading, line->orders, "\n", words);
}

static void
add_orders (MusterOrdersReader *self)
{
  g_autofree gboolean *repeats = g_new0 (gboolean, self->given->len + 1);

  join_all_parts (self);
  compare_rivals (self, repeats);

  for (guint i = 0; i < self->given->len; i++) {
    const MusterGivenOrder *given = muster_orders_reader_get_given (self, i);
    const MusterReaderContext *context = &given->context;

    if (context->scope == MUSTER_SCOPE_MONTH &&
        (given->order.week > 0 ||
         self->reading->table->entries[given->order.kind].section == context->section))
      context->part->given |= muster_reading_get_place (self->reading, &given->order);
    if (!muster_orders_reader_stands (self, given))
      continue;

    if (!repeats[i] || !given->is_repeat)
      add_to_line (self, given);
    if (!repeats[i])
      muster_reading_add (context->part, context->scope, &given->order);
  }
}

/* Lasting orders of which nothing was read leave the earlier ones alone. */
static void
add_unread_lines (MusterOrdersReader *self)
{
  for (int i = 0; i < self->layout->n_lines; i++) {
    const MusterReadLine *line = muster_orders_reader_get_result (self, i);
    const MusterReaderContext *context = &self->contexts[i];

    if (line->state != MUSTER_LINE_UNREAD)
      continue;

    if (context->part->orders[context->scope] != NULL)
      muster_reading_add_unread (context->part, context->scope,
                                 muster_reader_context_get_places (context), line->text);
    else
      muster_reading_add_unread (context->part, MUSTER_SCOPE_MONTH, 0, line->text);
  }
}

static gboolean
has_lasting_orders (const MusterReading *part)
{
  return part->orders[MUSTER_SCOPE_STANDING] || part->orders[MUSTER_SCOPE_FALLBACK];
}

/* A month that is named below the orders, with none of its own, is theirs. Other empty ones go. */
static void
settle_months (MusterReading *reading)
{
  for (MusterReading *part = reading; part->next != NULL;) {
    MusterReading *next = part->next;

    if (has_lasting_orders (next) || muster_reading_touches_month (next)) {
      part = next;
      continue;
    }

    if (part == reading && part->month_line == 0 && next->month_line > 0) {
      part->month = next->month;
      part->month_line = next->month_line;
    }
    part->next = g_steal_pointer (&next->next);
    muster_reading_free (next);
  }

  for (MusterReading *part = reading; part != NULL; part = part->next) {
    part->who = reading->who;
    part->replaces_all |= (part->given & MUSTER_PLACE_ALL_WEEKS) == MUSTER_PLACE_ALL_WEEKS;
    if (has_lasting_orders (part) && !muster_reading_touches_month (part))
      g_clear_pointer (&part->orders[MUSTER_SCOPE_MONTH], g_ptr_array_unref);
  }
}

static gboolean
quotes_orders (MusterOrdersReader *self)
{
  for (int i = 0, n_tried = 0; i < self->layout->n_lines && n_tried < MAX_QUOTED_LINES; i++) {
    const MusterLine *line = &self->layout->lines[i];

    if (line->shape != MUSTER_SHAPE_QUOTED && line->shape != MUSTER_SHAPE_EARLIER)
      continue;

    n_tried++;
    if (strchr (line->text, '#') == NULL &&
        muster_orders_reader_sees_order (self, line->text + strspn (line->text, "> \t")))
      return TRUE;
  }

  return FALSE;
}

/* Warnings */

static void
warn_take (MusterOrdersReader *self, int line, char *warning)
{
  g_autofree char *owned = warning;

  if (owned != NULL)
    muster_reading_remark (self->reading, MUSTER_REMARK_WARNING, line, "%s", owned);
}

/* Favours and the like wait for their occasion, so only what is done outright comes too soon. */
static gboolean
is_done_sooner (const MusterOrderInfo *info, const MusterGivenOrder *given)
{
  return info->section == MUSTER_SECTION_BEFORE && info->handler != NULL &&
         info->handler->perform != NULL && given->context.weeks != 0 && !given->context.is_list &&
         !(given->context.weeks & MUSTER_PLACE_WEEK (1));
}

static void
warn_of_orders (MusterOrdersReader *self, const MusterSheet *man)
{
  guint sections_seen = 0;

  for (guint i = 0; i < self->given->len; i++) {
    const MusterGivenOrder *given = muster_orders_reader_get_given (self, i);
    const MusterOrderInfo *info = &self->reading->table->entries[given->order.kind];

    if (!muster_orders_reader_stands (self, given))
      continue;

    if (!(sections_seen & (1U << info->section)))
      warn_take (self, given->line + 1,
                 muster_order_section_dup_warning (info->section, self->game, man));
    sections_seen |= 1U << info->section;

    if (is_done_sooner (info, given)) {
      g_autofree char *words = muster_grammar_print (self->grammar, &given->order);

      warn_take (
        self, given->line + 1,
        g_strdup_printf (_ ("“%s” is done before the month begins, not in a week"), words));
    }

    warn_take (self, given->line + 1,
               muster_order_dup_warning (self->reading->table, self->game, man, &given->order,
                                         given->context.part->orders[given->context.scope]));
  }
}

static void
warn_of_month (MusterOrdersReader *self, const MusterReading *part)
{
  MusterMonth now = muster_game_get_month (self->game);
  g_autofree char *month = muster_month_dup_label (part->month);
  int line = self->reading->next != NULL ? part->month_line : 0;

  if (part->month > now)
    warn_take (self, line,
               g_strdup_printf (_ ("these orders are for %s, and will wait until then"), month));
  else if (part->month < now && part->month != MUSTER_MONTH_NONE)
    warn_take (self, line, g_strdup_printf (_ ("these orders are for %s, which is over"), month));
}

static void
warn (MusterOrdersReader *self)
{
  MusterReading *reading = self->reading;
  const MusterSheet *man = muster_sheet_lookup (self->game, reading->who);

  if (man == NULL && reading->who_line == 0)
    muster_reading_remark (
      reading, MUSTER_REMARK_PROBLEM, 0,
      _ ("the orders do not say whose they are; start them with a line such as "
         "“Character: AdT”"));

  for (const MusterReading *part = reading; part != NULL; part = part->next)
    warn_of_month (self, part);

  if (man == NULL)
    return;

  if (!muster_sheet_is_active (man)) {
    warn_take (self, 0, g_strdup_printf (_ ("%s is no longer in play"), man->name));
    return;
  }

  if (muster_reading_replaces_earlier (reading, self->game))
    warn_take (self, 0,
               g_strdup_printf (_ ("these replace the orders that %s sent earlier"), man->name));
  warn_of_orders (self, man);
}

void
muster_orders_reader_finish (MusterOrdersReader *self)
{
  add_orders (self);
  add_unread_lines (self);
  settle_months (self->reading);
  self->reading->quotes_orders = !muster_reading_has_orders (self->reading) && quotes_orders (self);
  warn (self);
}
