/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-order-line.h"

#include <glib/gi18n-lib.h>

#define MAX_CLAUSES 12

typedef struct {
  MusterGrammar *grammar;
  const MusterLineContext *context;
  const MusterTokens *line;
  int position;
  GArray *orders;
  gboolean has_previous;
  MusterOrder previous; /* the week's last action */
  gboolean has_extra;
  MusterOrder extra;       /* what a further name or sum stands for */
  gboolean is_conditional; /* since an "if" or an "else" on this line */
} Parser;

/* Takes the next word if it is one of @words. */
static gboolean
take (Parser *self, const char *words)
{
  self->position = muster_tokens_skip_noise (self->line, self->position, self->line->n_tokens);
  if (!muster_tokens_is (self->line, self->position, words))
    return FALSE;

  self->position++;

  return TRUE;
}

/* Passes over what joins two orders. Returns whether anything follows. */
static gboolean
skip_conjunctions (Parser *self)
{
  while (take (self, "and but then also"))
    continue;

  return self->position < self->line->n_tokens;
}

/* Free text after "then" stops at the "else", unless it is quoted. */
static int
find_else (Parser *self)
{
  for (int i = self->position; i < self->line->n_tokens && !muster_tokens_is (self->line, i, "“");
       i++)
    if (muster_tokens_is (self->line, i, MUSTER_ELSE_WORDS))
      return i;

  return self->line->n_tokens;
}

static gboolean
check_more (Parser *self, GError **error)
{
  return skip_conjunctions (self) || muster_fail (error, MUSTER_ERROR_INVALID,
                                                  _ ("the line ends where an order should follow"));
}

static gboolean
read_condition (Parser *self, gboolean negated, GError **error)
{
  MusterOrder condition;

  negated ^= take (self, "not");
  if (!check_more (self, error) ||
      !muster_grammar_read (self->grammar, self->line, &self->position, self->line->n_tokens,
                            MUSTER_SECTION_CONDITION, NULL, &condition, error))
    return FALSE;

  condition.negated = negated;
  g_array_append_val (self->orders, condition);

  return TRUE;
}

static gboolean
check_place (Parser *self, const MusterOrder *order, gboolean is_else, GError **error)
{
  if (self->context->table->entries[order->kind].section != MUSTER_SECTION_WEEK)
    return !self->is_conditional || muster_fail (error, MUSTER_ERROR_INVALID,
                                                 _ ("only a week’s order can have “if” or “else”"));

  if (!self->context->in_week)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("this order needs a week, such as “Week 1:”, before it"));
  if (is_else && !self->has_previous)
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("“else” has no order before it"));
  if (!is_else && self->has_previous)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("this week has its action already; a second choice starts with “else”"));

  return TRUE;
}

/* Where the order at the present position must end: words for print stop at a further order. */
static int
find_limit (Parser *self, int limit)
{
  const MusterTokens *line = self->line;
  MusterOrderSection section = self->context->section;
  int end = self->position;
  MusterOrder order;

  if (muster_tokens_find (line, end, "“ \"") >= 0 ||
      muster_tokens_find (line, end, MUSTER_CLAUSE_ENDS) < 0)
    return limit;

  for (int i = self->position + 1, n_tried = 0; i < limit && n_tried < MAX_CLAUSES; i++) {
    int next = i + 1 + muster_tokens_is (line, i + 1, "and but then");

    end = self->position;
    if (!muster_tokens_is (line, i, MUSTER_CLAUSE_ENDS))
      continue;

    n_tried++;
    if (muster_grammar_opens (self->grammar, line, next) &&
        muster_grammar_read (self->grammar, line, &end, i, section, NULL, &order, NULL) &&
        order.text != NULL &&
        muster_order_info_lookup_public_text (&self->context->table->entries[order.kind]) &&
        muster_grammar_read (self->grammar, line, &next, limit, section, NULL, &order, NULL))
      return i;
  }

  return limit;
}

static const MusterOrderInfo *
get_info (const Parser *self, const MusterOrder *order)
{
  return &self->context->table->entries[order->kind];
}

static gboolean
read_extra (Parser *self, MusterOrder *extra, GError **error)
{
  return muster_grammar_read (self->grammar, self->line, &self->position, self->line->n_tokens,
                              MUSTER_SECTION_EXTRA, self->has_extra ? &self->extra : NULL, extra,
                              error);
}

