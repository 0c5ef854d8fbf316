/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-headings.h"
#include "muster-loans.h"
#include "muster-matcher.h"

#define MOST_BETS 9
#define DUELLING_WORDS \
  "duel duels duelling v vs fight challenge challenges challenged surrender swords att attack"
#define FRONT_WORDS "front bravery rb poltroon poltroonery"
#define PAST_TENSES \
  "trod stole spat took spoke wrote said struck stood made threw gave kept cut hit caught seen"

/* By its heading or, where it has none or only that of the week above, by one of @words. */
static gboolean
is_about (MusterMatcher *self, MusterOrderSection section, const char *words)
{
  gboolean is_open = self->section == MUSTER_N_SECTIONS ||
                     (self->section == MUSTER_SECTION_WEEK &&
                      muster_heading_read_label (
                        self->line, muster_tokens_skip_noise (self->line, 0, self->line->n_tokens))
                          .kind == MUSTER_HEADING_NONE);

  return self->section == section || (is_open && muster_tokens_find (self->line, 0, words) >= 0);
}

/* "he trod on my cloak" */
static gboolean
tells_deed (const MusterTokens *line, int position)
{
  int verb;

  position += muster_tokens_is (line, position, ": - ,");
  if (muster_tokens_is (line, position, "stole insulted courted"))
    return TRUE;

  verb = position + 1 + muster_tokens_is (line, position + 1, "has was");

  return muster_tokens_is (line, position, "he") && verb < line->n_tokens &&
         (g_str_has_suffix (line->tokens[verb].text, "ed") ||
          muster_tokens_is (line, verb, PAST_TENSES));
}

/* "TG and UB can toady" */
static gboolean
heads_guest_list (const MusterTokens *line, int position)
{
  if (!muster_tokens_is (line, position, ", and &"))
    return FALSE;

  while (muster_tokens_is (line, position, ", and & de du le la") ||
         (position < line->n_tokens && muster_token_is_capitalised (&line->tokens[position])))
    position++;

  position += muster_tokens_is (line, position, "can may are as");

  return muster_tokens_is (line, position + muster_tokens_is (line, position, "my his"),
                           "toady welcome invited guests");
}

/* Whether the line, after any heading, has no other word. */
static gboolean
stands_alone (const MusterTokens *line, int start, int end)
{
  return muster_tokens_skip_noise (line, end, line->n_tokens) == line->n_tokens &&
         (start == 0 || line->tokens[start - 1].kind == MUSTER_TOKEN_NUMBER ||
          (line->tokens[start - 1].kind == MUSTER_TOKEN_SIGN &&
           !muster_tokens_is (line, start - 1, ",")));
}

/* "With mistresses", and "ZdN and his lady", are the guests'. */
static gboolean
is_own_mistress (MusterMatcher *self, int index)
{
  const MusterTokens *line = self->line;
  gboolean is_paired = muster_tokens_is (line, index - 2, "and & + plus");

  if (g_str_has_suffix (line->tokens[index].text, "es"))
    return FALSE;
  if (!muster_tokens_is (line, index - 1, "his"))
    return TRUE;

  for (int i = 0; i < index - 1; i++) {
    g_autoptr (GArray) men = NULL;

    if (muster_matcher_get_word (self, i)->is_writer && !is_paired)
      return TRUE;
    if (!muster_matcher_get_word (self, i)->is_writer)
      men = muster_matcher_list_mentions (self, "man", i);
    if (men != NULL)
      return FALSE;
  }

  return TRUE;
}

static int
count_loans (MusterMatcher *self, gboolean only_from_men)
{
  const MusterSheet *man = self->grammar->writer;
  g_autoptr (GPtrArray) loans =
    man != NULL ? muster_loans_list (muster_game_names_get_game (self->grammar->game_names), man)
                : g_ptr_array_new ();
  int count = 0;

  MUSTER_FOR_EACH (MusterLoan, loan, loans)
    count += !only_from_men || loan->lender != NULL;

  return count;
}

static gboolean
names_own_lady (MusterMatcher *self, int position)
{
  int start = muster_tokens_skip_noise (self->line, position, self->line->n_tokens);
  g_autoptr (GArray) names =
    start < self->line->n_tokens ? muster_matcher_list_mentions (self, "own-lady", start) : NULL;

  return names != NULL;
}

