/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-order-line.h"
#include "muster-order-search.h"

typedef struct {
  int cost;
  char *text;
} Guess;

typedef struct {
  GArray *guesses;
  GError *fault; /* of sound pieces that do not go together */
  int fault_end;
  int least_cost;    /* of the ways that take the whole line */
  MusterMatch worst; /* the piece that the best of those is least sure of */
} Explanation;

static void
guess_clear (gpointer data)
{
  g_free (((Guess *) data)->text);
}

static int
compare_guesses (gconstpointer a, gconstpointer b)
{
  return ((const Guess *) a)->cost - ((const Guess *) b)->cost;
}

static gboolean
assemble (MusterOrderSearch *search,
          const MusterPiece *pieces,
          int n_pieces,
          GArray *orders,
          GError **error)
{
  MusterLineContext context = *search->context;

  /* The block's own line stays where it is. */
  context.block = NULL;

  return muster_pieces_assemble (pieces, n_pieces, search->matcher->grammar,
                                 error != NULL ? search->context : &context, orders, error);
}

static void
note_fault (MusterOrderSearch *search, GError *taken, int end)
{
  Explanation *self = search->user_data;
  g_autoptr (GError) fault = taken;

  if (fault != NULL && search->cost < MUSTER_COST_DOUBT && end > self->fault_end &&
      (muster_matcher_is_break (search->matcher, end) ||
       search->pieces[search->n_pieces - 1].kind == MUSTER_PIECE_ELSE)) {
    g_clear_error (&self->fault);
    self->fault = g_steal_pointer (&fault);
    self->fault_end = end;
  }
}

static gboolean
check_cb (MusterOrderSearch *search, int end)
{
  GError *fault = NULL;
  gboolean is_sound = assemble (search, search->pieces, search->n_pieces, NULL, &fault);

  note_fault (search, fault, end);

  return is_sound;
}

static char *
dup_line (MusterOrderSearch *search, const GArray *orders)
{
  MusterGrammar *grammar = search->matcher->grammar;
  const MusterOrder *chain = search->context->previous, *previous = NULL;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < orders->len; i++) {
    const MusterOrder *order = &g_array_index (orders, MusterOrder, i);
    gboolean is_weekly =
      muster_order_section_is_weekly (grammar->table->entries[order->kind].section);
    g_autofree char *words = muster_grammar_print (grammar, order);
    const char *link = is_weekly && chain != NULL
                         ? muster_grammar_get_link (grammar, chain, order, ", else ")
                         : "; ";

    g_string_append (text, previous != NULL ? link : link + strspn (link, ",; "));
    g_string_append (text, words);
    previous = order;
    chain = is_weekly ? order : chain;
  }

  return g_string_free (text, FALSE);
}

static void
add_guess (MusterOrderSearch *search, const MusterPiece *pieces, int n_pieces, int cost)
{
  Explanation *self = search->user_data;
  g_autoptr (GArray) orders = g_array_new (FALSE, FALSE, sizeof (MusterOrder));
  Guess guess = { cost };

  if (assemble (search, pieces, n_pieces, orders, NULL) && orders->len > 0) {
    guess.text = dup_line (search, orders);
    g_array_append_val (self->guesses, guess);
  }
}

/* "Carouse" alone may be at any place that needs no naming. */
static void
guess_places (MusterOrderSearch *search)
{
  const MusterOrderTable *table = search->matcher->grammar->table;
  MusterPiece pieces[MUSTER_MAX_PIECES + 1];

  g_assert (search->n_pieces > 0);
  memcpy (pieces, search->pieces, search->n_pieces * sizeof *pieces);
  for (int kind = 0; kind < table->n_entries; kind++) {
    const MusterOrderInfo *info = &table->entries[kind];

    pieces[search->n_pieces] =
      (MusterPiece){ .match = { info, { &muster_order_type, .kind = kind } } };
    if (info->extras != NULL && info->refines == NULL && muster_order_info_is_complete (info, 0))
      add_guess (search, pieces, search->n_pieces + 1, search->cost + MUSTER_COST_LEFT_OUT);
  }
}

