/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-orders-reader.h"
#include "muster-pattern.h"
#include "muster-remembered.h"

/* Gives the orders of one line their weeks, which the line may name anywhere. */

#define MAX_PARTS (MUSTER_N_WEEKS + 1)
#define LABEL_OPENERS "the in on for during make change spend spends"

/* The tokens that are about the same weeks. */
typedef struct {
  MusterPlaces weeks;
  int start;
  int end;
} Part;

static int
get_first_week (MusterPlaces weeks)
{
  return g_bit_nth_lsf (weeks, -1) + 1;
}

static MusterLineContext
get_context (MusterOrdersReader *self, MusterPlaces weeks, gboolean is_labelled)
{
  gboolean is_one_week = weeks != 0 && weeks == MUSTER_PLACE_WEEK (get_first_week (weeks));

  return (MusterLineContext){
    weeks != 0 ? MUSTER_SECTION_WEEK : self->context.section,
    weeks != 0,
    is_labelled || self->is_under_heading ||
      (self->previous >= 0 && self->previous == self->index - 1 &&
       muster_orders_reader_get_result (self, self->previous)->state == MUSTER_LINE_READ),
    is_labelled && is_one_week && !self->context.is_list ? get_first_week (weeks) : 0,
    .is_lasting = self->context.scope != MUSTER_SCOPE_MONTH,
    .block = &self->block_conditions
  };
}

void
muster_taking_add (MusterTaking *self,
                   const MusterOrderTable *table,
                   const GArray *orders,
                   MusterPlaces weeks)
{
  for (guint i = 0; i < orders->len; i++) {
    MusterOrder order = g_array_index (orders, MusterOrder, i);
    gboolean is_weekly = muster_order_section_is_weekly (table->entries[order.kind].section);

    for (order.week = 0; order.week <= MUSTER_N_WEEKS; order.week++)
      if (order.week == 0 ? !is_weekly : is_weekly && (weeks & MUSTER_PLACE_WEEK (order.week)))
        g_array_append_val (self->orders, order);
  }
}

static gboolean
read_part (MusterOrdersReader *self,
           MusterMatcher *matcher,
           int start,
           MusterPlaces weeks,
           gboolean is_labelled,
           MusterTaking *taking)
{
  MusterLineContext context = get_context (self, weeks, is_labelled);
  const MusterGivenOrder *last =
    weeks != 0 && muster_order_line_continues (
                    matcher, start,
                    is_labelled || muster_layout_get (self->layout, self->index - 1)->shape !=
                                     MUSTER_SHAPE_BLANK)
      ? muster_orders_reader_lookup_action (self, get_first_week (weeks))
      : NULL;
  g_autoptr (GArray) orders = NULL;

  if (muster_orders_reader_repeat (self, matcher, start, weeks, taking))
    return taking->reason == NULL;

  context.previous = last != NULL ? &last->order : NULL;
  orders = muster_reading_cache_read_line (self->cache, matcher, &context, start);
  taking->is_cut_short |= matcher->reach + 2 >= matcher->line->n_tokens;
  if (orders == NULL) {
    if (taking->guesses != NULL)
      taking->reason =
        muster_reading_cache_explain_line (self->cache, matcher, &context, start, taking->guesses);
    return FALSE;
  }

  muster_taking_add (taking, self->reading->table, orders, weeks);
  if (last != NULL) {
    taking->needs = last->line;
    taking->chain = last->chain;
  }

  return TRUE;
}

/* Labels within a line */

static int
list_labels (const MusterTokens *line, int start, Part *labels)
{
  int n_labels = 0;

  for (int i = start; i < line->n_tokens && n_labels < MAX_PARTS; i++) {
    MusterOrderHeading heading = muster_heading_read_weeks (line, i);
    Part label = { heading.value, i, heading.rest };

    if (heading.kind != MUSTER_HEADING_WEEKS || heading.value == 0)
      continue;

    i = heading.rest - 1;
    while (label.start > start && muster_tokens_is (line, label.start - 1, LABEL_OPENERS))
      label.start--;
    if (!muster_tokens_is (line, label.start - 1,
                           "as accepted rejected if unless since until after before"))
      labels[n_labels++] = label;
  }

  return n_labels;
}

static char *
dup_without_joints (const MusterTokens *line, int start, int end)
{
  start += muster_tokens_is (line, start, "to") && !muster_tokens_is (line, start + 1, "the my");
  while (end > start && muster_tokens_is (line, end - 1, ", ; / | & ( and then but"))
    end--;

  return muster_tokens_dup_source (line, start, end);
}

