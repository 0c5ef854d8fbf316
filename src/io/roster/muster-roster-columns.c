/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-roster-columns.h"

#include <glib/gi18n-lib.h>

#include "muster-terms.h"
#include "muster-user-text.h"

#define MAX_HEADING_BYTES 100

/* A sign or a bracket, digits in groups of three or all together, zero decimals, and the unit. */
#define WHOLE_NUMBER                                                              \
  "^(?<sign>[-−+(]?) ?(?<digits>[1-9]\\d{0,2}([ ,.'’]\\d{3})+|\\d+)([.,]0*)?" \
  "\\)? ?(c|cr|crowns?)?$"

static const struct {
  const char *heading;
  const char *field;
  const char *spellings; /* a word list, each with its words run together */
} columns[MUSTER_N_COLUMNS] = {
  { "Id", NULL, "id initials characterid charid abbr abbreviation code" },
  { "Name", "name", "name character charactername charname fullname" },
  { "Player", "player", "player playername playedby" },
  { "Email", "email", "email mail emailaddress playeremail address" },
  { "SL", "sl", "sl sociallevel" },
  { "Cash", "cash", "cash crowns money funds purse" },
  { "Allowance", "allowance", "allowance monthlyallowance allow" },
  { "MA", "ma", "ma militaryability" },
  { "Strength", "strength", "strength str" },
  { "Constitution", "constitution", "constitution con const" },
  { "Expertise", "rapier", "expertise exp rapierexpertise" },
  { "Regiment", NULL, "regiment regt reg rgt unit" },
  { "Rank", NULL, "rank" },
  { "Sabre", "sabre", "sabre saber" },
  { "Cutlass", "cutlass", "cutlass" },
  { "Horses", "horses", "horses" },
  { "Intelligence", "intelligence", "intelligence int" },
  { "Wisdom", "wisdom", "wisdom wis" },
  { "Charisma", "charisma", "charisma cha" },
  { "Strategy", "strategy", "strategy" },
  { "Title", "title", "title nobletitle" },
  { "Club", "club", "club clubs clubmembership" },
  { "Mistress", "mistress", "mistress mistressname lady" },
  { "Debt", NULL, "debt debts owes owed loan loans" },
  { "Debt due", NULL, "debtdue debtsdue loandue due duedate duemonth debtduedate" },
  { "Post", NULL, "post posts appointment appointments appt appts position" },
  { "Office", NULL, "office offices" },
  { "Company", NULL, "company coy" },
  { "Frontier", NULL, "frontier frontierregiment" },
  { "Brevet", "brevet", "brevet brevetrank bvt" },
  { "Status", "fate", "status fate state" },
  { "Failed escapes", "failed-escapes", "failedescapes escapes escapeattempts" },
  { "Endurance", "damage", "endurance end endur currentendurance" },
  { "Rapier", "rapier", "rapier" },
  { "Mentions", "mentions", "mentions mids mid mentionsindispatches mentionsindespatches" },
  { "Medals", "medals", "medals medal decorations" },
  { "Favours", "favours", "favours favors favour favor influence" },
  { "Shame", "shame", "shame cowardice" },
  { "Last SP", "last-sp", "lastsp lastsps sp sps statuspoints" },
  { "Lessons", "lessons", "lessons" },
  { "Leave", "leave", "leave onleave" },
  { "Spy", "spy", "spy" },
  { "Missed", "missed", "missed missedmonths nmr nmrs" },
  { "Mistress wealthy", "mistress-wealthy", "mistresswealthy" },
  { "Mistress beautiful", "mistress-beautiful", "mistressbeautiful" },
  { "Alignment", "alignment", "alignment" },
  { "Knighted", "knight", "knighted" },
  { "Sex prejudice", "sex-prejudice", "sexprejudice" },
  { "Race prejudice", "race-prejudice", "raceprejudice" },
  { "Status bonus", "status-bonus", "statusbonus" },
  { "Status score", "status-score", "statusscore" },
  { "Each debt", NULL, "eachdebt" },
  { "Lasting wounds", "scars", "lastingwounds scars" },
  { "In disgrace", "in-disgrace", "indisgrace disgrace disgraced" },
  { "Months away", "months-away", "monthsaway" },
  { "Arrested", "arrested", "arrested" },
  { "Months alone", "lonely", "monthsalone" },
  { "Title failures", "title-failures", "titlefailures" },
  { "Birth class", "birth-class", "birthclass" },
  { "Birth rank", "birth-rank", "birthrank siblingrank" },
  { "Father", "father", "father fathersposition" },
  { "Father's title", "fathers-title", "fatherstitle" },
  { "Orphan", "orphan", "orphan" },
  { "Inheritance", "inheritance", "inheritance" },
  { "Arms blocks", "arms-blocks", "armsblocks" },
  { "Finance blocks", "finance-blocks", "financeblocks" },
  { "Commerce blocks", "commerce-blocks", "commerceblocks" },
  { "Lady", NULL, "lady ladies name mistress mistressname" },
  { "Beautiful", NULL, "beautiful beauty b" },
  { "Influential", NULL, "influential influence i" },
  { "Wealthy", NULL, "wealthy wealth rich w" },
  { "Attributes", NULL, "attributes attribute attr traits qualities" },
  { "Lover", NULL, "lover currentlover gent gentleman protector beau" },
  { "Month", NULL, "month date when turn" },
  { "Event", NULL, "event text history line entry what deed" },
  { "Public", NULL, "public" },
};

