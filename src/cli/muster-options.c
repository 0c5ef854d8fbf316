/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-command.h"

gboolean
muster_option_require (const char *name, const char *text, GError **error)
{
  return text != NULL || muster_fail_usage (error, _ ("The option --%s is needed"), name);
}

gboolean
muster_option_parse_number (const char *name,
                            const char *text,
                            int min,
                            int max,
                            int *number,
                            GError **error)
{
  return text == NULL ||
         (muster_text_parse_int (text, number) && *number >= min && *number <= max) ||
         muster_fail_usage (error, _ ("--%1$s takes a whole number from %2$d to %3$d, not “%4$s”"),
                            name, min, max, text);
}

gboolean
muster_option_parse_choice (const char *name,
                            const char *text,
                            const char *const *choices,
                            int *choice,
                            GError **error)
{
  g_autofree char *list = NULL;

  if (text == NULL)
    return TRUE;

  for (int i = 0; choices[i] != NULL; i++) {
    if (g_ascii_strcasecmp (choices[i], text) == 0) {
      *choice = i;
      return TRUE;
    }
  }

  list = g_strjoinv (", ", (GStrv) choices);

  return muster_fail_usage (error, _ ("--%1$s cannot be “%2$s”. It takes one of: %3$s"), name, text,
                            list);
}

gboolean
muster_option_parse_month (const char *text, MusterMonth *month, GError **error)
{
  return text == NULL || muster_month_parse (text, month) ||
         muster_fail_usage (error, _ ("--month takes a month such as 1630-03, not “%s”"), text);
}

gboolean
muster_option_parse_seed (const char *text, MusterSeed *secret, GError **error)
{
  guint64 number;

  if (text == NULL)
    return muster_secret_generate (secret, error);
  if (!g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, &number, NULL))
    return muster_fail_usage (error, _ ("--seed takes a whole number from 0 up, not “%s”"), text);

  *secret = muster_secret_from_number (number);

  return TRUE;
}
