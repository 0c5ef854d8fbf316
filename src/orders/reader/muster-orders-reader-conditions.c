/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-orders-reader.h"
#include "muster-pattern.h"

/* An order falls with its condition. Nobody knows what an unread line means, so these go by its
 * looks, and err towards bringing too much down. */

#define CONDITION                                                                                                  \
  "(?:if|unless|provided|providing|assuming|suppos\\w+|should|when(?:ever)?|once|until"                            \
  "|depending|failing|otherwise|else|in (?:the )?(?:case|event)|(?:as|so) long as|subject to|on condition|si|wenn" \
  "|falls)"
#define NEGATION \
  "(?:not|never|no|cannot|no longer|remove|delete|skip|\\w+n[’']?t|without|avoid|cancel\\w*|ignore|scrap|except)"
#define OTHER_TIME                                                                                              \
  "(?:next|last|later|previous\\w*|earlier|old|future|after\\w*|maybe|perhaps|might|option\\w*"                 \
  "|alternativ\\w+|plan b|example|ideas?|draft|either|instead of|standing|fallback|nmr|default|behalf|wish\\w*" \
  "|goals?|questions?|one of|vs|against|contingen\\w+|back-?up|reserve|emergency|provisional|tentative|spare)"
#define MONTHS \
  "january|february|march|april|may(?! \\w)|june|july|august|september|october|november|december"

static MusterPattern has_condition = { "\\b" CONDITION "\\b" };
static MusterPattern choice = { MUSTER_CHOICE };
static MusterPattern block_end = { MUSTER_BLOCK_END };

gboolean
muster_orders_reader_has_condition (const char *text)
{
  return muster_pattern_matches (&has_condition, text);
}

char *
muster_orders_reader_dup_dependence (int index)
{
  return g_strdup_printf (_ ("this may depend on line %d, which was not understood"), index + 1);
}

static const MusterLine *
get_line (MusterOrdersReader *self, int index)
{
  return muster_layout_get (self->layout, index);
}

static gboolean
is_unread (MusterOrdersReader *self, int index)
{
  return muster_orders_reader_get_result (self, index)->state == MUSTER_LINE_UNREAD;
}

gboolean
muster_orders_reader_check_free (MusterOrdersReader *self,
                                 const MusterTokens *line,
                                 int start,
                                 GError **error)
{
  static MusterPattern open_list = { "(?:[,&]| \\+|\\band)$" };
  int first = muster_tokens_skip_noise (line, start, line->n_tokens);
  const MusterLine *previous = get_line (self, self->previous);
  gboolean is_else = muster_tokens_is (line, first, "or " MUSTER_ELSE_WORDS);

  gboolean goes_on =
    start == 0 &&
    (muster_tokens_is (line, first, "and then but & also plus") ||
     (!self->is_under_heading && muster_pattern_matches (&open_list, previous->text)) ||
     (!self->is_under_heading && self->previous == self->index - 1 &&
      get_line (self, self->index)->indent > previous->indent));
  gboolean follows_condition = goes_on && muster_pattern_matches (&has_condition, previous->text);
  int cause = -1;
  g_autofree char *reason = NULL;

  if (self->index <= self->governed)
    cause = self->governor;
  else if (self->previous >= 0 && is_unread (self, self->previous) &&
           (is_else || follows_condition))
    cause = self->previous;
  else
    return !follows_condition || is_else || !muster_orders_reader_sees_order (self, line->line) ||
           muster_fail (
             error, MUSTER_ERROR_INVALID,
             _ (
               "this may fall under the condition on the line above; put them on one line, or under IF and ENDIF"));

  reason = muster_orders_reader_dup_dependence (cause);

  return muster_fail (error, MUSTER_ERROR_INVALID, "%s", reason);
}

/* Each of these finds the last line that the present one governs, or the present one. */

static int
find_block_end (MusterOrdersReader *self)
{
  static MusterPattern block_start = { "^(?:.{0,12}:)?\\W*if\\b" };
  int end = MIN (self->layout->n_lines, self->index + MUSTER_MAX_LINES_READ);
  int last = self->index;

  for (int i = self->index + 1, depth = 1; i < end && depth > 0; i++) {
    if (muster_pattern_matches (&block_end, get_line (self, i)->text)) {
      last = i;
      depth--;
    } else {
      depth += muster_pattern_matches (&block_start, get_line (self, i)->text);
    }
  }

  return last;
}

