/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-headings.h"

#include <glib/gi18n-lib.h>

#define MAX_HEADING_TOKENS 8
#define MAX_TITLE_TOKENS 24
#define HEADING_PADDING                                                                       \
  "my for order orders action actions instructions stuff business matters bits items begins " \
  "starts new revised updated * _"
#define TOPIC_PADDING \
  "the of and & / + , = - ~ # ] on upon etc first itself settings notes things affairs matter"
#define CLAUSE_PADDING \
  "if should a i we he it am are is get gets have has to at comes come sent called up do need must forced"
#define PROSE_WORDS                                                                              \
  "a about all as at be been but by did do had has have he how if in it me not on so that then " \
  "to up was we were what with you"
#define TITLE_WORDS \
  "orders order for here are these is character month turn re fwd revised new my this the s"

static const struct {
  MusterOrderHeadingKind kind;
  guint value;
  const char *text; /* NULL for the sections, which have theirs in the model */
  const char *aliases;
} known[] = {
  { MUSTER_HEADING_SECTION, MUSTER_SECTION_BEFORE, NULL,
    "pre-month|pre-monthly|pre-turn|start of month|pre-month orders|pre-monthly orders|"
    "pre-monthly actions|pre-turn orders|monthly|monthly orders|monthly actions|before the weeks|"
    "admin|before week 1|before wk 1|before anything else|PM|pre|pre-monthlies|before|start of turn|money"
    "|finances|preliminaries|prelims|business|business first|first things first|housekeeping|influence"
    "|appointments|before all that|before leaving|before I go|before he goes|monthly stuff|avant le mois" },
  { MUSTER_HEADING_SECTION, MUSTER_N_SECTIONS, "Orders and notes",
    "other stuff|other things|other orders|other orders/notes|notes/orders|other actions|other business|misc"
    "|miscellaneous|"
    "conditional orders|conditionals|odds and ends|bits and pieces|extras" },
  { MUSTER_HEADING_SECTION, MUSTER_SECTION_WEEK, NULL,
    "if in Paris|if I am in Paris|if still in Paris|weekly|weekly activities|activities|the month itself|orders for the month"
    "|weekly orders|weekly actions|actions|in Paris|diary|social diary|schedule" },
  { MUSTER_HEADING_SECTION, MUSTER_SECTION_FRONT, NULL,
    "front orders|in the field|war|battle|mil|campaigning|at war|military|on campaign|campaign|battle orders"
    "|campaign orders|military orders|if at the front|if on campaign|if I am at the front|if sent to the front"
    "|spring campaign|summer campaign|autumn campaign|winter campaign" },
  { MUSTER_HEADING_SECTION, MUSTER_SECTION_CAPTIVITY, NULL,
    "as captive|prison|captivity|prisoner|in prison|captured|as prisoner|if captured" },
  { MUSTER_HEADING_SECTION, MUSTER_SECTION_COLONEL, NULL,
    "regimental|regimental business|as commander|regimental orders|colonel's orders|as CO|in command|command"
    "|command orders" },
  { MUSTER_HEADING_SECTION, MUSTER_SECTION_GENERAL, NULL,
    "as brigadier|as brigade commander|as field marshal|brigade|brigade orders" },
  { MUSTER_HEADING_SECTION, MUSTER_SECTION_DUELS, NULL,
    "duelling|dueling|duel orders|duelling orders|dueling orders|duelling instructions|duel instructions"
    "|challenges|fights|fighting|honour|affairs of honour|matters of honour|re the duel|the duel|if it comes to a duel" },
  { MUSTER_HEADING_SCOPE, MUSTER_SCOPE_MONTH, "This month", "this month's orders" },
  { MUSTER_HEADING_SCOPE, MUSTER_SCOPE_STANDING, "Standing orders",
    "every month|ongoing|until further notice|SOs|standing instructions" },
  { MUSTER_HEADING_SCOPE, MUSTER_SCOPE_FALLBACK, "Fallback orders", "default orders|NMR orders" },
  { MUSTER_HEADING_WEEKS, MUSTER_ALL_WEEKS, "All weeks", "all month|whole month" },
  { MUSTER_HEADING_CHARACTER, 0, "Character", "id|initials|character name" },
  { MUSTER_HEADING_MONTH, 0, "Month", "turn|game month" },
  { MUSTER_HEADING_PRESS, 0, "Press", "gazette|for the gazette|for the press|announcements" },
  { MUSTER_HEADING_NOTES, 0, "Notes", "gm notes|notes to the gm|notes for the gm|comments" },
  { MUSTER_HEADING_ASIDE, 0, "OOC", "gm|to the gm|for the gm|out of character" },
  { MUSTER_HEADING_POSTSCRIPT, 0, "PS", "pps|nb|postscript|correction" },
  { MUSTER_HEADING_HELD, 0, "Kept from print", "" },
  { MUSTER_HEADING_UNREAD, 0, "Not understood", "" },
  { MUSTER_HEADING_SUBJECT, 0, "Subject", "orders|name|date" },
  { MUSTER_HEADING_IGNORED, 0, "Player", "from|to|cc|sent|email|game" },
};

