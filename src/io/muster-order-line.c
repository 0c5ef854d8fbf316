/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-order-line.h"

#include <glib/gi18n-lib.h>

typedef struct {
  MusterGrammar *grammar;
  const MusterLineContext *context;
  const MusterTokens *line;
  int position;
  GArray *orders;
  gboolean has_previous;
  MusterOrder previous;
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
check_place (Parser *self,
             const MusterOrder *order,
             gboolean is_else,
             gboolean is_guarded,
             GError **error)
{
  if (self->context->table->entries[order->kind].section != MUSTER_SECTION_WEEK)
    return !(is_else || is_guarded) ||
           muster_fail (error, MUSTER_ERROR_INVALID,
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

/* [else] [if CONDITION then] ORDER */
static gboolean
read_statement (Parser *self, GError **error)
{
  gboolean has_or = take (self, "or");
  gboolean is_else = take (self, MUSTER_ELSE_WORDS) || has_or;
  gboolean is_unless = take (self, "unless");
  gboolean is_guarded = is_unless || take (self, "if");
  MusterOrder order;

  if (is_guarded && !self->context->in_week)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("only a week’s order can have “if” or “else”"));
  if ((is_guarded && !read_condition (self, is_unless, error)) || !check_more (self, error))
    return FALSE;

  if (!muster_grammar_read (
        self->grammar, self->line, &self->position,
        is_guarded ? find_else (self) : self->line->n_tokens, self->context->section,
        is_else && self->has_previous ? &self->previous : NULL, &order, error) ||
      !check_place (self, &order, is_else, is_guarded, error))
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
