/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-asides.h"

#define MAX_SUBJECT_TOKENS 5
#define MIN_PARTICIPLE_LETTERS 5
#define MAX_SMALL_NUMBER 99

#define QUALIFIERS                                                                                \
  "if unless provided providing assuming suppose supposing when whenever once until till while "  \
  "only except instead otherwise else or rather either whichever whether case event condition "   \
  "conditional depending depends subject failing barring pending granted permitting maybe "       \
  "perhaps possibly might optional tentative provisional unsure undecided cancel cancelled "      \
  "scratch scrap ignore disregard actually mind joke joking kidding wrong mistake typo meant "    \
  "example draft limit max maximum most least minimum half double twice each per behalf later "   \
  "afterwards january february march april june july august september october november december " \
  "wait exception forget done undo void withdrawn"

/* In a reason these are harmless: "because I have no money". */
#define NEGATIONS "no not never none nothing nobody without against neither nor"
#define OTHER_TIMES "next previous earlier week weeks wk month turn standing fallback after before"

/* A remark with one of these may say who comes or who pays, or that the order is another's idea. */
#define ARRANGEMENTS                                                                               \
  "along come comes invited invitation included treat bill tab round paid guest guests suggested " \
  "suggests said says wrote sent told ordered wanted planned considered thought"

#define SUBJECTS \
  "i he she it that this they we there you the my his her our a an mine which who what nobody"
#define STATIVE_VERBS                                                                            \
  "am is are have has need needs deserve deserves know knows reckon hear feel feels seem seems " \
  "look looks hate hates love loves hope hopes expect expects trust insist insists cost costs "  \
  "could should gets think qualify"
#define PAST_VERBS \
  "was were had did got been won lost made took gave went left shot fell ran saw lent"
#define INTENTIONS "will shall would want wants going gonna intend intends like wish let must"

/* What he may be doing without its being an order. */
#define MOODS                                                                                   \
  "feeling running getting saving hoping expecting waiting looking being nothing something "    \
  "coming boring charming king thing morning evening spring willing missing starting bleeding " \
  "aching killing costing"

/* A remark may be made of these alone: "boring, I know", "fingers crossed". */
#define IDLE_TALK                                                                                  \
  "ah alas argh bah boo eek gulp ha haha heh hic hmm hooray huzzah lol meh oh ouch phew sigh ugh " \
  "wahey whee woo yawn yay zzz d p dull tedious exciting fun fingers crossed luck worth easy "     \
  "simple live vive roi france king god glory onwards tally overdue poor chap fellow swine cad "   \
  "scoundrel blackguard rotter cur dog expensive pricey cheap rusty broke skint penniless know "   \
  "think guess soldier gentleman story style regret thanks gratitude compliments apologies "       \
  "pleasure gusto vigour heart hopefully goodbye farewell adieu square thirsty hangover surprise " \
  "worse lucky afraid shot chin hero school grindstone routine usual traditional sadly unfortunately joy free"
#define SMALL_WORDS                                                                                 \
  "i me we us it that will should do go goes here with for in at all of so time last same try "     \
  "like very how what such quite bit wish long le la save help ho about high back to our up heavy " \
  "man boy thing ever 3 am"

#define WEAPONS "rapier sabre cutlass"

#define SCENE_OPENERS \
  "ever with like fresh flush keen eager weary sick full short low undaunted mindful"

#define COST_WORDS                                                                                  \
  "pay paying the cost costs costing total net gain gains for of each = / + − , : - lesson free " \
  "i think will about"

static gboolean
has_any (MusterMatcher *self, int start, int end, const char *words)
{
  for (int i = start; i < end; i++)
    if (muster_tokens_is (self->line, i, words))
      return TRUE;

  return FALSE;
}

static gboolean
is_name (const MusterToken *token)
{
  return g_ascii_isupper (*token->start) && token->end - token->start > 1 &&
         token->start[1] != '\'' && !muster_words_contain ("i paris", token->text) &&
         !g_str_has_prefix (token->start, "I’");
}