static const struct {
  MusterOrderSection section;
  const char *words;
} topics[] = {
  { MUSTER_SECTION_BEFORE,
    "money purse finance finances financial admin advancement paperwork appointments purchases" },
  { MUSTER_SECTION_WEEK, "weekly weeks diary calendar itinerary engagements" },
  { MUSTER_SECTION_FRONT, "front war campaign campaigning battle battles battlefield" },
  { MUSTER_SECTION_DUELS,
    "duel duels duelling dueling swordplay swords fights fighting honour challenged" },
  { MUSTER_N_SECTIONS, "bobs sundry sundries other misc" },
};

static const char *
get_known_text (gsize index)
{
  return known[index].text ? known[index].text
                           : muster_order_section_get_heading (known[index].value);
}

const char *
muster_heading_get_text (MusterOrderHeadingKind kind, guint value)
{
  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    if (known[i].kind == kind && known[i].value == value)
      return get_known_text (i);

  g_return_val_if_reached ("");
}

MusterNameList *
muster_headings_new (void)
{
  MusterNameList *headings = muster_name_list_new (_ ("there is no heading “%s”"));

  for (gsize i = 0; i < G_N_ELEMENTS (known); i++) {
    muster_name_list_add (headings, get_known_text (i), get_known_text (i));
    muster_name_list_add_aliases (headings, known[i].aliases);
  }

  return headings;
}

/* A dash ends a heading only with a space before it, unlike that of "Pre-month". */
static gboolean
ends_heading (const MusterTokens *line, int index)
{
  return muster_tokens_is (line, index, ": =") ||
         (muster_tokens_is (line, index, "-") &&
          line->tokens[index].start != line->tokens[index - 1].end);
}

static MusterOrderHeading
get_known (const char *text, MusterOrderHeading heading)
{
  for (gsize i = 0; i < G_N_ELEMENTS (known); i++) {
    if (muster_same (text, get_known_text (i))) {
      heading.kind = known[i].kind;
      heading.value = known[i].value;
    }
  }

  return heading;
}

/* These need no colon: "PS", "P.S.", "P.P.S.", "OOC". */
static MusterOrderHeading
read_aside (const MusterTokens *line, int start)
{
  int at = start;

  if (muster_tokens_is (line, at, "ooc"))
    return (MusterOrderHeading){ MUSTER_HEADING_ASIDE, 0,
                                 at + 1 + muster_tokens_is (line, at + 1, ": -"), TRUE };

  while (muster_tokens_is (line, at, "p") && muster_tokens_is (line, at + 1, "."))
    at += 2;
  if (!muster_tokens_is (line, at, at > start ? "s" : "ps pps"))
    return (MusterOrderHeading){ MUSTER_HEADING_NONE, 0, start };

  return (MusterOrderHeading){ MUSTER_HEADING_POSTSCRIPT, 0, at + 1, TRUE };
}

static int
find_topic (const MusterTokens *line, int index)
{
  for (int i = 0; i < (int) G_N_ELEMENTS (topics); i++)
    if (muster_tokens_is (line, index, topics[i].words))
      return i;

  return -1;
}