static int
find_last_deeper (MusterOrdersReader *self)
{
  int margin = get_line (self, self->index)->indent;
  int last = self->index;

  for (int i = muster_layout_skip_blanks (self->layout, last + 1);
       i < self->layout->n_lines && get_line (self, i)->indent > margin;
       i = muster_layout_skip_blanks (self->layout, i + 1))
    last = i;

  return last;
}

/* A heading right under it is part of what it governs. */
static int
find_section_end (MusterOrdersReader *self, gboolean is_in_week)
{
  int first = muster_layout_skip_blanks (self->layout, self->index + 1);
  int end = MIN (self->layout->n_lines, self->index + MUSTER_MAX_LINES_READ);

  for (int i = first; i < end; i++) {
    MusterOrderHeadingKind kind = muster_orders_reader_peek (self, i).kind;
    gboolean is_week = kind == MUSTER_HEADING_WEEKS || kind == MUSTER_HEADING_NUMBER;

    if (muster_line_is_quotation (get_line (self, i)) ||
        (is_week ? is_in_week : kind != MUSTER_HEADING_NONE && (i > first || is_in_week)))
      return i - 1;
  }

  return end - 1;
}

/* Whether the condition in @text is followed by its own order, and so wants no other. */
static gboolean
is_complete (MusterOrdersReader *self, const MusterTokens *line, int start)
{
  static MusterPattern open_end = {
    "(?:[:,(-]|\\.\\.\\.|…|\\b(?:then|do|and|following|these|this|below))\\W*$"
  };
  static MusterPattern points_on = { "\\b(?:next|rest|all|everything|orders|weeks|follows?)\\b" };
  int first = muster_tokens_skip_noise (line, start, line->n_tokens);
  g_autofree char *text = muster_tokens_dup_source (line, first, line->n_tokens);

  if (muster_pattern_matches (&open_end, text))
    return FALSE;
  if (muster_pattern_find (&has_condition, text) > (int) strlen ("but only "))
    return muster_grammar_opens (self->grammar, line, first) ||
           (muster_grammar_find_hint (self->grammar, line, first) >= 0 &&
            !muster_pattern_matches (&points_on, text) &&
            muster_grammar_find_hint (self->grammar, line, first) <
              muster_tokens_find (line, first, MUSTER_CONDITION_WORDS));

  for (int i = first + 1; i < line->n_tokens; i++)
    if (muster_tokens_is (line, i, ", then :") ||
        (i == first + 1 && muster_tokens_is (line, first, MUSTER_ELSE_WORDS)))
      return TRUE;

  return FALSE;
}

/* "Last time I sent", or "Things that he will skip:". What follows is what it talks about. */
static gboolean
is_lead_in (const char *text)
{
  static MusterPattern lead_in = {
    "(?:[^ .]+ ){3}[^.]*:$|\\b(?:was|were|said|says|reckons|suggest\\w*|wrote|sent|put|putting in|like this)$"
    "|^\\W*(?:(?:for|in|plan) )?(?:" MONTHS "|(?<=plan )\\w)\\b"
  };

  return muster_pattern_matches (&lead_in, text);
}

/* "My April orders", "next month I plan to do this", "here are his orders". */
static gboolean
introduces_other_orders (MusterOrdersReader *self, const char *text)
{
  static MusterPattern named = { "\\b(" MONTHS "|may)(?:[’']s)? orders\\b" };
  static MusterPattern other = {
    "\\b(?:next month[’']s|(?:are|here[’']s) (?:his|her)|(?:are|as) (?:my )?(?:fallback|nmr|default|standing)) orders\\b|\\bnext month\\b.*\\b(?:this|these|following)\\W*$"
  };
  static MusterPattern owned = { "\\b(?:find|are) ((?!month|turn|" MONTHS ")\\w+)[’']s orders\\b" };
  g_autofree char *name = NULL, *owner = NULL;
  MusterMonth month;

  if (strstr (text, "rders") == NULL && strstr (text, "ext month") == NULL)
    return FALSE;

  name = muster_pattern_dup_group (&named, text, 1);

  owner = muster_pattern_dup_group (&owned, text, 1);

  return muster_pattern_matches (&other, text) ||
         (owner != NULL &&
          !muster_same (muster_heading_read_character (self->game_names, owner, NULL),
                        self->reading->who)) ||
         (name != NULL && muster_game_names_read_month (name, self->context.part->month, &month) &&
          month != self->context.part->month);
}

