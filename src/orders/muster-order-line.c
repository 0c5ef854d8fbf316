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
  MusterOrder previous;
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

/* [else] [if CONDITION then] ORDER */
static gboolean
read_statement (Parser *self, GError **error)
{
  gboolean has_or = take (self, "or");
  gboolean is_else = take (self, MUSTER_ELSE_WORDS) || has_or;
  gboolean is_unless = take (self, "unless");
  gboolean is_guarded = is_unless || take (self, "if");
  MusterOrder order;

  self->is_conditional |= is_else || is_guarded;
  if (is_guarded && !self->context->in_week)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("only a week’s order can have “if” or “else”"));
  if ((is_guarded && !read_condition (self, is_unless, error)) || !check_more (self, error))
    return FALSE;

  if (!muster_grammar_read (self->grammar, self->line, &self->position,
                            is_guarded ? find_else (self) : find_limit (self, self->line->n_tokens),
                            self->context->section,
                            is_else && self->has_previous ? &self->previous : NULL, &order,
                            error) ||
      !check_place (self, &order, is_else, error))
    return FALSE;

  g_array_append_val (self->orders, order);
  if (self->context->table->entries[order.kind].section == MUSTER_SECTION_WEEK) {
    self->previous = order;
    self->has_previous = TRUE;
  }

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
