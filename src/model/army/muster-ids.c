/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-ids.h"

#include "muster-post.h"

#define BATTLE_DIGITS 4

/* What follows "@word-" in @id, or NULL. */
static const char *
skip_word (const char *id, const char *word)
{
  return g_str_has_prefix (id, word) && id[strlen (word)] == '-' ? id + strlen (word) + 1 : NULL;
}

gboolean
muster_id_is_number (const char *text, int highest)
{
  return text[0] != '0' && g_ascii_string_to_unsigned (text, 10, 1, highest, NULL, NULL);
}

gboolean
muster_id_is_formation (const char *id, MusterLevel level)
{
  const char *number = skip_word (id, muster_level_terms[level]);

  return number != NULL && muster_id_is_number (number, MUSTER_MAX_FORMATIONS);
}

gboolean
muster_id_is_regiment (const MusterRuleset *rules, const char *id)
{
  const MusterTable *table = muster_ruleset_get_table (rules, "regiments");
  gsize length = strspn (id, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS);

  /* No new regiment may differ only in case from one that every game has. */
  for (int row = 0; row < table->n_rows; row++)
    if (g_ascii_strcasecmp (table->rows[row].id, id) == 0)
      return g_str_equal (table->rows[row].id, id);

  return length > 0 && length <= MUSTER_MAX_REGIMENT_ID_LENGTH && id[length] == '\0' &&
         muster_choice_lookup (muster_level_terms, id) < 0;
}

static gboolean
is_battalion_or_company (const MusterRuleset *rules, const char *id)
{
  g_auto (GStrv) words = g_strsplit (id, "-", 2);

  return g_strv_length (words) == 2 && muster_id_is_regiment (rules, words[0]) &&
         (muster_id_is_number (words[1], MUSTER_N_BATTALIONS) ||
          (words[1][0] >= 'A' &&
           words[1][0] < 'A' + MUSTER_N_BATTALIONS * MUSTER_COMPANIES_IN_BATTALION &&
           words[1][1] == '\0'));
}

gboolean
muster_id_is_post (const MusterRuleset *rules, const char *id)
{
  const char *hyphen = strrchr (id, '-');
  g_autofree char *unit = hyphen ? g_strndup (id, hyphen - id) : NULL;
  int role = hyphen ? muster_choice_lookup (muster_role_terms, hyphen + 1) : -1;

  if (role != MUSTER_ROLE_COMMANDER && role != MUSTER_ROLE_ADJUTANT)
    return FALSE;

  for (MusterLevel level = MUSTER_LEVEL_ARMY; level <= MUSTER_LEVEL_BRIGADE; level++)
    if (muster_id_is_formation (unit, level))
      return TRUE;

  return muster_id_is_regiment (rules, unit) ||
         (role == MUSTER_ROLE_COMMANDER &&
          (g_str_equal (unit, MUSTER_FRANCE) || is_battalion_or_company (rules, unit)));
}

/* "1630-03", or "1630-03-2" for a second man in that month. */
static gboolean
is_date_of_arrival (const char *text)
{
  g_autofree char *code = g_strndup (text, strlen ("1630-03"));
  const char *count = skip_word (text, code);
  MusterMonth month;

  return muster_month_parse (code, &month) &&
         (g_str_equal (text, code) ||
          (count != NULL && muster_id_is_number (count, G_MAXINT) && !g_str_equal (count, "1")));
}

/* "npc-KM-commander-1630-03": his first post, and when he took it. */
gboolean
muster_id_is_office (const MusterRuleset *rules, const char *id)
{
  g_autofree char *unit =
    g_str_has_suffix (id, "-aide") ? g_strndup (id, strlen (id) - strlen ("-aide")) : NULL;

  if (g_str_has_prefix (id, MUSTER_ADDED_OFFICE))
    return muster_id_is_number (id + strlen (MUSTER_ADDED_OFFICE), G_MAXINT);
  if (unit == NULL)
    return muster_table_find_row (muster_ruleset_get_table (rules, "offices"), id) >= 0;

  return g_str_equal (unit, MUSTER_FRANCE) || muster_id_is_formation (unit, MUSTER_LEVEL_ARMY) ||
         muster_id_is_formation (unit, MUSTER_LEVEL_DIVISION) ||
         muster_id_is_formation (unit, MUSTER_LEVEL_BRIGADE);
}

gboolean
muster_id_is_npc (const MusterRuleset *rules, const char *id)
{
  const char *rest = skip_word (id, "npc");
  gsize length = rest ? strlen (rest) : 0;
  g_autofree char *post = NULL;

  while (length > 0 && !g_ascii_isalpha (rest[length - 1]))
    length--;
  if (length == 0 || rest[length] != '-')
    return FALSE;

  post = g_strndup (rest, length);

  return (muster_id_is_post (rules, post) ||
          muster_table_find_row (muster_ruleset_get_table (rules, "offices"), post) >= 0) &&
         is_date_of_arrival (rest + length + 1);
}

/* "battle-0001". */
gboolean
muster_id_is_battle (const char *id)
{
  const char *digits = skip_word (id, "battle");

  if (digits == NULL || strlen (digits) < BATTLE_DIGITS)
    return FALSE;

  return muster_id_is_number (
    strlen (digits) == BATTLE_DIGITS ? digits + strspn (digits, "0") : digits, G_MAXINT);
}