static gboolean
is_suspicious (const char *text)
{
  static MusterPattern suspicious = { "\\b(?:" CONDITION "|" NEGATION "|" OTHER_TIME ")\\b" };

  return muster_pattern_matches (&suspicious, text);
}

/* A long line may only be long, if a capital opens the next. */
static gboolean
runs_over (MusterOrdersReader *self, const char *text)
{
  const MusterLine *next = get_line (self, self->index + 1);

  return muster_layout_may_be_wrapped (self->layout, self->index) &&
         !muster_line_ends_sentence (next - 1) && !g_str_has_suffix (text, ":") &&
         next->indent == 0 &&
         muster_orders_reader_peek (self, self->index + 1).kind != MUSTER_HEADING_NUMBER &&
         (muster_line_starts_in_lower_case (next) ||
          muster_layout_is_wrapped (self->layout, self->index));
}

/* Another player's man, or a lady. */
static gboolean
names_other (MusterOrdersReader *self, const MusterTokens *line)
{
  g_autoptr (MusterMatcher) matcher = muster_matcher_new (self->grammar, line, MUSTER_N_SECTIONS);

  for (int i = 0; i < line->n_tokens; i++) {
    const MusterWord *word = muster_matcher_get_word (matcher, i);
    g_autoptr (GArray) men =
      word->is_writer || word->is_idle ? NULL : muster_matcher_list_mentions (matcher, "man", i);
    g_autoptr (GArray) ladies = muster_matcher_list_mentions (matcher, "lady", i);

    if (ladies != NULL ||
        (men != NULL &&
         !muster_sheet_lookup (self->game, g_array_index (men, MusterNameMatch, 0).value)->is_npc))
      return TRUE;
  }

  return FALSE;
}

/* "Here are my orders:" governs nothing. */
static gboolean
is_introduction (MusterOrdersReader *self, const MusterTokens *line)
{
  static MusterPattern introduction = {
    "\\b(?:orders|turn|month|actions|here|herewith|voici|mine)\\b|\\b(?:so|hence):$"
  };
  static MusterPattern example = {
    "\\b(?:like|were|was|his|her|their|spring|summer|autumn|winter|season)\\b"
  };
  MusterMonth month;

  for (int i = 0; i < line->n_tokens; i++)
    if (muster_token_is_capitalised (&line->tokens[i]) &&
        muster_game_names_read_month (line->tokens[i].text, self->context.part->month, &month) &&
        month != self->context.part->month)
      return FALSE;

  return muster_pattern_matches (&introduction, line->line) && !is_suspicious (line->line) &&
         !muster_pattern_matches (&example, line->line) && !names_other (self, line);
}

/* Nor does "Also:", or his own name. Any other heading that is not known might. */
static gboolean
is_harmless_heading (MusterOrdersReader *self, const MusterTokens *line)
{
  g_autoptr (MusterMatcher) matcher = muster_matcher_new (self->grammar, line, MUSTER_N_SECTIONS);
  int last = MAX (line->n_tokens - 2, 0);

  return is_introduction (self, line) ||
         (last == 0 && muster_tokens_is (line, 0, "other also and plus finally lastly")) ||
         (muster_matcher_get_word (matcher, last)->is_writer && !is_suspicious (line->line));
}

