/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-roster-month.h"

#include <glib/gi18n-lib.h>

#include "muster-game-names.h"

#define TIME_OF_DAY "[ T]\\d\\d?:\\d\\d.*$"
#define NUMBER_OR_WORD "\\pN+|\\pL+"
#define MAX_NUMBERS 3
#define LAST_DAY 31
#define CENTURY 100
#define DECADE 10
#define NO_YEAR (-1)

typedef struct {
  int numbers[MAX_NUMBERS];
  int n_numbers;
  int named;         /* the number of a month given by its name, or 0 */
  int n_before_name; /* how many of the numbers come before that */
} Parts;

typedef struct {
  int number; /* of the month, or 0 if the date could be in either of two */
  int year;
} Date;

static gboolean
add_number (Parts *self, const char *digits)
{
  if (self->n_numbers == MAX_NUMBERS)
    return FALSE;

  return muster_text_parse_int (digits, &self->numbers[self->n_numbers++]);
}

static gboolean
add_part (Parts *self, const char *part, MusterMonth now)
{
  MusterMonth month;

  if (muster_words_contain ("st nd rd th er of end", part))
    return TRUE;
  if (g_ascii_isdigit (*part))
    return add_number (self, part);
  if (self->named != 0 || !muster_game_names_read_month (part, now, &month))
    return FALSE;

  self->named = (int) muster_month_get_number (month);
  self->n_before_name = self->n_numbers;

  return TRUE;
}

static gboolean
split (const char *cell, MusterMonth now, Parts *parts)
{
  g_auto (GStrv) date = g_regex_split_simple (TIME_OF_DAY, cell, 0, 0);
  g_autofree char *folded = muster_text_fold (date[0] ? date[0] : "");
  g_autoptr (GRegex) regex = g_regex_new (NUMBER_OR_WORD, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  g_regex_match (regex, folded, 0, &match);
  for (; g_match_info_matches (match); g_match_info_next (match, NULL)) {
    g_autofree char *part = g_match_info_fetch (match, 0);

    if (!add_part (parts, part, now))
      return FALSE;
  }

  return TRUE;
}

/* Of a day and a month in either order. A spreadsheet turns a month into its first day. */
static int
pick_month (int a, int b)
{
  if (MAX (a, b) > MUSTER_MONTHS_IN_YEAR)
    return MIN (a, b);

  return a == b || MIN (a, b) == 1 ? MAX (a, b) : 0;
}

static gboolean
arrange (const Parts *parts, Date *date)
{
  const int *numbers = parts->numbers;
  gboolean year_leads = numbers[0] > LAST_DAY;

  if (parts->named != 0) {
    gboolean has_only_day = parts->n_numbers == 1 && parts->n_before_name == 1 && !year_leads;

    date->number = parts->named;
    if (parts->n_numbers > 0 && !has_only_day)
      date->year = numbers[year_leads ? 0 : parts->n_numbers - 1];

    return parts->n_numbers < MAX_NUMBERS;
  }

  if (parts->n_numbers == MAX_NUMBERS && !year_leads) {
    *date = (Date){ pick_month (numbers[0], numbers[1]), numbers[2] };
    return MIN (numbers[0], numbers[1]) > 0 && date->number <= MUSTER_MONTHS_IN_YEAR;
  }

  *date = year_leads ? (Date){ numbers[1], numbers[0] } : (Date){ numbers[0], numbers[1] };

  return parts->n_numbers > 1 && date->number > 0 && date->number <= MUSTER_MONTHS_IN_YEAR;
}

/* Two digits stand for the nearest year that ends in them. */
static int
complete_year (int year, int this_year)
{
  return year < CENTURY ? year + (this_year - year + CENTURY / 2) / CENTURY * CENTURY : year;
}

gboolean
muster_cell_read_month (const char *cell, MusterMonth now, MusterMonth *month, GError **error)
{
  g_autofree char *excerpt = muster_text_excerpt (cell);
  MusterMonthCode example = muster_month_get_code (now);
  int this_year = muster_month_get_year (now), year;
  Parts parts = { 0 };
  Date date = { .year = NO_YEAR };

  if (!split (cell, now, &parts) || !arrange (&parts, &date))
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("“%1$s” is not a month; write one like “%2$s”"), excerpt, example.text);
  if (date.number == 0)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("“%1$s” could have its day or its month first; write it like “%2$s”"),
                        excerpt, example.text);

  if (date.year == NO_YEAR)
    date.year = this_year + (date.number < (int) muster_month_get_number (now));
  year = complete_year (date.year, this_year);

  /* A spreadsheet that knows no year before 1900 supplies one of its own. */
  if (ABS (year - this_year) > (date.year < CENTURY ? DECADE : CENTURY) || year < 1 ||
      year > muster_month_get_year (MUSTER_MONTH_LAST))
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("“%1$s” is far from the game’s year, %2$d; write it like “%3$s”"),
                        excerpt, this_year, example.text);

  *month = MUSTER_MONTH (year, date.number);

  return TRUE;
}
