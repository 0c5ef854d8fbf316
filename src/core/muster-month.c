/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-month.h"

#include <glib/gi18n-lib.h>

int
muster_month_get_year (MusterMonth month)
{
  return month / MUSTER_MONTHS_IN_YEAR;
}

GDateMonth
muster_month_get_number (MusterMonth month)
{
  return month % MUSTER_MONTHS_IN_YEAR + 1;
}

int
muster_month_get_place_in_season (MusterMonth month)
{
  return (int) muster_month_get_number (month) % MUSTER_MONTHS_IN_SEASON + 1;
}

MusterMonth
muster_month_get_season_end (MusterMonth month)
{
  return month + MUSTER_MONTHS_IN_SEASON - muster_month_get_place_in_season (month);
}

MusterMonthCode
muster_month_get_code (MusterMonth month)
{
  MusterMonthCode code;

  g_snprintf (code.text, sizeof code.text, "%04d-%02d", muster_month_get_year (month),
              muster_month_get_number (month));

  return code;
}

gboolean
muster_month_parse (const char *code, MusterMonth *month)
{
  guint64 year, number;
  char digits[5] = { 0 };

  if (strlen (code) != strlen ("1630-03") || code[4] != '-')
    return FALSE;

  memcpy (digits, code, 4);
  if (!g_ascii_string_to_unsigned (digits, 10, 1, 9999, &year, NULL) ||
      !g_ascii_string_to_unsigned (code + 5, 10, 1, MUSTER_MONTHS_IN_YEAR, &number, NULL))
    return FALSE;

  *month = MUSTER_MONTH ((int) year, (int) number);

  return TRUE;
}

const char *
muster_month_get_name (MusterMonth month)
{
  static const char *const names[] = {
    N_ ("January"),   N_ ("February"), N_ ("March"),    N_ ("April"),
    N_ ("May"),       N_ ("June"),     N_ ("July"),     N_ ("August"),
    N_ ("September"), N_ ("October"),  N_ ("November"), N_ ("December"),
  };

  return _ (names[month % MUSTER_MONTHS_IN_YEAR]);
}

char *
muster_month_dup_label (MusterMonth month)
{
  /* Translators: a month and a year, as in "March 1630". */
  return g_strdup_printf (C_ ("month", "%1$s %2$d"), muster_month_get_name (month),
                          muster_month_get_year (month));
}

char *
muster_month_dup_season_label (MusterMonth month)
{
  MusterMonth opening = month - muster_month_get_place_in_season (month) + 1;
  int year = muster_month_get_year (opening);

  switch (muster_month_get_number (opening)) {
  case G_DATE_MARCH:
    return g_strdup_printf (_ ("Spring %d"), year);
  case G_DATE_JUNE:
    return g_strdup_printf (_ ("Summer %d"), year);
  case G_DATE_SEPTEMBER:
    return g_strdup_printf (_ ("Autumn %d"), year);
  default:
    return g_strdup_printf (_ ("Winter %1$d–%2$02d"), year, (year + 1) % 100);
  }
}
