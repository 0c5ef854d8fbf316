/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-orders-reader.h"
#include "muster-pattern.h"

/* A line that is only a condition governs the lines under it. It is read only where the text shows
 * how far they go: to an ENDIF or an ELSE, by their indentation, as a list, or as a single line. */

static MusterPattern opening = { "^(?:.{0,12}:)?\\W*if\\b" };
static MusterPattern otherwise = { "^\\W*(?:else|otherwise|if not(?=\\W*$))\\b" };
static MusterPattern closing = { MUSTER_BLOCK_END };

static const MusterLine *
get_line (MusterOrdersReader *self, int index)
{
  return muster_layout_get (self->layout, index);
}

static gboolean
is_week_heading (MusterOrdersReader *self, int index)
{
  MusterOrderHeadingKind kind = muster_orders_reader_peek (self, index).kind;

  return kind == MUSTER_HEADING_WEEKS || kind == MUSTER_HEADING_NUMBER;
}

static gboolean
is_item (MusterOrdersReader *self, int index)
{
  static MusterPattern bullet = { "^[-*•]" };

  return is_week_heading (self, index) ||
         muster_pattern_matches (&bullet, get_line (self, index)->text);
}

static gboolean
is_other_heading (MusterOrdersReader *self, int index)
{
  return muster_orders_reader_peek (self, index).kind != MUSTER_HEADING_NONE &&
         !is_week_heading (self, index);
}

/* Whether line @index is a condition with no order of its own. */
static gboolean
opens_block (MusterOrdersReader *self, int index)
{
  const char *text = get_line (self, index)->text;

  return muster_pattern_matches (&opening, text) && !muster_pattern_matches (&otherwise, text) &&
         !muster_orders_reader_sees_order (self, text);
}

/* The ENDIF that matches the present line, or -1. Sets @else_line to its ELSE, if it has one. */
static int
find_closing (MusterOrdersReader *self, int *else_line)
{
  int end = MIN (self->layout->n_lines, self->index + MUSTER_MAX_ORDERS);

  for (int i = self->index + 1, depth = 0; i < end; i++) {
    const MusterLine *line = get_line (self, i);

    if (muster_pattern_matches (&closing, line->text) && depth-- == 0)
      return i;

    depth += opens_block (self, i);
    if (depth == 0 && *else_line < 0 && muster_pattern_matches (&otherwise, line->text) &&
        line->indent <= muster_orders_reader_get_line (self)->indent + 1)
      *else_line = i;
  }

  *else_line = -1;

  return -1;
}

/* The last of the lines that line @index heads, where nothing closes them; or -1. */
static int
find_body_end (MusterOrdersReader *self, int index, gboolean is_in_week)
{
  int margin = get_line (self, index)->indent;
  gboolean is_indented = get_line (self, index + 1)->indent > margin, is_list = TRUE;
  int last = index, next;

  for (const MusterLine *line = get_line (self, last + 1);
       line->shape == MUSTER_SHAPE_BODY && !is_other_heading (self, last + 1) &&
       !(is_in_week && is_week_heading (self, last + 1));
       line = get_line (self, ++last + 1)) {
    if (is_indented ? line->indent <= margin : muster_pattern_matches (&otherwise, line->text))
      return last > index ? last : -1;

    is_list &= is_item (self, last + 1);
  }

  /* After a blank line it might go on. */
  next = muster_layout_skip_blanks (self->layout, last + 1);
  if (is_indented ? get_line (self, next)->indent > margin
                  : is_list && !is_in_week && is_item (self, next))
    return -1;

  return last > index && (is_indented || is_list || last == index + 1) ? last : -1;
}

static gboolean
measure (MusterOrdersReader *self, MusterBlock *block, gboolean is_in_week)
{
  static MusterPattern open_end = { "(?:[:,]|\\bthen)$" };
  static MusterPattern bare_else = { "^\\W*(?:else|otherwise|if not)\\W*$" };
  const MusterLine *source = muster_orders_reader_get_line (self);

  block->last = find_closing (self, &block->else_line);
  for (int i = self->index + 1; i < block->last; i++)
    if (is_other_heading (self, i) || muster_line_is_quotation (get_line (self, i)))
      return FALSE;
  if (block->last >= 0)
    return TRUE;

  /* Right under an order, it could be that order's own condition. */
  if (self->previous == self->index - 1 && !self->is_under_heading && self->previous >= 0 &&
      !muster_pattern_matches (&open_end, source->text))
    return FALSE;

  block->last = find_body_end (self, self->index, is_in_week);
  if (block->last < 0)
    return FALSE;

  if (muster_pattern_matches (
        &otherwise,
        get_line (self, muster_layout_skip_blanks (self->layout, block->last + 1))->text)) {
    block->else_line = muster_layout_skip_blanks (self->layout, block->last + 1);
    block->last = muster_pattern_matches (&bare_else, get_line (self, block->else_line)->text)
                    ? find_body_end (self, block->else_line, is_in_week)
                    : block->else_line;

    /* "Otherwise: Week 1: duty" may head further weeks. */
    if (block->last == block->else_line && !is_in_week && is_item (self, block->last + 1))
      return FALSE;
  }

  return block->last >= 0;
}

static void
enter_branch (MusterOrdersReader *self)
{
  muster_orders_reader_mark (self, MUSTER_LINE_READ);
  self->branch = self->index + 1;
  self->previous = self->spoilt_week = -1;
}

gboolean
muster_orders_reader_open_block (MusterOrdersReader *self, MusterMatcher *matcher, int start)
{
  MusterProviso conditions = self->block_conditions;
  MusterBlock block = { self->index, -1, -1, conditions.n_conditions, self->branch };

  if (muster_tokens_find (matcher->line, start, MUSTER_CONDITION_WORDS) < 0 ||
      !muster_order_line_read_conditions (matcher, start, &conditions) ||
      !measure (self, &block, self->context.weeks != 0 && (start > 0 || self->is_under_heading)))
    return FALSE;

  /* The opposite of two conditions cannot be written down. */
  if (block.else_line >= 0 && conditions.n_conditions != block.n_outer + 1)
    return FALSE;

  self->blocks[self->n_blocks++] = block;
  self->block_conditions = conditions;
  enter_branch (self);

  return TRUE;
}

int
muster_orders_reader_follow_blocks (MusterOrdersReader *self, const MusterTokens *line)
{
  const MusterBlock *block = NULL;

  for (; self->n_blocks > 0 && block == NULL; self->n_blocks -= block == NULL) {
    block = &self->blocks[self->n_blocks - 1];
    if (self->index <= block->last)
      continue;

    self->block_conditions.n_conditions = block->n_outer;
    self->branch = block->outer_branch;
    block = NULL;
  }

  if (block != NULL && self->index == block->last &&
      muster_pattern_matches (&closing, line->line)) {
    muster_orders_reader_mark (self, MUSTER_LINE_READ);
    self->previous = -1;
    return line->n_tokens;
  }

  if (block == NULL || self->index != block->else_line)
    return 0;

  self->block_conditions.conditions[block->n_outer].negated ^= TRUE;
  enter_branch (self);

  return muster_tokens_find (line, 0, MUSTER_ELSE_WORDS " not") + 1;
}
