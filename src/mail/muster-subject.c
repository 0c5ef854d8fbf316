/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-subject.h"

#include "muster-headings.h"
#include "muster-pattern.h"
#include "muster-publishing.h"

#define FORWARD "(?:fwd?|tr|wg|rv|vb|enc|i|doorst)"
#define ORDERS "orders order turn"
#define BEFORE_MONTH ORDERS " for of month"
/* These are words and names as well as months. */
#define DOUBTFUL_MONTHS "may march mar august april june jan mars"
#define FIRST_REAL_YEAR 1900
#define LAST_DAY 31

gboolean
muster_subject_is_forward (const char *subject)
{
  static MusterPattern pattern = { "^(?:\\[[^]]*\\] *)?\\[?" FORWARD " ?:|\\(fwd\\)$" };

  return muster_pattern_matches (&pattern, subject);
}

static gboolean
is_kind (const MusterTokens *line, int index, MusterTokenKind kind)
{
  return index >= 0 && index < line->n_tokens && line->tokens[index].kind == kind;
}

/* Whether the nearest word in the direction of @step is one of @words. */
static gboolean
has_neighbour (const MusterTokens *line, int index, int step, const char *words)
{
  for (index += step; is_kind (line, index, MUSTER_TOKEN_SIGN);)
    index += step;

  return index >= 0 && muster_tokens_is (line, index, words);
}

static gboolean
read_month (const MusterTokens *line, int start, int end, MusterMonth now, MusterMonth *month)
{
  g_autofree char *typed =
    end <= line->n_tokens ? muster_tokens_dup_source (line, start, end) : NULL;

  return typed != NULL && muster_game_names_read_month (typed, now, month) &&
         muster_month_get_year (*month) < MAX (FIRST_REAL_YEAR, muster_month_get_year (now) + 2);
}

static MusterMonth
find_month (const MusterTokens *line, MusterMonth now)
{
  for (int i = 0; i < line->n_tokens; i++) {
    gboolean has_year =
      is_kind (line, i + 1, MUSTER_TOKEN_NUMBER) && line->tokens[i + 1].number > LAST_DAY;
    MusterMonth month;

    if (is_kind (line, i, MUSTER_TOKEN_NUMBER) && is_kind (line, i + 2, MUSTER_TOKEN_NUMBER) &&
        muster_tokens_is (line, i + 1, "- /") &&
        MAX (line->tokens[i].number, line->tokens[i + 2].number) > LAST_DAY &&
        read_month (line, i, i + 3, now, &month))
      return month;

    /* "22 December" is a day in the players' own calendar. */
    if (!is_kind (line, i, MUSTER_TOKEN_WORD) ||
        !read_month (line, i, i + 1 + has_year, now, &month) ||
        (!has_year && is_kind (line, i - 1, MUSTER_TOKEN_NUMBER) &&
         !has_neighbour (line, i - 1, -1, "turn")))
      continue;

    if (has_year || !muster_tokens_is (line, i, DOUBTFUL_MONTHS) ||
        has_neighbour (line, i, -1, BEFORE_MONTH) || has_neighbour (line, i, 1, ORDERS) ||
        has_neighbour (line, i, 1, "report results gazette") ||
        (!is_kind (line, i - 1, MUSTER_TOKEN_WORD) && !is_kind (line, i + 1, MUSTER_TOKEN_WORD)))
      return month;
  }

  return MUSTER_MONTH_NONE;
}

/* The token after @words, if they stand whole at @start; or else @start. */
static int
skip_words (const MusterTokens *line, int start, const char *words)
{
  if (!g_str_has_prefix (line->tokens[start].start, words))
    return start;

  for (int i = start; i < line->n_tokens; i++)
    if (line->tokens[i].end == line->tokens[start].start + strlen (words))
      return i + 1;

  return start;
}