static gboolean
add_extra (Parser *self, const MusterOrder *extra, GError **error)
{
  g_autofree char *words = muster_grammar_print (self->grammar, extra);
  g_autofree char *action = muster_grammar_print (self->grammar, &self->previous);

  if (!muster_words_contain (get_info (self, &self->previous)->extras, get_info (self, extra)->id))
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("“%1$s” does not go with “%2$s”"), words,
                        action);

  g_array_append_vals (self->orders, extra, 1);
  self->extra = *extra;
  self->has_extra = get_info (self, extra)->repeats;

  return TRUE;
}

static void
begin_action (Parser *self, const MusterOrder *action)
{
  g_auto (GStrv) extras = muster_words_split (get_info (self, action)->extras);
  const MusterOrderInfo *first = action->who ? muster_order_info_lookup (extras[0]) : NULL;

  self->previous = *action;
  self->has_previous = TRUE;
  self->has_extra = first != NULL && first->repeats;
  if (self->has_extra)
    self->extra = (MusterOrder){ &muster_order_type, .kind = first - muster_order_table.entries };
}

static gboolean
refuse_placeless (GError **error)
{
  return muster_fail (
    error, MUSTER_ERROR_INVALID,
    _ ("this does not say where; start with “visit my club” or “visit the bawdyhouse”"));
}

/* The extras of "carouse and bet 50 at my club", which come before their action. */
static GArray *
read_leading_extras (Parser *self)
{
  GArray *extras = g_array_new (FALSE, FALSE, sizeof (MusterOrder));
  int position = self->position;
  MusterOrder order;

  if (!self->context->in_week ||
      !muster_grammar_opens_extra (self->grammar, self->line, self->position) ||
      muster_grammar_read (self->grammar, self->line, &position, self->line->n_tokens,
                           self->context->section, NULL, &order, NULL))
    return extras;

  self->has_extra = FALSE;
  while (extras->len < MAX_CLAUSES && skip_conjunctions (self) && read_extra (self, &order, NULL))
    g_array_append_val (extras, order);

  return extras;
}

/* [else] [if CONDITION then] ORDER */
static gboolean
read_statement (Parser *self, GError **error)
{
  gboolean has_or = take (self, "or");
  gboolean is_else = take (self, MUSTER_ELSE_WORDS) || has_or;
  gboolean is_unless = take (self, "unless");
  gboolean is_guarded = is_unless || take (self, "if");
  g_autoptr (GArray) leading = NULL;
  MusterOrder order;

  if (!is_else && !is_guarded && self->has_previous &&
      get_info (self, &self->previous)->extras != NULL && read_extra (self, &order, NULL))
    return add_extra (self, &order, error);

  self->is_conditional |= is_else || is_guarded;
  if (is_guarded && !self->context->in_week)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("only a week’s order can have “if” or “else”"));
  if ((is_guarded && !read_condition (self, is_unless, error)) || !check_more (self, error))
    return FALSE;

  leading = read_leading_extras (self);
  if (leading->len > 0 && !skip_conjunctions (self))
    return self->has_previous && !is_else
             ? add_extra (self, &g_array_index (leading, MusterOrder, 0), error)
             : refuse_placeless (error);

  if (!muster_grammar_read (self->grammar, self->line, &self->position,
                            is_guarded ? find_else (self) : find_limit (self, self->line->n_tokens),
                            self->context->section,
                            is_else && self->has_previous ? &self->previous : NULL, &order,
                            error) ||
      !check_place (self, &order, is_else, error))
    return FALSE;

  g_array_append_val (self->orders, order);
  if (get_info (self, &order)->section == MUSTER_SECTION_WEEK)
    begin_action (self, &order);
  else if (leading->len > 0)
    return refuse_placeless (error);

  for (guint i = 0; i < leading->len; i++)
    if (!add_extra (self, &g_array_index (leading, MusterOrder, i), error))
      return FALSE;

  return self->orders->len <= MUSTER_MAX_ORDERS ||
         muster_fail (error, MUSTER_ERROR_LIMIT, _ ("there are more orders than the limit of 200"));
}

GArray *
muster_order_line_read (MusterGrammar *grammar,
                        const MusterLineContext *context,
                        const MusterTokens *line,
                        int start,
                        GError **error)
{
  g_autoptr (GArray) orders = g_array_new (FALSE, FALSE, sizeof (MusterOrder));
  Parser self = { grammar, context, line, start, orders, context->previous != NULL };

  if (context->previous != NULL)
    self.previous = *context->previous;

  while (skip_conjunctions (&self))
    if (!read_statement (&self, error))
      return NULL;

  return g_steal_pointer (&orders);
}