/* A heading of the player's own making has a topic, and nothing else that could matter. */
static MusterOrderHeading
read_topic (const MusterTokens *line, int start, int end, MusterOrderHeading heading)
{
  for (int i = start; i < end; i++) {
    int topic = find_topic (line, i);

    if (topic < 0) {
      if (heading.is_condition && muster_tokens_is (line, i, "fight"))
        heading = get_known (muster_order_section_get_heading (MUSTER_SECTION_DUELS), heading);
      else if (!muster_tokens_is (line, i, HEADING_PADDING " " TOPIC_PADDING) &&
               !(heading.is_condition && muster_tokens_is (line, i, CLAUSE_PADDING)))
        return (MusterOrderHeading){ MUSTER_HEADING_NONE };
    } else if (topics[topic].section == MUSTER_N_SECTIONS && heading.kind != MUSTER_HEADING_NONE) {
      continue;
    } else {
      if (heading.kind != MUSTER_HEADING_NONE && heading.value != MUSTER_N_SECTIONS &&
          heading.value != topics[topic].section)
        return (MusterOrderHeading){ MUSTER_HEADING_NONE };
      heading.kind = MUSTER_HEADING_SECTION;
      heading.value = topics[topic].section;
    }
  }

  /* "other:" opens an order. */
  if (end == start + 1 && heading.has_colon && muster_tokens_is (line, start, "other"))
    heading.kind = MUSTER_HEADING_NONE;

  /* Only these orders wait for their occasion anyway. */
  if (heading.is_condition && heading.value != MUSTER_SECTION_DUELS &&
      heading.value != MUSTER_SECTION_FRONT)
    heading.kind = MUSTER_HEADING_NONE;

  return heading;
}

/* "a)", "2b.", "1.1" and "0)" number a list, and are no weeks. */
static int
skip_outline_number (const MusterTokens *line, int start)
{
  gboolean is_figure = start < line->n_tokens && g_ascii_isdigit (*line->tokens[start].start);
  gboolean is_joined = is_figure && start + 2 < line->n_tokens &&
                       line->tokens[start + 1].start == line->tokens[start].end;

  /* "A. Smith" is a signature. */
  if (muster_tokens_is (line, start + is_joined, "a b c d e f g h") &&
      (muster_tokens_is (line, start + is_joined + 1, ")") ||
       (muster_tokens_is (line, start + is_joined + 1, ".") && start + 2 < line->n_tokens &&
        line->tokens[start + is_joined + 1].end[0] == ' ' &&
        (is_joined || line->n_tokens > start + 3 || find_topic (line, start + 2) >= 0 ||
         muster_tokens_is (line, start + 2, "press notes")))))
    return start + is_joined + 2;

  if (muster_tokens_is (line, start, "v vi vii viii ix") && muster_tokens_is (line, start + 1, ")"))
    return start + 2;

  /* "A2." is the second of a list, like "2.". */
  if (muster_tokens_is (line, start, "a b c d e f g h") &&
      muster_tokens_is (line, start + 1, "1 2 3 4 5 6 7 8 9") &&
      line->tokens[start + 1].start == line->tokens[start].end &&
      muster_tokens_is (line, start + 2, ". )"))
    return start + 1;
  if (is_joined && muster_tokens_is (line, start + 1, ".") &&
      muster_tokens_is (line, start + 2, "1 2 3 4 5 6 7 8 9") &&
      line->tokens[start + 2].start == line->tokens[start + 1].end &&
      line->tokens[start + 2].end[0] == ' ')
    return start + 3;

  return start;
}

/* "My orders as general", "Before the month begins" */
static const char *
lookup_without_padding (MusterNameList *headings, const MusterTokens *line, int start, int end)
{
  g_autofree char *typed = NULL;
  int length = end - start;
  const MusterFinding *finding;

  while (start < end && muster_tokens_is (line, start, HEADING_PADDING))
    start++;
  while (start < end &&
         muster_tokens_is (line, end - 1, HEADING_PADDING " ( ) same as before unchanged usual") &&
         (!muster_tokens_is (line, end - 1, "same as before usual") ||
          muster_tokens_find (line, start, "(") >= 0))
    end--;
  if (end - start == length)
    return NULL;

  typed = muster_tokens_dup_source (line, start, end);
  finding = muster_name_list_find (headings, typed);

  return finding->ids->len == 1 && finding->fit <= MUSTER_FIT_SOME_WORDS ? finding->ids->pdata[0]
                                                                         : NULL;
}