/* People leave the comma out before "so" and "I will". */
static int
find_clause_end (MusterMatcher *self, int start)
{
  const MusterTokens *line = self->line;
  int end = start;

  for (; !muster_matcher_is_break (self, end) ||
         (end > start && muster_tokens_is (line, end, "and") &&
          muster_tokens_is (line, end + 1, "square all sound"));
       end++)
    if (end > start + 2 && ((muster_tokens_is (line, end, "so") &&
                             (muster_tokens_is (line, end + 1, "i he please let") ||
                              muster_grammar_opens (self->grammar, line, end + 1))) ||
                            (muster_tokens_is (line, end, "i") &&
                             muster_tokens_is (line, end + 1, "will shall would"))))
      break;

  return end;
}

/* A sum or a count may belong to the order. Status is only hoped for. */
static gboolean
has_figure (MusterMatcher *self, int start, int end)
{
  for (int i = start; i < end; i++)
    if (self->line->tokens[i].kind == MUSTER_TOKEN_NUMBER &&
        !muster_tokens_is (self->line, i - 1, "sl") &&
        !muster_tokens_is (self->line, i + 1, "sp sps status") &&
        !(self->line->tokens[i].is_ordinal && muster_tokens_is (self->line, i - 1, "my his")) &&
        !(self->line->tokens[i].number == 1 && !g_ascii_isdigit (*self->line->tokens[i].start)))
      return TRUE;

  return FALSE;
}

static gboolean
has_hint (MusterMatcher *self, int start, int end)
{
  for (int i = start; i < end; i++)
    if (muster_grammar_is_hint (self->grammar, self->line, i))
      return TRUE;

  return FALSE;
}

static gboolean
has_name (MusterMatcher *self, int start, int end)
{
  for (int i = start; i < end; i++)
    if (is_name (&self->line->tokens[i]))
      return TRUE;

  return FALSE;
}

/* Whether a whole order stands among the tokens, as when a comma was left out before it. */
static gboolean
holds_order (MusterMatcher *self, int start, int end)
{
  for (int i = start; i < end; i++) {
    const GArray *matches = muster_grammar_is_hint (self->grammar, self->line, i)
                              ? muster_matcher_list (self, i, FALSE)
                              : NULL;

    for (guint j = 0; matches != NULL && j < matches->len; j++) {
      const MusterMatch *match = &g_array_index (matches, MusterMatch, j);

      if (match->after == NULL && match->info->section != MUSTER_SECTION_CONDITION &&
          (i == start || (match->end > i + 1 &&
                          !muster_tokens_is (self->line, i - 1, "to not can the my his a of for"))))
        return TRUE;
    }
  }

  return FALSE;
}

static gboolean
is_harmless (MusterMatcher *self, int start, int end)
{
  for (int i = start; i < end; i++)
    if (self->line->tokens[i].kind == MUSTER_TOKEN_SIGN
          ? !muster_token_is_noise (&self->line->tokens[i]) ||
              muster_tokens_is (self->line, i, ": *")
          : muster_tokens_is (self->line, i, QUALIFIERS))
      return FALSE;

  return TRUE;
}

/* Shapes */

/* Whether the tokens name what the order before them could still take: a weapon, a rank, a
 * companion. */
static gboolean
could_complete (MusterMatcher *self, int start, int end, const MusterMatch *last)
{
  if (last == NULL)
    return FALSE;
  if (muster_order_section_is_weekly (last->info->section) &&
      has_any (self, start, end, "with host hosts hosting guest"))
    return TRUE;

  if (muster_words_contain (last->info->extras, "escort") && has_name (self, start, end))
    return TRUE;

  for (int i = 0; i < muster_order_info_count_arguments (last->info); i++) {
    const MusterArgument *argument = &last->info->arguments[i];

    for (int at = start;
         at < end && !(last->given & (1U << i)) && argument->kind <= MUSTER_ARGUMENT_CHOICE; at++) {
      g_autoptr (GArray) names = muster_matcher_list_names (self, argument, at);

      if (names != NULL && !muster_tokens_is (self->line, at, "her him his"))
        return TRUE;
    }
  }

  return FALSE;
}