static int
find_reach (MusterOrdersReader *self, const MusterTokens *line, int start, const char *text)
{
  static MusterPattern dangling = { "(?:,|\\b(?:" NEGATION
                                    "|to|and|or|but|will|would|shall|rather))$" };
  static MusterPattern points_below = {
    "\\b(?:these|the following|below(?! (?:\\d|sl\\b|half|social)))\\b"
  };
  static MusterPattern is_only_away = {
    "\\b(?:away|at sea|on holiday|abroad) (?:\\w+ ){0,3}until\\b"
  };
  static MusterPattern caption = {
    "^\\W*(?:next|last|future|long|wish|plan|options?|ideas?|cancel|remove|delete|scrap|ignore|skip)(?: [\\w-]+){0,2}$"
  };
  const MusterLine *source = get_line (self, self->index);
  gboolean is_conditional = muster_pattern_matches (&has_condition, text);
  gboolean is_in_week = self->context.weeks != 0 && (start > 0 || self->is_under_heading);
  int last = is_conditional ? find_block_end (self) : self->index;

  if (introduces_other_orders (self, text) &&
      muster_orders_reader_peek (self, muster_layout_skip_blanks (self->layout, self->index + 1))
          .kind != MUSTER_HEADING_SCOPE)
    return find_section_end (self, FALSE);
  if (find_last_deeper (self) > last && !is_introduction (self, line))
    last = find_last_deeper (self);
  if (last > self->index)
    return last;

  if ((is_conditional && !is_complete (self, line, start) && !muster_line_ends_sentence (source)) ||
      (self->context.section == MUSTER_SECTION_DUELS && g_str_has_suffix (text, ":")) ||
      muster_orders_reader_names_opponent (self, self->index) ||
      (is_conditional && muster_pattern_matches (&points_below, text) &&
       !muster_pattern_matches (&is_only_away, text)) ||
      (g_str_has_suffix (text, ":") && !is_harmless_heading (self, line)) ||
      (start == 0 && muster_pattern_matches (&caption, text) && is_suspicious (text)) ||
      muster_pattern_matches (&choice, text) ||
      (start == 0 && is_lead_in (text) && !is_introduction (self, line)))
    return find_section_end (self, is_in_week);

  /* The rest of its sentence. */
  if (get_line (self, last + 1)->shape == MUSTER_SHAPE_BODY &&
      !muster_orders_reader_peek (self, last + 1).has_colon &&
      (runs_over (self, text) || muster_pattern_matches (&dangling, text)))
    return last + 1;

  return last;
}

static gboolean
is_proviso (MusterOrdersReader *self, const char *text)
{
  static MusterPattern proviso = {
    "^\\W*(?:(?:but|and|though) )?(?:(?:do (?:this|that|so) |that[’']s |(?:this|that) is )?only\\b|except|not"
    " (?:if|unless|until|when))"
  };

  return muster_pattern_matches (&proviso, text) && !g_str_has_suffix (text, ":") &&
         find_last_deeper (self) == self->index;
}

static gboolean
is_retraction (const char *text)
{
  static MusterPattern retraction = {
    "\\b(?:scratch|scrap|ignore|disregard|cancel|forget|strike|skip|make) (?:that|this|it|the above|the last)\\b"
    "|\\b(?:second thoughts?|changed? my mind|no,? wait|I meant|should have (?:said|been|read)|actually,? no|never mind|(?:just|only) (?:kidding|joking))\\b"
  };

  return muster_pattern_matches (&retraction, text) || muster_pattern_matches (&choice, text);
}

/* "If I am promoted, buy the horses" is not about the order for the front above it. */
static gboolean
is_separate_deal (MusterOrdersReader *self, const char *text)
{
  static MusterPattern deal = {
    "^\\W*(?:if|should)\\b[^,]+, (?:then )?(?:buy|borrow|repay|invest)\\b(?!.*\\binstead\\b)"
  };
  const MusterGivenOrder *last =
    self->given->len > 0 ? muster_orders_reader_get_given (self, self->given->len - 1) : NULL;

  return last != NULL &&
         self->reading->table->entries[last->order.kind].section == MUSTER_SECTION_FRONT &&
         muster_pattern_matches (&deal, text);
}