static gboolean
read_text (MusterOrdersReader *self, const char *text, MusterPlaces weeks, MusterTaking *taking)
{
  g_autoptr (MusterTokens) line = muster_tokens_new (text);
  g_autoptr (MusterMatcher) matcher = muster_matcher_new (self->grammar, line, MUSTER_SECTION_WEEK);

  return read_part (self, matcher, 0, weeks, TRUE, taking);
}

/* Each guess becomes the whole line, with it in place of the tokens of @part. */
static void
widen_guesses (GPtrArray *guesses, const MusterTokens *line, const Part *part)
{
  g_autofree char *before =
    g_strndup (line->line, part->start > 0 ? line->tokens[part->start - 1].end - line->line : 0);
  g_autofree char *after = muster_tokens_dup_source (line, part->end, line->n_tokens);

  for (guint i = 0; guesses != NULL && i < guesses->len; i++) {
    g_autofree char *guess = guesses->pdata[i];

    guesses->pdata[i] = g_strconcat (before, *before != '\0' ? " " : "", guess,
                                     *after != '\0' ? "; " : "", after, NULL);
  }
}

/* "Week 1 duty, and in week 2 I rest" */
static gboolean
read_leading_labels (MusterOrdersReader *self,
                     MusterMatcher *matcher,
                     int start,
                     const Part *labels,
                     int n_labels,
                     MusterTaking *taking)
{
  const MusterTokens *line = matcher->line;
  gboolean is_prefaced = muster_order_line_skip_courtesies (matcher, start) < labels[0].start;

  for (int i = is_prefaced ? -1 : 0; i < n_labels; i++) {
    Part part = { i < 0 ? self->context.weeks : labels[i].weeks, i < 0 ? start : labels[i].end,
                  i + 1 < n_labels ? labels[i + 1].start : line->n_tokens };
    g_autofree char *text = NULL;

    part.start += muster_tokens_is (line, part.start, ": -");
    text = dup_without_joints (line, part.start, part.end);
    if (!read_text (self, text, part.weeks, taking)) {
      widen_guesses (taking->guesses, line, &part);
      return FALSE;
    }
  }

  return TRUE;
}

/* "Duty in week 1, and rest in week 2" */
static gboolean
read_trailing_labels (MusterOrdersReader *self,
                      const MusterTokens *line,
                      int start,
                      const Part *labels,
                      int n_labels,
                      MusterTaking *taking)
{
  for (int i = 0; i < n_labels; i++) {
    g_autofree char *before =
      dup_without_joints (line, i > 0 ? labels[i - 1].end : start, labels[i].start);
    g_autofree char *text =
      g_strconcat (before, i + 1 == n_labels ? line->tokens[labels[i].end - 1].end : "", NULL);
    guint first = taking->orders->len;
    gboolean has_action = FALSE;

    if (!read_text (self, text, labels[i].weeks, taking))
      return FALSE;

    for (guint j = first; j < taking->orders->len; j++)
      has_action |= g_array_index (taking->orders, MusterOrder, j).week > 0;
    if (!has_action)
      return FALSE;
  }

  return TRUE;
}

static gboolean
try_labels (MusterOrdersReader *self, MusterMatcher *matcher, int start, MusterTaking *taking)
{
  Part labels[MAX_PARTS];
  int n_labels = list_labels (matcher->line, start, labels);
  MusterPlaces named = start > 0 ? self->context.weeks : 0;

  for (int i = 0; i < n_labels; i++) {
    if (named & labels[i].weeks)
      return FALSE;
    named |= labels[i].weeks;
  }

  /* A condition at the head of the line may be for one week or for all. */
  if (n_labels == 0 ||
      (n_labels > 1 && start == 0 &&
       muster_tokens_is (matcher->line,
                         muster_tokens_skip_noise (matcher->line, 0, labels[0].start),
                         MUSTER_CONDITION_WORDS " should")))
    return FALSE;

  taking->has_labels = TRUE;
  if (read_leading_labels (self, matcher, start, labels, n_labels, taking))
    return TRUE;

  g_array_set_size (taking->orders, 0);

  return taking->guesses == NULL &&
         (self->context.weeks == 0 || (start == 0 && !self->is_under_heading)) &&
         read_trailing_labels (self, matcher->line, start, labels, n_labels, taking);
}