static gboolean
is_purpose (MusterMatcher *self, int start, int end)
{
  int opened = muster_matcher_skip_saying (self, MUSTER_SAYING_PURPOSE, start);

  if (opened < 0 || opened > end || has_figure (self, start, end) ||
      has_any (self, start, end, "not never next"))
    return FALSE;

  /* What he hopes to do may be an order in its own right: "to get a mention". */
  for (int i = start; i < end; i++) {
    const GArray *matches = muster_matcher_list (self, i, FALSE);

    for (guint j = 0; j < matches->len; j++) {
      const MusterMatch *match = &g_array_index (matches, MusterMatch, j);

      if (match->after == NULL && match->info->section != MUSTER_SECTION_CONDITION &&
          !match->is_nothing &&
          (i <= opened - 1 || match->end > i + 1 || match->info->section == MUSTER_SECTION_FRONT) &&
          muster_matcher_is_break (self, match->end))
        return FALSE;
    }
  }

  return TRUE;
}

static gboolean
is_past (const MusterTokens *line, int index)
{
  const char *word = line->tokens[index].text;

  return muster_tokens_is (line, index, PAST_VERBS) ||
         (g_str_has_suffix (word, "ed") && !g_str_has_suffix (word, "eed") &&
          strlen (word) >= MIN_PARTICIPLE_LETTERS);
}

/* The verb of a clause that states something, and so orders nothing; or -1. */
static int
find_stating_verb (MusterMatcher *self, int start, int end)
{
  const MusterTokens *line = self->line;
  g_autoptr (GArray) men = NULL, ladies = NULL;

  if (muster_tokens_is (line, start, "need feeling hope been"))
    return start;

  if (!muster_tokens_is (line, start, SUBJECTS) &&
      !muster_matcher_get_word (self, start)->is_writer) {
    men = muster_matcher_list_mentions (self, "man", start);
    ladies = muster_matcher_list_mentions (self, "lady", start);
    if (men == NULL && ladies == NULL && !muster_tokens_is (line, start + 1, "is are"))
      return -1;
  }

  for (int i = start + 1;
       i < MIN (end, start + MAX_SUBJECT_TOKENS) && !muster_tokens_is (line, i, INTENTIONS); i++)
    if (muster_tokens_is (line, i, STATIVE_VERBS) || is_past (line, i))
      return i;

  return -1;
}

static gboolean
is_reason (MusterMatcher *self, int start, int end)
{
  int opened = muster_matcher_skip_saying (self, MUSTER_SAYING_REASON, start);

  if (opened < 0 && muster_tokens_is (self->line, start, "as") && start + 1 < end &&
      find_stating_verb (self, start + 1, end) > 0)
    opened = start + 1;

  /* "my purse being light" */
  for (int i = start + 1; opened < 0 && i < MIN (end, start + MAX_SUBJECT_TOKENS); i++)
    if (muster_tokens_is (self->line, i, "being") && !has_hint (self, start, i) &&
        !has_any (self, start, end, "time " ARRANGEMENTS) && !has_figure (self, start, end))
      opened = i;

  return opened > 0 && opened < end && !has_any (self, start, end, "invited invitation") &&
         !holds_order (self, opened + 1, end);
}

static gboolean
tells_of_doing (MusterMatcher *self, int verb, int end)
{
  for (int i = verb; i < end; i++)
    if (g_str_has_suffix (self->line->tokens[i].text, "ing") &&
        !muster_tokens_is (self->line, i, MOODS))
      return TRUE;

  return has_any (self, verb, MIN (end, verb + 3), "to going") ||
         (muster_tokens_is (self->line, verb - 1, "i you we") &&
          muster_tokens_is (self->line, verb, "can could should") &&
          !has_any (self, verb, end, "afford use with"));
}