MusterOrderHeading
muster_heading_read (MusterNameList *headings, const MusterTokens *line, int start)
{
  MusterOrderHeading none = { MUSTER_HEADING_NONE, 0, start }, heading;
  g_autofree char *typed = NULL;
  int end;

  while (
    start < line->n_tokens && line->tokens[start].kind == MUSTER_TOKEN_SIGN &&
    (muster_token_is_noise (&line->tokens[start]) || muster_tokens_is (line, start, "# [ > -")))
    start++;

  if (skip_outline_number (line, start) > start)
    start = none.rest = skip_outline_number (line, start);

  heading = muster_heading_read_label (line, start + (muster_tokens_is (line, start, "the") &&
                                                      muster_tokens_is (line, start + 2, "week")));
  if (heading.kind == MUSTER_HEADING_NONE)
    heading = read_aside (line, start);
  if (heading.kind != MUSTER_HEADING_NONE)
    return heading;

  for (end = start + 1; end < line->n_tokens && !ends_heading (line, end);)
    end++;
  if (start >= line->n_tokens || end - start > MAX_HEADING_TOKENS ||
      muster_tokens_is (line, end - 1, "?"))
    return none;

  heading = (MusterOrderHeading){ .has_colon = end < line->n_tokens };
  heading.rest = end + heading.has_colon;
  heading.is_condition = muster_tokens_is (line, start, "if should");
  typed = muster_tokens_dup_source (line, start, end);
  /* A name list takes "regiment" for no word at all. */
  heading = get_known (
    muster_name_list_lookup (
      headings,
      end == start + 1 && muster_tokens_is (line, start, "regiment") ? "regimental" : typed, NULL),
    heading);

  /* "The month" stands over the weeks, and "Month:" before a date. */
  if (heading.kind == MUSTER_HEADING_MONTH && muster_tokens_is (line, start, "the") &&
      muster_tokens_skip_noise (line, end, line->n_tokens) == line->n_tokens)
    return get_known (muster_order_section_get_heading (MUSTER_SECTION_WEEK), heading);

  /* Part of a name may do for the others, but "Not:" or "Kept" is none of these. */
  if ((heading.kind == MUSTER_HEADING_HELD || heading.kind == MUSTER_HEADING_UNREAD) &&
      !muster_same (typed, muster_heading_get_text (heading.kind, 0)))
    return none;
  if (heading.kind == MUSTER_HEADING_IGNORED && !heading.has_colon)
    return none;
  if (heading.kind != MUSTER_HEADING_NONE)
    return heading;

  heading = get_known (lookup_without_padding (headings, line, start, end), heading);
  if (heading.kind == MUSTER_HEADING_SECTION ||
      (heading.kind == MUSTER_HEADING_SCOPE && heading.value != MUSTER_SCOPE_MONTH &&
       heading.has_colon))
    return heading;
  if (heading.kind == MUSTER_HEADING_NONE &&
      read_topic (line, start, end, heading).kind == MUSTER_HEADING_SECTION)
    return read_topic (line, start, end, heading);

  if (heading.has_colon)
    heading = get_known (muster_name_list_lookup_misspelt (headings, typed), heading);
  heading.is_misspelt = TRUE;

  return heading.kind == MUSTER_HEADING_SECTION ? heading : none;
}

/* Looks @typed up as it is, and then without each rank or title before it. */
static const char *
lookup_styled (MusterGameNames *game_names, const char *typed)
{
  g_autoptr (MusterTokens) tokens = muster_tokens_new (typed);
  const char *who = muster_game_names_lookup (game_names, MUSTER_NOUN_PLAYER, typed, NULL);

  for (int i = 0;
       who == NULL && i < MAX_TITLE_TOKENS && muster_tokens_is (tokens, i, MUSTER_STYLES " . -");
       i++) {
    g_autofree char *rest = muster_tokens_dup_source (tokens, i + 1, tokens->n_tokens);

    who = muster_game_names_lookup (game_names, MUSTER_NOUN_PLAYER, rest, NULL);
  }

  return who;
}

