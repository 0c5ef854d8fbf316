/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-headings.h"

#define WEEK_WORDS "week weeks wk wks w semaine semana"
#define RANGE_WORDS "- " MUSTER_MINUS " to through thru"
#define COUNTED_WORDS                                                                          \
  "x × bet bets horse horses crown crowns cr times battalion battalions more extra of point " \
  "points gift gifts"

static gboolean
is_number (const MusterTokens *line, int index)
{
  return index < line->n_tokens && line->tokens[index].kind == MUSTER_TOKEN_NUMBER;
}

static guint
get_weeks (int first, int last)
{
  if (first < 1 || last > MUSTER_N_WEEKS || first > last)
    return 0;

  return (1U << last) - (1U << (first - 1));
}

/* "1", "1-3", "1 to 3", "1, 2 and 4", "1 and week 2". A number that counts something is no week. */
static MusterOrderHeading
read_week_numbers (const MusterTokens *line, int at)
{
  int week = line->tokens[at].number;
  guint weeks = get_weeks (week, week);

  for (at++;;) {
    int joint = at + (muster_tokens_is (line, at, ",") && muster_tokens_is (line, at + 1, "and &"));
    int next = joint + 1 + muster_tokens_is (line, joint + 1, WEEK_WORDS);
    guint more;

    if (!is_number (line, next) || !muster_tokens_is (line, joint, RANGE_WORDS " , & + / and") ||
        muster_tokens_is (line, next + 1, COUNTED_WORDS) ||
        (muster_tokens_is_dash (line, joint) && line->tokens[next].number > MUSTER_N_WEEKS))
      break;

    more =
      get_weeks (muster_tokens_is (line, joint, RANGE_WORDS) ? week : line->tokens[next].number,
                 line->tokens[next].number);
    weeks = weeks != 0 && more != 0 ? weeks | more : 0;
    week = line->tokens[next].number;
    at = next + 1;
  }

  if (weeks != 0 &&
      (muster_tokens_is (line, at, "onwards onward") ||
       (muster_tokens_is (line, at, "+") && line->tokens[at].start == line->tokens[at - 1].end))) {
    weeks |= get_weeks (week, MUSTER_N_WEEKS);
    at++;
  }

  return (MusterOrderHeading){ MUSTER_HEADING_WEEKS, weeks, at };
}

/* "all four weeks", "every week", "first two weeks", "final week" */
static MusterOrderHeading
read_week_count (const MusterTokens *line, int start)
{
  gboolean is_counted = is_number (line, start + 1) && !line->tokens[start + 1].is_ordinal;
  int count = is_counted ? line->tokens[start + 1].number : 1;
  MusterOrderHeading heading = { MUSTER_HEADING_WEEKS, 0, start + 2 + is_counted };

  if (muster_tokens_is (line, start + 1, "fortnight") &&
      (muster_tokens_is (line, start, "last final") || line->tokens[start].is_ordinal))
    heading.value = line->tokens[start].number == 1  ? get_weeks (1, 2)
                    : line->tokens[start].number > 2 ? 0
                                                     : get_weeks (3, MUSTER_N_WEEKS);
  else if (!muster_tokens_is (line, heading.rest - 1, WEEK_WORDS))
    heading.value = 0;
  else if (muster_tokens_is (line, start, "all every each") &&
           (!is_counted || count == MUSTER_N_WEEKS))
    heading.value =
      muster_tokens_is (line, start, "all") && muster_tokens_is (line, start + 1, "week")
        ? 0
        : MUSTER_ALL_WEEKS;
  else if (is_counted && line->tokens[start].is_ordinal && line->tokens[start].number == 1)
    heading.value = get_weeks (1, count);
  else if (muster_tokens_is (line, start,
                             is_counted || muster_tokens_is (line, heading.rest, "of") ||
                                 muster_tokens_is (line, start - 1, "the")
                               ? "final last"
                               : "final"))
    heading.value = get_weeks (MUSTER_N_WEEKS + 1 - count, MUSTER_N_WEEKS);

  return heading.value != 0 ? heading : (MusterOrderHeading){ MUSTER_HEADING_NONE };
}