/* "duty / duty / Lucile / cutlass" */
static gboolean
try_four_in_a_row (MusterOrdersReader *self,
                   const MusterTokens *line,
                   int start,
                   MusterTaking *taking)
{
  const char *mark = muster_tokens_find (line, start, "/") >= 0 ? "/" : ",";
  int week = 0;

  for (int end = start; end <= line->n_tokens; end++)
    week += muster_tokens_is (line, end, mark);
  if (week != MUSTER_N_WEEKS - 1 || self->context.weeks != 0 || taking->guesses != NULL ||
      muster_orders_reader_has_condition (line->line))
    return FALSE;

  g_array_set_size (taking->orders, 0);
  for (week = 1; week <= MUSTER_N_WEEKS; week++) {
    int end = week < MUSTER_N_WEEKS ? muster_tokens_find (line, start, mark) : line->n_tokens;
    g_autofree char *text = muster_tokens_dup_source (line, start, end);
    guint first = taking->orders->len;

    if (!read_text (self, text, MUSTER_PLACE_WEEK (week), taking) || taking->orders->len == first ||
        g_array_index (taking->orders, MusterOrder, first).week != week)
      return FALSE;
    start = end + 1;
  }

  return taking->has_labels = TRUE;
}

static gboolean
read_plainly (MusterOrdersReader *self, MusterMatcher *matcher, int start, MusterTaking *taking)
{
  if (read_part (self, matcher, start, self->context.weeks, start > 0, taking))
    return TRUE;

  return taking->reason == NULL && (try_labels (self, matcher, start, taking) ||
                                    try_four_in_a_row (self, matcher->line, start, taking));
}

gboolean
muster_orders_reader_read_weeks (MusterOrdersReader *self,
                                 MusterMatcher *matcher,
                                 int start,
                                 MusterTaking *taking)
{
  static MusterPattern footnote = { "^(?:\\* )?[^*]*[^*\\s] ?\\*+$" };
  const MusterTokens *line = matcher->line;
  g_autofree char *typed = NULL, *meant = NULL;
  g_autoptr (MusterTokens) expanded = NULL;
  g_autoptr (MusterMatcher) second = NULL;

  if (g_str_has_suffix (line->line, "*") && muster_pattern_matches (&footnote, line->line)) {
    taking->reason = g_strdup (_ ("this has a footnote, which may be a condition"));
    return FALSE;
  }

  if (read_plainly (self, matcher, start, taking))
    return TRUE;

  typed = muster_tokens_dup_source (line, start, line->n_tokens);
  meant = muster_remembered_expand (
    self->game, muster_game_lookup_character (self->game, self->reading->who), typed);
  if (meant == NULL)
    meant = muster_orders_reader_spell_ditto (self, matcher, start, taking);
  if (meant == NULL)
    return FALSE;

  g_array_set_size (taking->orders, 0);
  g_clear_pointer (&taking->reason, g_free);
  expanded = muster_tokens_new (meant);
  second = muster_matcher_new (self->grammar, expanded, matcher->section);

  return read_plainly (self, second, 0, taking);
}

/* An action with no week may be for any that is still free. */
static void
guess_weeks (MusterOrdersReader *self, MusterMatcher *matcher, int start, GPtrArray *guesses)
{
  MusterLineContext context = get_context (self, MUSTER_PLACE_WEEK (1), FALSE);
  g_autoptr (GArray) orders =
    muster_reading_cache_read_line (self->cache, matcher, &context, start);
  g_autofree char *typed = muster_tokens_dup_source (matcher->line, start, matcher->line->n_tokens);

  for (int week = 1; week <= MUSTER_N_WEEKS && orders != NULL; week++)
    if (muster_orders_reader_lookup_action (self, week) == NULL)
      g_ptr_array_add (guesses, g_strdup_printf ("Week %d: %s", week, typed));
}

char *
muster_orders_reader_explain (MusterOrdersReader *self,
                              MusterMatcher *matcher,
                              int start,
                              GPtrArray *guesses)
{
  g_auto (MusterTaking) taking = muster_taking_start ();

  taking.guesses = guesses;
  try_labels (self, matcher, start, &taking);
  if (guesses->len > 0)
    return g_steal_pointer (&taking.reason);

  g_clear_pointer (&taking.reason, g_free);
  read_part (self, matcher, start, self->context.weeks, start > 0, &taking);
  widen_guesses (guesses, matcher->line, &(Part){ 0, start, matcher->line->n_tokens });
  if (guesses->len == 0 && self->context.weeks == 0 && start == 0 && matcher->reach > start)
    guess_weeks (self, matcher, start, guesses);

  return g_steal_pointer (&taking.reason);
}