/* "only if I have a horse", or "no, scratch that", under an order. */
static gboolean
qualifies_previous (MusterOrdersReader *self, const MusterTokens *line, const char *text)
{
  static MusterPattern tail = {
    "^(?:each|every|the|on|in|at|after|before|as|from|with\\w*|by|under|for|against)\\b"
  };
  static MusterPattern condition = { "^\\W*(?:but\\b|" CONDITION
                                     "\\b(?<!else|otherwise)(?! you))" };
  static MusterPattern verdict = {
    "^\\W*(?:(?:now |order )?(?:cancell?ed|withdrawn|void|deleted|scrapped|struck out)|optional(?:ly)?|maybe|perhaps|possibly|tentative(?:ly)?|provisional(?:ly)?|tb[cd]|not|no|" MUSTER_HOW_OFTEN
    ")\\W*$"
  };
  const MusterLine *source = get_line (self, self->index);

  if (is_retraction (text) || is_proviso (self, text))
    return TRUE;
  if (self->previous != self->index - 1)
    return FALSE;
  if (muster_pattern_matches (&verdict, text))
    return !g_str_has_suffix (text, ":");
  if (muster_pattern_matches (&condition, text))
    return !g_str_has_suffix (text, ":") && find_last_deeper (self) == self->index &&
           find_block_end (self) == self->index && !muster_orders_reader_sees_order (self, text) &&
           !is_separate_deal (self, text);

  return (muster_layout_is_wrapped (self->layout, self->previous) ||
          muster_pattern_matches (&tail, text)) &&
         !muster_line_ends_sentence (source - 1) && muster_line_starts_in_lower_case (source) &&
         (muster_pattern_matches (&tail, text) || !muster_grammar_opens (self->grammar, line, 0));
}

static void
fell_lines (MusterOrdersReader *self, int first)
{
  g_autofree char *reason = muster_orders_reader_dup_dependence (self->index);

  for (guint i = 0; i < self->given->len; i++)
    if (muster_orders_reader_get_given (self, i)->last_line >= first)
      muster_orders_reader_fell (self, muster_orders_reader_get_given (self, i)->line, reason);
}

/* A stray ENDIF, "all of the above only if…" or "cancel week 2" reaches further back than a line.
 */
static void
fell_earlier_lines (MusterOrdersReader *self, const char *text)
{
  static MusterPattern above = {
    "\\b(?:the|all|everything) above\\b|^\\W*all (?:of )?(?:this|that|these)\\b"
  };
  static MusterPattern week = {
    "^\\W*(?:cancel|scratch|scrap|ignore|forget) (?:week|wk) ?([1-4])\\b"
  };
  g_autofree char *number = muster_pattern_dup_group (&week, text, 1);
  const MusterGivenOrder *action =
    number != NULL ? muster_orders_reader_lookup_action (self, *number - '0') : NULL;
  int first = self->index - 1;

  if (muster_pattern_matches (&block_end, text)) {
    while (first >= 0 && !muster_orders_reader_has_condition (get_line (self, first)->text))
      first--;
    if (first >= 0)
      fell_lines (self, first);
  } else if (muster_pattern_matches (&above, text) &&
             (muster_orders_reader_has_condition (text) || is_retraction (text))) {
    fell_lines (self, 0);
  } else if (action != NULL) {
    g_autofree char *reason = muster_orders_reader_dup_dependence (self->index);

    muster_orders_reader_fell (self, action->chain, reason);
  }
}

/* Whether the word at @index of @text is a telling one that can open an order like @given. */
static gboolean
opens_the_like (MusterOrdersReader *self,
                const MusterTokens *text,
                int index,
                const MusterGivenOrder *given)
{
  const MusterPhrasebook *book = self->grammar->book;

  if (!muster_grammar_is_hint (self->grammar, text, index))
    return FALSE;

  for (const char *const *sense =
         muster_word_forms_get_senses (book->forms, &text->tokens[index])->words;
       *sense != NULL; sense++) {
    const GPtrArray *phrases = g_hash_table_lookup (book->by_opening, *sense);

    for (guint i = 0; phrases != NULL && i < phrases->len; i++)
      if (((MusterPhrase *) phrases->pdata[i])->info ==
          &self->grammar->table->entries[given->order.kind])
        return TRUE;
  }

  return FALSE;
}