static gboolean
names_stranger (MusterMatcher *self, int position, const MusterMatch *last)
{
  g_autoptr (GArray) men = muster_matcher_get_word (self, position)->is_writer
                             ? NULL
                             : muster_matcher_list_mentions (self, "man", position);

  return men != NULL &&
         !muster_same (g_array_index (men, MusterNameMatch, 0).value, last->order.who);
}

/* "she would kill me" */
static gboolean
is_forecast (MusterMatcher *self, int start, int end)
{
  return end == start + 4 && !muster_tokens_is (self->line, start, "i") &&
         muster_tokens_is (self->line, start + 1, "would will") &&
         muster_tokens_is (self->line, start + 2, "kill murder slaughter skewer flatten beat") &&
         muster_tokens_is (self->line, start + 3, "me him");
}

static gboolean
is_statement (MusterMatcher *self, int start, int end, const MusterMatch *last)
{
  const MusterTokens *line = self->line;
  int verb = find_stating_verb (self, start, end);
  gboolean is_over = FALSE;

  /* After an order, "so" draws a conclusion about it, and a further man may be an exception. */
  if (last != NULL && (muster_tokens_is (line, end + muster_tokens_is (line, end, ", -"), "so") ||
                       names_stranger (self, start, last)))
    return FALSE;
  if (last != NULL && is_forecast (self, start, end))
    return TRUE;

  if (muster_tokens_is (line, end + muster_tokens_is (line, end, ", -"), "so") &&
      muster_tokens_is (line, start, "i") &&
      has_any (self, start, MIN (end, start + 4), "want like") && !has_any (self, start, end, "to"))
    return !holds_order (self, start, end);
  if (verb < 0 || has_any (self, start, end, "invited invitation " INTENTIONS))
    return FALSE;
  if (muster_tokens_is (line, end + muster_tokens_is (line, end, ", -"), "so"))
    return !holds_order (self, verb + 1, end) && !tells_of_doing (self, verb, MIN (end, verb + 2));
  if (has_figure (self, start, end) || tells_of_doing (self, verb, end) ||
      has_any (self, start, end, NEGATIONS " " OTHER_TIMES " " ARRANGEMENTS))
    return FALSE;

  for (int i = verb; i < MIN (end, verb + 3) && !muster_tokens_is (line, verb, "am is are"); i++)
    is_over |= is_past (line, i);

  return is_over ? !holds_order (self, verb + 1, end)
                 : !has_hint (self, start, end) && !has_name (self, verb, end) &&
                     !has_any (self, verb, end, "with");
}

static gboolean
is_idle_talk (MusterMatcher *self, int start, int end)
{
  for (int i = start; i < end; i++)
    if (!muster_tokens_is (self->line, i, IDLE_TALK " " SMALL_WORDS) &&
        !muster_matcher_get_word (self, i)->is_idle &&
        !muster_token_is_noise (&self->line->tokens[i]))
      return FALSE;

  return has_any (self, start, end, IDLE_TALK) &&
         !(end == start + 1 && muster_tokens_is (self->line, start, "usual") && start == 0);
}

/* Only words that mean nothing in the game. */
static gboolean
is_colour (MusterMatcher *self, int start, int end)
{
  return !has_hint (self, start, end) && !has_name (self, start + 1, end) &&
         !has_figure (self, start, end) &&
         !has_any (self, start, end, NEGATIONS " " OTHER_TIMES " " ARRANGEMENTS " front");
}