/* With its interest or without. */
static gboolean
is_whole_debt (MusterMatcher *self, int sum)
{
  const MusterSheet *man = self->grammar->writer;
  g_autoptr (GPtrArray) loans =
    man != NULL ? muster_loans_list (muster_game_names_get_game (self->grammar->game_names), man)
                : g_ptr_array_new ();
  const MusterLoan *loan = loans->len > 0 ? loans->pdata[0] : NULL;

  return loan == NULL ? sum > 0 : sum >= loan->owed || sum == loan->principal;
}

/* "(if challenged) I use my sabre" */
static gboolean
gives_terms (const MusterTokens *line, int position)
{
  while (
    muster_tokens_is (line, position, ", : - then i he it is will shall use take with my the a"))
    position++;

  return muster_tokens_is (
    line, position,
    "rapier rapiers sabre sabres cutlass cutlasses fight surrender yield never att attack");
}

gboolean
muster_matcher_passes (MusterMatcher *self, const char *test, int start, int position)
{
  const MusterTokens *line = self->line;
  const MusterToken *last = &line->tokens[MAX (position - 1, 0)];

  if (muster_same (test, "in-week") || muster_same (test, "outside-weeks"))
    return (self->section == MUSTER_SECTION_WEEK) == muster_same (test, "in-week");
  if (muster_same (test, "in-duels"))
    return is_about (self, MUSTER_SECTION_DUELS, DUELLING_WORDS);
  if (muster_same (test, "at-front"))
    return is_about (self, MUSTER_SECTION_FRONT, FRONT_WORDS);
  if (muster_same (test, "singular"))
    return !g_str_has_suffix (last->text, "s");
  if (muster_same (test, "plural"))
    return g_str_has_suffix (last->text, "es") || g_str_has_suffix (last->text, "ers");
  if (muster_same (test, "own-mistress"))
    return is_own_mistress (self, position - 1);
  if (muster_same (test, "possessive"))
    return muster_token_get_possessive (last) > 0;
  if (muster_same (test, "not-possessive"))
    return muster_token_get_possessive (last) == 0;
  if (muster_same (test, "no-creditor"))
    return count_loans (self, TRUE) == 0;
  if (muster_same (test, "no-standing"))
    return self->grammar->writer == NULL ||
           muster_dispatch_lookup (muster_game_names_get_game (self->grammar->game_names),
                                   self->grammar->writer, MUSTER_SCOPE_STANDING) == NULL;
  if (muster_same (test, "before-or"))
    return muster_tokens_is (line, position, "or nor");
  if (muster_same (test, "no-duel"))
    return muster_tokens_find (line, 0, DUELLING_WORDS) < 0;
  if (muster_same (test, "whole-debt"))
    return is_whole_debt (self, last->number);
  if (muster_same (test, "no-part"))
    return muster_tokens_find (line, 0, "some little") < 0;
  if (muster_same (test, "what-is-left"))
    return !muster_tokens_is (line, position - 1, "down drop drops") ||
           muster_tokens_is (line, position, "to below under < at less");
  if (muster_same (test, "after-comma"))
    return muster_tokens_is (line, start - 1, ", ( + & and");
  if (muster_same (test, "terms-follow"))
    return self->section != MUSTER_SECTION_WEEK && gives_terms (line, position);
  if (muster_same (test, "lone-man"))
    return !heads_guest_list (line, position);
  if (muster_same (test, "other-lady"))
    return !names_own_lady (self, position);
  if (muster_same (test, "post-label"))
    return muster_tokens_is (line, start - 1, ":") &&
           muster_tokens_is (line, start - 2, "appointment appointments");
  if (muster_same (test, "few"))
    return last->number <= MOST_BETS;
  if (muster_same (test, "no-label"))
    return !muster_tokens_is (line, position, ": -");
  if (muster_same (test, "alone"))
    return stands_alone (line, start, position);
  if (muster_same (test, "deed"))
    return tells_deed (line, position);
  if (muster_same (test, "first-guest"))
    return heads_guest_list (line, position);

  g_assert (muster_same (test, "one-loan"));

  return count_loans (self, FALSE) <= 1;
}