/* Only whole initials or a whole name will do in the midst of other words. */
static const char *
find_man (MusterGame *game, const MusterTokens *line, gboolean anywhere)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);

  for (int i = 0; i < line->n_tokens; i++) {
    MUSTER_FOR_EACH (MusterSheet, man, players) {
      int end = MAX (skip_words (line, i, man->id), skip_words (line, i, man->name));

      if (end > i &&
          (anywhere || has_neighbour (line, i, -1, ORDERS " from") ||
           has_neighbour (line, end - 1, 1, ORDERS) ||
           (has_neighbour (line, i, -1, "for of") && has_neighbour (line, i - 1, -1, ORDERS))))
        return man->id;
    }
  }

  return NULL;
}

static MusterContent
find_content (const char *subject)
{
  static MusterPattern
    several = { "\\b(?:and|plus|with|not|no|also)\\b|[+&]|\\borders\\b.*\\borders\\b" },
    standing = { "\\bstanding (?:\\w+ )?orders?\\b|\\borders \\(standing" },
    fallback = { "\\b(?:nmr|fall-?back|default) orders?\\b|(?:^|[-:(\\[] ?)(?:nmr|fall-?back)(?:$| ?[-:)\\]])" },
    absent = { "\\bnmr" }, duels = { "\\bduel(?:l?ing)? (?:orders?|instructions)\\b" };

  if (muster_pattern_matches (&several, subject))
    return MUSTER_CONTENT_MONTH;
  if (muster_pattern_matches (&standing, subject))
    return muster_pattern_matches (&absent, subject) ? MUSTER_CONTENT_FALLBACK
                                                     : MUSTER_CONTENT_STANDING;
  if (muster_pattern_matches (&fallback, subject))
    return MUSTER_CONTENT_FALLBACK;

  return muster_pattern_matches (&duels, subject) ? MUSTER_CONTENT_DUELS : MUSTER_CONTENT_MONTH;
}

/* Without "Re:", "Fwd:", a list's "[name]" and the name of the game. */
static char *
dup_title (MusterGame *game, const char *subject)
{
  static MusterPattern prefixes = { "^(?:\\s*(?:(?:re|aw|sv|antw|" FORWARD
                                    ")\\s*:|\\[[^]]*\\](?=.)))+" };
  GString *title = g_string_new (subject);
  g_autofree char *prefix = muster_pattern_dup_group (&prefixes, subject, 0);
  const char *name = muster_game_get_state (game)->name;

  g_string_erase (title, 0, prefix != NULL ? (gssize) strlen (prefix) : 0);
  if (name != NULL && strlen (name) > 3)
    g_string_replace (title, name, "", 1);

  return g_strstrip (g_string_free (title, FALSE));
}

MusterAssumptions
muster_subject_read (MusterGame *game,
                     MusterGameNames *game_names,
                     const char *subject,
                     const char *sender)
{
  static MusterPattern letter = { ": \\w+ \\d+(?: \\w+)?, \\w+ (\\S+)$" };
  static MusterPattern report = { "^(?:re|aw|sv) ?:.*\\b(?:report|results|gazette)\\b" };
  g_autofree char *title = dup_title (game, subject != NULL ? subject : "");
  g_autofree char *reader = muster_pattern_dup_group (&letter, title, 1);
  g_autoptr (MusterTokens) line = muster_tokens_new (title);
  const MusterSheet *man = muster_sheet_lookup (game, reader);
  MusterMonth now = muster_game_get_month (game);
  MusterAssumptions assumed = { .content = find_content (title) };

  if (!muster_heading_read_title (game_names, line, 0, now, &assumed.who, &assumed.month)) {
    assumed.month = find_month (line, now);
    assumed.who = find_man (game, line, sender == NULL);
  }

  /* A letter tells of one month, and asks for the next, even while the first is rewound. */
  if ((man != NULL || muster_pattern_matches (&report, subject)) &&
      assumed.month != MUSTER_MONTH_NONE)
    assumed.month += man != NULL || assumed.month < now ||
                     muster_edition_get (game, assumed.month)->published != NULL;
  if (man != NULL)
    assumed.who = man->id;
  if (assumed.who == NULL)
    assumed.who = sender;

  return assumed;
}