/* A few words can be picked out of any long line. */
static gboolean
is_close (const MusterOrderSearch *search)
{
  int n_taken = 0;

  for (int i = 0; i < search->n_pieces; i++)
    n_taken += search->pieces[i].match.end - search->pieces[i].match.start;

  return search->n_left_out <= 2 * n_taken + 1;
}

static gboolean
finish_cb (MusterOrderSearch *search)
{
  Explanation *self = search->user_data;
  g_autoptr (GArray) orders = g_array_new (FALSE, FALSE, sizeof (MusterOrder));
  GError *fault = NULL;

  if (!assemble (search, search->pieces, search->n_pieces, orders, &fault)) {
    if (g_error_matches (fault, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND) &&
        search->cost < MUSTER_COST_BROKEN && is_close (search))
      guess_places (search);
    note_fault (search, fault, search->matcher->line->n_tokens);
    return FALSE;
  }

  if (search->cost < MUSTER_COST_BROKEN && is_close (search))
    add_guess (search, search->pieces, search->n_pieces, search->cost);

  if (search->n_left_out > 0)
    return FALSE;

  for (int i = 0; i < search->n_pieces && search->cost < self->least_cost; i++)
    if (i == 0 || search->pieces[i].match.cost > self->worst.cost)
      self->worst = search->pieces[i].match;
  self->least_cost = MIN (self->least_cost, search->cost);

  return FALSE;
}

static char *
dup_reason (const Explanation *self, MusterMatcher *matcher, int start)
{
  const MusterSpan *span = &self->worst.fault;
  g_autofree char *typed = muster_tokens_dup_source (matcher->line, start, matcher->line->n_tokens);
  g_autofree char *excerpt = muster_text_excerpt (typed);
  g_autofree char *value = NULL, *usage = NULL;
  g_autoptr (GError) error = NULL;

  if (self->fault != NULL &&
      (self->fault_end == matcher->line->n_tokens || self->least_cost >= MUSTER_COST_BROKEN))
    return g_strdup (self->fault->message);

  if (span->argument != NULL && span->end > span->start) {
    int bare = muster_matcher_skip_styles (matcher, span->argument, span->start);

    value = muster_argument_read (span->argument, matcher->grammar->game_names, matcher->line,
                                  bare < span->end ? bare : span->start, span->end, &error);
  }
  if (error != NULL)
    return g_strdup (error->message);

  if (self->least_cost < MUSTER_COST_LEFT_OUT && self->guesses->len > 0)
    return g_strdup_printf (_ ("“%1$s” was not understood; did you mean “%2$s”?"), excerpt,
                            g_array_index (self->guesses, Guess, 0).text);
  if (self->least_cost == G_MAXINT || value != NULL || self->worst.info == NULL)
    return g_strdup_printf (_ ("“%s” was not understood"), excerpt);

  usage = muster_grammar_dup_usage (matcher->grammar, self->worst.info);

  return g_strdup_printf (_ ("“%1$s” was not understood; the nearest order is “%2$s”"), excerpt,
                          usage);
}

/* Only those that are as near as the nearest, give or take a shortened name. */
static void
list_guesses (const Explanation *self, GPtrArray *texts)
{
  for (guint i = 0; i < self->guesses->len; i++) {
    const Guess *guess = &g_array_index (self->guesses, Guess, i);

    if (guess->cost < g_array_index (self->guesses, Guess, 0).cost + MUSTER_COST_DOUBT / 2 &&
        !g_ptr_array_find_with_equal_func (texts, guess->text, g_str_equal, NULL))
      g_ptr_array_add (texts, g_strdup (guess->text));
  }
}

char *
muster_order_line_explain (MusterMatcher *matcher,
                           const MusterLineContext *context,
                           int start,
                           GPtrArray *guesses)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (Guess));
  Explanation self = { found, .least_cost = G_MAXINT };
  MusterOrderSearch search = { matcher, context, start, TRUE, check_cb, finish_cb, &self };
  char *reason;

  g_array_set_clear_func (found, guess_clear);
  muster_order_search_run (&search);
  g_array_sort (found, compare_guesses);

  if (guesses != NULL)
    list_guesses (&self, guesses);
  reason = dup_reason (&self, matcher, start);
  g_clear_error (&self.fault);

  return reason;
}