/* "Nursing a sore head, he rests." Returns the comma, or -1. */
static int
skip_scene (MusterMatcher *self, int start)
{
  const MusterTokens *line = self->line;
  const char *first = line->tokens[start].text;
  int end = start;

  while (!muster_matcher_is_break (self, end) || muster_tokens_is (line, end, "and"))
    end++;

  if (!muster_tokens_is (line, end, ",") || end <= start + 1 || end + 1 == line->n_tokens ||
      muster_tokens_is (line, start, "having was were had did") ||
      !(g_str_has_suffix (first, "ing") || g_str_has_suffix (first, "ly") ||
        is_past (line, start) || muster_tokens_is (line, start, SCENE_OPENERS)))
    return -1;

  return is_harmless (self, start, end) && is_colour (self, start, end) &&
             (muster_matcher_get_word (self, end + 1)->is_writer ||
              muster_tokens_is (line, end + 1, "i our") || muster_tokens_is (line, start, "ever"))
           ? end
           : -1;
}

static gboolean
names_man (MusterMatcher *self, int start, int end)
{
  for (int i = start; i < end; i++) {
    const MusterWord *word = muster_matcher_get_word (self, i);
    g_autoptr (GArray) men =
      word->is_writer || word->is_idle ? NULL : muster_matcher_list_mentions (self, "man", i);

    if (men != NULL)
      return TRUE;
  }

  return FALSE;
}

/* In "I owe AdT, so repay 50" the reason says whom the order is about. */
static gboolean
narrows_conclusion (MusterMatcher *self, int start)
{
  int so = muster_tokens_find (self->line, start + 1, "so"), end = self->line->n_tokens;

  return so > 0 && ((has_any (self, start, so, WEAPONS) && !has_any (self, so, end, WEAPONS)) ||
                    (names_man (self, start, so) && !names_man (self, so, end) &&
                     self->section != MUSTER_SECTION_WEEK));
}

/* Whatever leads up to "so" is a reason. Returns the "so", or -1. */
static int
skip_preamble (MusterMatcher *self, int start)
{
  const MusterTokens *line = self->line;
  int end = start;

  while (end < line->n_tokens && !muster_tokens_end_sentence (line, end) &&
         !(muster_tokens_is (line, end, "so") && end > start + 2 &&
           (muster_tokens_is (line, end - 1, ", - )") ||
            muster_tokens_is (line, end + 1, "i he please let"))))
    end++;

  return muster_tokens_is (line, end, "so") && !muster_tokens_is (line, end + 1, "long far") &&
             is_harmless (self, start, end) && !holds_order (self, start, end) &&
             !has_any (
               self, start, end,
               "should invited invitation said says suggested told next previous earlier week weeks wk standing fallback")
           ? end
           : -1;
}

/* What the man whom the order names is doing is his own affair: "toady to HdC (he is paying)". */
static gboolean
is_about_other (MusterMatcher *self, int start, int end, const MusterMatch *last)
{
  return last->order.who != NULL &&
         (last->info->section <= MUSTER_SECTION_WEEK ||
          last->order.kind == MUSTER_ORDER_REFUSE_CHALLENGE) &&
         (!muster_words_contain (last->info->extras, "invite") ||
          muster_tokens_is (self->line, end - 1, "hosting host")) &&
         muster_tokens_is (self->line, start,
                           last->info->section == MUSTER_SECTION_BEFORE ? "he who" : "he") &&
         !muster_matcher_get_word (self, start)->is_writer && !has_figure (self, start, end) &&
         !has_any (self, start, end, "must 1 to back repay " NEGATIONS " " OTHER_TIMES);
}

static gboolean
lacks_argument (const MusterMatch *match, int least_max)
{
  for (int i = 0; i < muster_order_info_count_arguments (match->info); i++)
    if (!(match->given & (1U << i)) && match->info->arguments[i].max >= least_max)
      return TRUE;

  return FALSE;
}

/* "practise sabre in the garden". With a weapon or a place still unnamed, it could be naming one.
 */