const char *
muster_column_get_heading (MusterColumn column)
{
  return columns[column].heading;
}

const MusterField *
muster_column_get_field (MusterColumn column)
{
  return muster_record_type_find_field (&muster_sheet_type, columns[column].field);
}

gboolean
muster_column_belongs_to (MusterColumn column, MusterImportKind kind)
{
  switch (kind) {
  case MUSTER_IMPORT_ROSTER:
    return column < MUSTER_N_ROSTER_COLUMNS;
  case MUSTER_IMPORT_LADIES:
    return column == MUSTER_COLUMN_SL ||
           (column >= MUSTER_COLUMN_LADY && column < MUSTER_COLUMN_MONTH);
  default:
    return column <= MUSTER_COLUMN_NAME || column >= MUSTER_COLUMN_MONTH;
  }
}

gboolean
muster_column_needs_society (MusterColumn column)
{
  return (column >= MUSTER_COLUMN_TITLE && column <= MUSTER_COLUMN_DEBT_DUE &&
          column != MUSTER_COLUMN_MISTRESS) ||
         (column >= MUSTER_COLUMN_EACH_DEBT && column < MUSTER_N_ROSTER_COLUMNS);
}

int
muster_column_lookup (MusterImportKind kind, const char *heading)
{
  g_autoptr (GString) key = NULL;
  g_autofree char *folded = NULL;

  if (strlen (heading) > MAX_HEADING_BYTES)
    return MUSTER_NO_COLUMN;

  /* What follows in brackets is a remark, as in "Cash (crowns)". */
  folded = muster_text_fold (heading);
  key = g_string_new (NULL);
  for (const char *p = folded; *p != '\0' && *p != '(' && *p != '['; p++)
    if (strchr (" \n_-.:*#?'", *p) == NULL)
      g_string_append_c (key, *p);

  for (int i = 0; i < MUSTER_N_COLUMNS; i++)
    if (muster_column_belongs_to (i, kind) && muster_words_contain (columns[i].spellings, key->str))
      return i;

  return MUSTER_NO_COLUMN;
}

gboolean
muster_column_is_weapon_of (MusterColumn column, const MusterUnitData *regiment)
{
  return regiment != NULL &&
         muster_same (columns[column].field, muster_weapon_terms[regiment->weapon]);
}

static gboolean
read_formatted_number (const char *cell, int *value)
{
  g_autoptr (GRegex) regex = g_regex_new (WHOLE_NUMBER, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (GString) plain = NULL;
  g_autofree char *sign = NULL;
  g_autofree char *digits = NULL;

  if (!g_regex_match (regex, cell, 0, &match))
    return FALSE;

  sign = g_match_info_fetch_named (match, "sign");
  digits = g_match_info_fetch_named (match, "digits");
  plain = g_string_new (*sign == '\0' || *sign == '+' ? "" : "-");
  for (const char *p = digits; *p != '\0'; p++)
    if (g_ascii_isdigit (*p))
      g_string_append_c (plain, *p);

  return muster_text_parse_int (plain->str, value);
}

gboolean
muster_cell_read_number (const char *cell, int min, int max, int *value, GError **error)
{
  g_autofree char *excerpt = NULL;
  gboolean ambiguous = g_str_has_suffix (cell, ".000");

  if (!ambiguous && (muster_text_parse_int (cell, value) || read_formatted_number (cell, value)) &&
      *value >= min && *value <= max)
    return TRUE;

  excerpt = muster_text_excerpt (cell);
  if (ambiguous)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("“%s” could be thousands or decimals; write it with digits alone"),
                        excerpt);

  return muster_fail (error, MUSTER_ERROR_INVALID,
                      _ ("“%1$s” is not a whole number from %2$d to %3$d"), excerpt, min, max);
}

gboolean
muster_cell_read_flag (const char *cell, gboolean *value, GError **error)
{
  g_autofree char *folded = muster_text_fold (cell);
  g_autofree char *excerpt = muster_text_excerpt (cell);

  *value = muster_words_contain ("yes y true 1 x ✓ ✔ * oui vrai", folded);

  return *value || muster_cell_is_blank (cell) ||
         muster_words_contain ("no n false 0 non faux", folded) ||
         muster_fail (error, MUSTER_ERROR_INVALID, _ ("“%s” is neither yes nor no"), excerpt);
}

GStrv
muster_cell_split (const char *cell, const char *separators)
{
  g_auto (GStrv) parts = g_strsplit_set (muster_cell_is_blank (cell) ? "" : cell, separators, -1);
  g_autoptr (GStrvBuilder) items = g_strv_builder_new ();

  for (char **part = parts; *part != NULL; part++)
    if (!muster_cell_is_blank (g_strstrip (*part)))
      g_strv_builder_add (items, *part);

  return g_strv_builder_end (items);
}

gboolean
muster_cell_is_blank (const char *cell)
{
  g_autofree char *lower = g_ascii_strdown (cell ? cell : "", -1);

  return *lower == '\0' || muster_words_contain ("- -- – — none nil n/a", lower) ||
         g_ascii_strcasecmp (lower, muster_term_get_label ("none")) == 0;
}

char *
muster_cell_dup_tidy (const char *text)
{
  return g_strstrip (g_strdelimit (muster_user_text_tidy (text ? text : ""), "\n", ' '));
}