MusterOrderHeading
muster_heading_read_weeks (const MusterTokens *line, int start)
{
  int after_word = start + 1 + muster_tokens_is (line, start + 1, ". #");
  MusterOrderHeading heading;

  if (muster_tokens_is (line, start, WEEK_WORDS) && is_number (line, after_word))
    return read_week_numbers (line, after_word);

  /* "1. week:", as on the Continent */
  if (start == 0 && is_number (line, start) && muster_tokens_is (line, 1, ".") &&
      muster_tokens_is (line, 2, WEEK_WORDS) && muster_tokens_is (line, 3, ":"))
    return (MusterOrderHeading){ MUSTER_HEADING_WEEKS, read_week_numbers (line, start).value, 3 };

  if (is_number (line, start) && line->tokens[start].is_ordinal) {
    heading = read_week_numbers (line, start);
    if (muster_tokens_is (line, heading.rest++, WEEK_WORDS))
      return heading;
  }

  /* "in the second he rests" */
  if (start == 2 && muster_tokens_is (line, 0, "in") && muster_tokens_is (line, 1, "the") &&
      is_number (line, start) && line->tokens[start].is_ordinal &&
      muster_tokens_is (line, start + 1 + muster_tokens_is (line, start + 1, ","), "i he"))
    return read_week_numbers (line, start);

  return read_week_count (line, start);
}

/* "1.", "1-2:", or a bare "1" that counts nothing. */
static MusterOrderHeading
read_item_number (const MusterTokens *line, int start)
{
  MusterOrderHeading heading = read_week_numbers (line, start);

  heading.kind = MUSTER_HEADING_NUMBER;
  if (muster_tokens_is (line, heading.rest, ". ) ] : -") && !is_number (line, heading.rest + 1))
    heading.rest++;
  else if (heading.value == 0 || heading.rest == line->n_tokens || line->tokens[start].is_ordinal ||
           !g_ascii_isdigit (*line->tokens[start].start) ||
           line->tokens[heading.rest].kind != MUSTER_TOKEN_WORD ||
           line->tokens[heading.rest].start[-1] != ' ' ||
           muster_tokens_is (line, heading.rest, COUNTED_WORDS " " WEEK_WORDS))
    return (MusterOrderHeading){ MUSTER_HEADING_NONE };

  return heading;
}

MusterOrderHeading
muster_heading_read_label (const MusterTokens *line, int start)
{
  MusterOrderHeading heading = muster_heading_read_weeks (line, start);

  /* On a line of its own, it goes with the order above. */
  if (muster_tokens_is (line, start, "each every") &&
      g_ascii_islower (*line->tokens[start].start) && heading.rest == line->n_tokens)
    return (MusterOrderHeading){ MUSTER_HEADING_NONE };
  if (heading.kind == MUSTER_HEADING_NONE && is_number (line, start))
    heading = read_item_number (line, start);
  if (heading.kind == MUSTER_HEADING_NONE && muster_tokens_is (line, start, "i ii iii iv") &&
      muster_tokens_is (line, start + 1, ": . )")) {
    int week = muster_choice_lookup ((const char *const[]){ "i", "ii", "iii", "iv", NULL },
                                     line->tokens[start].text) +
               1;

    heading = (MusterOrderHeading){ MUSTER_HEADING_NUMBER, get_weeks (week, week), start + 2 };
  }

  if (muster_tokens_is (line, heading.rest, "of") &&
      muster_tokens_is (line, heading.rest + 2, "month"))
    heading.rest += 3;
  heading.rest += muster_tokens_is (line, heading.rest, "order orders action") &&
                  muster_tokens_is (line, heading.rest + 1, ": -");
  heading.has_colon = muster_tokens_is (line, heading.rest, ": -");
  heading.rest += heading.has_colon && heading.kind == MUSTER_HEADING_WEEKS;

  return heading;
}

gboolean
muster_heading_is_ditto_mark (const MusterTokens *line, int start)
{
  return start > 0 && muster_tokens_is (line, start, "\" ” “ '") &&
         muster_tokens_skip_noise (line, start, line->n_tokens) == line->n_tokens;
}

gboolean
muster_heading_read_ditto (const MusterTokens *line, int start, int *week)
{
  int at = muster_tokens_skip_noise (line, start, line->n_tokens);

  if (!muster_tokens_is (line, at, "ditto same repeat again as"))
    return muster_heading_is_ditto_mark (line, start);

  while (muster_tokens_is (line, at, "ditto same repeat again as above before last " WEEK_WORDS))
    at++;
  if (is_number (line, at))
    *week = line->tokens[at++].number;
  at += line->tokens[at - 1].is_ordinal && muster_tokens_is (line, at, WEEK_WORDS);

  return muster_tokens_skip_noise (line, at, line->n_tokens) == line->n_tokens;
}