static gboolean
is_manner (MusterMatcher *self, int start, int end, const MusterMatch *last)
{
  gboolean takes_company = muster_words_contain (last->info->extras, "escort");

  return last->info->section == MUSTER_SECTION_WEEK &&
         (last->given != 0 || !lacks_argument (last, 0)) &&
         muster_tokens_is (self->line, start, takes_company ? "like" : "with in at like") &&
         !muster_words_contain (last->info->extras, "taking") &&
         !muster_same (last->info->id, "join") && end > start + 1 &&
         is_colour (self, start + 1, end) && !has_name (self, start + 1, end);
}

/* "(20 Cr, +1 SP)", where a sum could be no part of the order. */
static int
skip_reckoning (MusterMatcher *self, int start, const MusterMatch *last)
{
  const MusterTokens *line = self->line;
  int end = start;

  while (end < line->n_tokens &&
         (line->tokens[end].kind == MUSTER_TOKEN_NUMBER ||
          muster_tokens_is (line, end, COST_WORDS " cr crs crown crowns c sp sps sl")))
    end++;

  if (!muster_tokens_is (line, start - 1, "(") || !muster_tokens_is (line, end, ")") ||
      !has_any (self, start, end, "cr crs crown crowns c sp sps sl lesson"))
    return -1;
  if (has_any (self, start, end, "sl") &&
      (last->given == 0 || muster_words_contain (last->info->extras, "lowest-sl")))
    return -1;

  return has_any (self, start, end, "cr crs crown crowns c") &&
             (lacks_argument (last, MAX_SMALL_NUMBER + 1) || last->info->extras != NULL)
           ? -1
           : end;
}

int
muster_aside_skip (MusterMatcher *matcher, int start, gboolean is_set_off, const MusterMatch *last)
{
  int end = last != NULL ? skip_reckoning (matcher, start, last) : -1;

  /* People run a remark on to their order: "no ConCon I'm broke". */
  is_set_off |= (muster_tokens_is (matcher->line, start, "i it") &&
                 muster_tokens_is (matcher->line, start + 1, "am is")) ||
                muster_tokens_is (matcher->line, start, "still");

  if (end < 0 && (is_set_off || muster_tokens_is (matcher->line, start, "in for after before")))
    end = muster_matcher_skip_saying (matcher, MUSTER_SAYING_PLEA, start);
  if (end > 0 &&
      (muster_matcher_is_break (matcher, end) || muster_tokens_is (matcher->line, end, "so")))
    return end;

  if (narrows_conclusion (matcher, start))
    return -1;

  end = last == NULL && is_set_off
          ? MAX (skip_scene (matcher, start), skip_preamble (matcher, start))
          : -1;
  if (end > 0)
    return end;

  end = find_clause_end (matcher, start);
  if (end == start || muster_tokens_is (matcher->line, end, "or") ||
      !is_harmless (matcher, start, end))
    return -1;

  if (is_reason (matcher, start, end) || is_purpose (matcher, start, end))
    return could_complete (matcher, start, end, last) ? -1 : end;
  if (last != NULL && is_manner (matcher, start, end, last))
    return end;
  if (!is_set_off)
    return muster_tokens_is (matcher->line, start, "with in lol haha") &&
               is_idle_talk (matcher, start, end)
             ? end
             : -1;

  return is_statement (matcher, start, end, last) || is_idle_talk (matcher, start, end) ||
             (last != NULL && is_about_other (matcher, start, end, last))
           ? end
           : -1;
}

int
muster_aside_skip_reason (MusterMatcher *matcher, int start)
{
  int end = find_clause_end (matcher, start);

  return end > start && is_harmless (matcher, start, end) && !has_figure (matcher, start, end) &&
             !has_any (matcher, start, end, NEGATIONS " next loan after before should")
           ? end
           : -1;
}

gboolean
muster_aside_may_qualify (MusterMatcher *matcher, int index)
{
  return muster_tokens_is (
    matcher->line, index,
    QUALIFIERS " " NEGATIONS
               " next previous after before should stop avoid skip off alone home long from ? %");
}