const char *
muster_heading_read_character (MusterGameNames *game_names, const char *typed, GError **error)
{
  g_auto (GStrv) parts = g_strsplit_set (typed, "()[],", 4);
  const char *who = lookup_styled (game_names, typed);
  gboolean agreed = TRUE;

  if (who != NULL)
    return who;

  for (char **part = parts; *part != NULL; part++) {
    const char *id = lookup_styled (game_names, g_strstrip (*part));

    agreed &= id == NULL || who == NULL || muster_same (id, who);
    who = id ? id : who;
  }

  return who && agreed ? who
                       : muster_game_names_lookup (game_names, MUSTER_NOUN_PLAYER, typed, error);
}

static gboolean
is_padding (const MusterTokens *line, int index)
{
  return line->tokens[index].kind == MUSTER_TOKEN_SIGN ||
         muster_tokens_is (line, index, TITLE_WORDS);
}

/* With no heading before it, "March" is not short for Marchais. */
static gboolean
names_in_full (MusterGameNames *game_names, const char *typed, const char *who)
{
  g_autofree char *names = g_strjoin (" ", who, muster_game_names_get_name (game_names, who), NULL);
  g_autoptr (MusterTokens) own = muster_tokens_new (names);
  g_autoptr (MusterTokens) tokens = muster_tokens_new (typed);

  for (int i = 0; i < tokens->n_tokens; i++)
    if (tokens->tokens[i].kind != MUSTER_TOKEN_SIGN &&
        !muster_tokens_is (tokens, i, MUSTER_STYLES) &&
        muster_tokens_find (own, 0, tokens->tokens[i].text) < 0)
      return FALSE;

  return TRUE;
}

static gboolean
read_title_part (MusterGameNames *game_names,
                 const MusterTokens *line,
                 int start,
                 int end,
                 MusterMonth now,
                 const char **who,
                 MusterMonth *month)
{
  g_autofree char *typed = NULL;

  while (start < end && is_padding (line, start))
    start++;
  while (start < end && is_padding (line, end - 1))
    end--;
  if (start == end)
    return TRUE;

  typed = muster_tokens_dup_source (line, start, end);
  if (*month == MUSTER_MONTH_NONE &&
      !(end - start == 1 && line->tokens[start].kind == MUSTER_TOKEN_NUMBER) &&
      muster_game_names_read_month (typed, now, month))
    return TRUE;
  if (*who != NULL)
    return FALSE;

  *who = muster_heading_read_character (game_names, typed, NULL);

  return *who != NULL && names_in_full (game_names, typed, *who);
}

/* Trying each cut is slow, and most lines have a word that no title could. */
static gboolean
has_title_words (MusterGameNames *game_names, const MusterTokens *line, int start, MusterMonth now)
{
  MusterMonth month;

  for (int i = start; i < line->n_tokens; i++)
    if (muster_tokens_is (line, i, PROSE_WORDS) && g_ascii_islower (line->tokens[i].end[-1]))
      return FALSE;

  for (int i = start; i < line->n_tokens; i++)
    if (line->tokens[i].kind == MUSTER_TOKEN_WORD && !is_padding (line, i) &&
        !muster_tokens_is (line, i, MUSTER_STYLES " " MUSTER_NAME_JOINTS) &&
        !muster_name_list_has_word (muster_game_names_get_list (game_names, MUSTER_NOUN_PLAYER),
                                    line->tokens[i].text) &&
        !muster_game_names_read_month (line->tokens[i].text, now, &month))
      return FALSE;

  return TRUE;
}

gboolean
muster_heading_read_title (MusterGameNames *game_names,
                           const MusterTokens *line,
                           int start,
                           MusterMonth now,
                           const char **who,
                           MusterMonth *month)
{
  gboolean understood = FALSE;
  int most = -1;

  if (line->n_tokens - start > MAX_TITLE_TOKENS || !has_title_words (game_names, line, start, now))
    return FALSE;

  /* The cut that yields both a name and a month is better than one that yields either. */
  for (int cut = start; cut <= line->n_tokens; cut++) {
    const char *found_who = NULL;
    MusterMonth found_month = MUSTER_MONTH_NONE;
    int n_found;

    if (!read_title_part (game_names, line, start, cut, now, &found_who, &found_month) ||
        !read_title_part (game_names, line, cut, line->n_tokens, now, &found_who, &found_month))
      continue;

    n_found = (found_who != NULL) + (found_month != MUSTER_MONTH_NONE);
    if (n_found > most) {
      most = n_found;
      *who = found_who;
      *month = found_month;
      understood = TRUE;
    }
  }

  return understood;
}
