/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-address.h"

#include "muster-pattern.h"

#define BARE "[^<>@,;:\"()\\\\\\pC\\pZ]+@[\\pL\\pN.-]+"

char *
muster_address_dup_bare (const char *text)
{
  static MusterPattern one = { "^(?:[^<>@\\pC]*<)?(" BARE ")>?\\z" };

  return muster_pattern_dup_group (&one, text, 1);
}

GStrv
muster_addresses_split (const char *list)
{
  g_auto (GStrv) words = g_strsplit_set (list != NULL ? list : "", " ,;<>", -1);
  g_autoptr (GStrvBuilder) addresses = g_strv_builder_new ();

  /* A line end may be an attempt at a header of its own, so nothing after one counts. */
  for (char **word = words; *word != NULL && strpbrk (*word, "\r\n") == NULL; word++) {
    g_autofree char *address = muster_address_dup_bare (*word);

    if (address != NULL)
      g_strv_builder_add (addresses, address);
  }

  return g_strv_builder_end (addresses);
}

static gboolean
is_same_mailbox (const char *a, const char *b)
{
  gsize length = strcspn (a, "+@");

  return length == strcspn (b, "+@") && g_ascii_strncasecmp (a, b, length) == 0 &&
         g_ascii_strcasecmp (strrchr (a, '@'), strrchr (b, '@')) == 0;
}

gboolean
muster_addresses_contain (const char *list, const char *address)
{
  g_auto (GStrv) addresses = muster_addresses_split (list);

  if (address == NULL || strchr (address, '@') == NULL)
    return FALSE;

  for (char **one = addresses; *one != NULL; one++)
    if (is_same_mailbox (*one, address))
      return TRUE;

  return FALSE;
}
