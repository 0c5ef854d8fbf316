/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-order-line.h"

#include "muster-order-search.h"

#define MAX_COURTESIES 8

static gboolean
check_cb (MusterOrderSearch *search, int end)
{
  return muster_pieces_assemble (search->pieces, search->n_pieces, search->matcher->grammar,
                                 search->context, NULL, NULL);
}

static gboolean
take_orders_cb (MusterOrderSearch *search)
{
  g_autoptr (GArray) orders = g_array_new (FALSE, FALSE, sizeof (MusterOrder));

  if (muster_pieces_assemble (search->pieces, search->n_pieces, search->matcher->grammar,
                              search->context, orders, NULL))
    search->user_data = g_steal_pointer (&orders);

  return search->user_data != NULL;
}

GArray *
muster_order_line_read (MusterMatcher *matcher, const MusterLineContext *context, int start)
{
  MusterOrderSearch search = { matcher, context, start, FALSE, check_cb, take_orders_cb };

  muster_order_search_run (&search);

  return search.user_data;
}

static gboolean
check_condition_cb (MusterOrderSearch *search, int end)
{
  const MusterPiece *last = &search->pieces[search->n_pieces - 1];

  return last->kind == MUSTER_PIECE_CONDITION && last->joint < MUSTER_JOINT_SEMICOLON &&
         ((MusterProviso *) search->user_data)->n_conditions + search->n_pieces <=
           MUSTER_MAX_CONDITIONS;
}

static gboolean
take_conditions_cb (MusterOrderSearch *search)
{
  MusterProviso *proviso = search->user_data;

  for (int i = 0; i < search->n_pieces; i++)
    proviso->conditions[proviso->n_conditions++] = search->pieces[i].match.order;

  return TRUE;
}

gboolean
muster_order_line_read_conditions (MusterMatcher *matcher, int start, MusterProviso *proviso)
{
  MusterOrderSearch search = { matcher,
                               &(MusterLineContext){ MUSTER_N_SECTIONS },
                               start,
                               FALSE,
                               check_condition_cb,
                               take_conditions_cb,
                               proviso };
  int n_before = proviso->n_conditions;

  muster_order_search_run (&search);

  return proviso->n_conditions > n_before;
}

static int
skip_joints (const MusterTokens *line, int position)
{
  while (position < line->n_tokens && (muster_tokens_is (line, position, "and but then also") ||
                                       (line->tokens[position].kind == MUSTER_TOKEN_SIGN &&
                                        muster_token_is_noise (&line->tokens[position]))))
    position++;

  return position;
}

gboolean
muster_order_line_continues (MusterMatcher *matcher, int start, gboolean is_adjacent)
{
  int first = skip_joints (matcher->line, start);
  const GArray *matches = muster_matcher_list (matcher, first, FALSE);

  return muster_matcher_find_saying (matcher, MUSTER_SAYING_ELSE, first) != 0 ||
         (is_adjacent && matches->len > 0 &&
          g_array_index (matches, MusterMatch, 0).info->section == MUSTER_SECTION_EXTRA);
}

int
muster_order_line_find_opening (MusterMatcher *matcher, int start)
{
  const MusterTokens *line = matcher->line;

  start = skip_joints (line, start);
  while (muster_tokens_is (line, start, "or " MUSTER_ELSE_WORDS))
    start = skip_joints (line, start + 1);
  if (muster_tokens_is (line, start, MUSTER_CONDITION_WORDS))
    start = MAX (
      MAX (muster_tokens_find (line, start, "then"), muster_tokens_find (line, start, ",")) + 1,
      start);
  start = muster_tokens_skip_noise (line, start, line->n_tokens);

  /* "To the Blue Gables!" is as likely a toast. */
  return muster_grammar_opens (matcher->grammar, line, start) &&
             !muster_tokens_is (line, start, "to at in on with i")
           ? start
           : -1;
}

gboolean
muster_order_line_has_order_at (MusterMatcher *matcher, int position)
{
  const GArray *matches = muster_matcher_list (matcher, position, FALSE);

  for (guint i = 0; i < matches->len; i++) {
    const MusterMatch *match = &g_array_index (matches, MusterMatch, i);

    if (match->info->section < MUSTER_N_SECTIONS && match->after == NULL &&
        (muster_matcher_is_break (matcher, match->end) ||
         muster_tokens_is (matcher->line, match->end,
                           "with please for because " MUSTER_CONDITION_WORDS)))
      return TRUE;
  }

  return FALSE;
}

static int
skip_courtesies (MusterMatcher *matcher, int position, MusterSaying saying)
{
  for (int n = 0; n < MAX_COURTESIES; n++) {
    int end = muster_matcher_skip_saying (matcher, saying, position);

    if (end < 0 && position < matcher->line->n_tokens &&
        (muster_token_is_noise (&matcher->line->tokens[position]) ||
         muster_matcher_get_word (matcher, position)->is_idle))
      end = position + 1;
    position = MAX (position, end);
  }

  return position;
}

static gboolean
ends_with_saying (MusterMatcher *matcher, MusterSaying saying, int start)
{
  int end = muster_matcher_skip_saying (matcher, saying, start);

  return end > 0 && skip_courtesies (matcher, end, MUSTER_SAYING_FILLER) == matcher->line->n_tokens;
}

gboolean
muster_order_line_is_saying (MusterMatcher *matcher, MusterSaying saying, int start)
{
  start = skip_joints (matcher->line, start);

  return ends_with_saying (matcher, saying, start) ||
         (muster_matcher_find_saying (matcher, MUSTER_SAYING_LEAD_IN, start) != 0 &&
          ends_with_saying (matcher, saying,
                            skip_courtesies (matcher, start, MUSTER_SAYING_LEAD_IN)));
}

int
muster_order_line_skip_courtesies (MusterMatcher *matcher, int start)
{
  return skip_courtesies (matcher, skip_joints (matcher->line, start), MUSTER_SAYING_LEAD_IN);
}