/* Whether @text names the week of @given, a proper noun of its line, or what it does. */
static gboolean
mentions (MusterOrdersReader *self, const MusterTokens *text, const MusterGivenOrder *given)
{
  g_autoptr (MusterTokens) line = muster_tokens_new (get_line (self, given->line)->text);

  for (int i = 0; i < text->n_tokens; i++) {
    const MusterToken *token = &text->tokens[i];

    if (given->order.week > 0 &&
        (muster_heading_read_weeks (text, i).value & MUSTER_PLACE_WEEK (given->order.week)))
      return TRUE;
    if (given->order.week == 0 && opens_the_like (self, text, i, given))
      return TRUE;
    if (i > 0 && muster_token_is_capitalised (token) && strlen (token->text) > 1 &&
        !muster_phrasebook_has_word (self->grammar->book, token) &&
        muster_tokens_find (line, 0, token->text) >= 0)
      return TRUE;
  }

  return FALSE;
}

gboolean
muster_orders_reader_limits_earlier (MusterOrdersReader *self, const char *text)
{
  static MusterPattern limit = { "\\bonly\\b.*\\b(?:if|when)\\b|\\bunless\\b" };
  g_autoptr (MusterTokens) tokens =
    muster_pattern_matches (&limit, text) ? muster_tokens_new (text) : NULL;
  g_autofree char *reason = NULL;

  for (guint i = 0; tokens != NULL && i < self->given->len; i++) {
    const MusterGivenOrder *given = muster_orders_reader_get_given (self, i);

    if (given->last_line >= self->index || !mentions (self, tokens, given))
      continue;
    if (reason == NULL)
      reason = muster_orders_reader_dup_dependence (self->index);
    muster_orders_reader_fell (self, given->line, reason);
  }

  return reason != NULL;
}

gboolean
muster_orders_reader_names_anyone (MusterOrdersReader *self, const char *text)
{
  g_autoptr (MusterTokens) line = muster_tokens_new (text);

  return names_other (self, line);
}

gboolean
muster_orders_reader_has_afterthought (MusterOrdersReader *self, const char *text)
{
  static MusterPattern plan = {
    "^\\W*(?:if|should|unless)\\b.*\\b(?:I|he)(?:[’']ll| will| shall)\\b"
  };

  if (self->given->len == 0 || strlen (text) > MUSTER_MAX_ORDER_BYTES ||
      !(is_retraction (text) || muster_pattern_matches (&plan, text)) ||
      !muster_orders_reader_names_anyone (self, text))
    return FALSE;

  fell_lines (self, muster_orders_reader_get_given (self, self->given->len - 1)->line);

  return TRUE;
}

gboolean
muster_orders_reader_limits_previous (MusterOrdersReader *self, const char *text)
{
  if (self->previous < 0 ||
      muster_layout_skip_blanks (self->layout, self->previous + 1) != self->index ||
      !(is_retraction (text) || is_proviso (self, text)))
    return FALSE;

  fell_lines (self, self->previous);
  fell_earlier_lines (self, text);

  return TRUE;
}

void
muster_orders_reader_spread_doubt (MusterOrdersReader *self, const MusterTokens *line, int start)
{
  g_autofree char *text = muster_tokens_dup_source (line, start, line->n_tokens);
  int last;

  if (self->index < self->governed)
    return;

  fell_earlier_lines (self, text);
  if (start == 0 || self->context.section == MUSTER_N_SECTIONS ||
      muster_tokens_is (line, start, "only is"))
    muster_orders_reader_limits_earlier (self, line->line);
  if (start == 0 && self->previous >= 0 && !self->is_under_heading &&
      qualifies_previous (self, line, text)) {
    g_autofree char *reason = muster_orders_reader_dup_dependence (self->index);

    muster_orders_reader_fell (self, self->previous, reason);
    if (self->previous == self->index - 1 && is_proviso (self, text))
      return;
  }

  if (self->context.weeks != 0 && self->spoilt_week < 0)
    self->spoilt_week = self->index;

  last =
    muster_pattern_matches (&block_end, text) ? self->index : find_reach (self, line, start, text);
  if (last > self->index) {
    self->governor = self->index;
    self->governed = last;
  }
}
