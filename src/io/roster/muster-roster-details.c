/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-roster-details.h"

#include <glib/gi18n-lib.h>

#include "muster-edit.h"
#include "muster-roster-month.h"
#include "muster-roster-society.h"
#include "muster-society.h"
#include "muster-terms.h"

/* "7", "L7", "level 7", "3x2" or "3 × 2". */
#define COUNTED "^(?:l(?:evel|vl)? ?(?=\\d))?(.+?)(?: ?[x×] ?([1-9]\\d?))?$"

static const char *const fate_aliases[] = {
  [MUSTER_FATE_LIVING] =
    "alive|active|free|ok|paris|in paris|front|at the front|on campaign|frontier",
  [MUSTER_FATE_CAPTIVE] = "captured|prisoner|prisoner of war|pow",
  [MUSTER_FATE_DEAD] = "killed|died|deceased|kia|rip",
  [MUSTER_FATE_RETIRED] = "inactive|dropped|left",
};

static gboolean
is_list (MusterColumn column)
{
  return column == MUSTER_COLUMN_MEDALS || column == MUSTER_COLUMN_FAVOURS ||
         column == MUSTER_COLUMN_SCARS;
}

/* Exporting */

static char *
dup_words (const char *words, gboolean as_terms)
{
  g_auto (GStrv) list = muster_words_split (words);

  for (char **word = list; as_terms && *word != NULL; word++) {
    g_autofree char *term = *word;

    *word = g_strdup (muster_term_lookup (term) ? muster_term_get_english (term) : term);
  }

  return words ? g_strjoinv ("; ", list) : NULL;
}

char *
muster_roster_details_dup_cell (MusterGame *game, const MusterSheet *man, MusterColumn column)
{
  const MusterField *field = muster_column_get_field (column);
  gconstpointer holder = field ? muster_game_get_holder (game, man, field) : NULL;
  MusterFieldScratch scratch;

  if (field == NULL)
    return muster_roster_debts_dup (game, man);
  if (column == MUSTER_COLUMN_ENDURANCE)
    return g_strdup_printf ("%d", muster_sheet_get_endurance (man));
  if (field->kind == MUSTER_FIELD_NUMBER)
    return g_strdup (muster_field_format (field, holder, &scratch));
  if (muster_field_is_default (field, holder))
    return NULL;
  if (field->kind == MUSTER_FIELD_FLAG)
    return g_strdup ("yes");

  return dup_words (muster_field_format (field, holder, &scratch),
                    column != MUSTER_COLUMN_MEDALS && column != MUSTER_COLUMN_FAVOURS);
}

gboolean
muster_roster_details_is_needed (MusterGame *game, const MusterSheet *man, MusterColumn column)
{
  const MusterField *field = muster_column_get_field (column);
  g_autofree char *debts = field ? NULL : muster_roster_debts_dup (game, man);

  return field ? column != MUSTER_COLUMN_RAPIER &&
                   !muster_field_is_default (field, muster_game_get_holder (game, man, field))
               : debts != NULL;
}

/* Reading a cell as the value that a saved game would spell */

static void
add_term (MusterNameList *names, const char *term)
{
  muster_name_list_add (names, term,
                        muster_term_lookup (term) ? muster_term_get_english (term) : term);
  muster_name_list_add_translation (names, muster_term_get_label_or_word (term));
}

/* The rows of @id, or with @are_outcomes the words that its outcomes can be. */
static void
add_table (MusterNameList *names, MusterGame *game, const char *id, gboolean are_outcomes)
{
  const MusterTable *table = muster_ruleset_get_table (muster_game_get_rules (game), id);
  g_auto (GStrv) outcomes = muster_words_split (are_outcomes ? table->columns[0].rule.words : NULL);

  for (int row = 0; !are_outcomes && row < table->n_rows; row++)
    add_term (names, table->rows[row].id);
  for (char **term = outcomes; *term != NULL; term++)
    add_term (names, *term);
}

static MusterNameList *
learn (MusterGame *game, MusterColumn column)
{
  static const char *const tables[MUSTER_N_COLUMNS] = {
    [MUSTER_COLUMN_MEDALS] = "medals",           [MUSTER_COLUMN_SCARS] = "lasting-wounds",
    [MUSTER_COLUMN_BIRTH_CLASS] = "birth-class", [MUSTER_COLUMN_BIRTH_RANK] = "birth-rank",
    [MUSTER_COLUMN_FATHER] = "noble-fathers",
  };
  const char *const *choices = muster_column_get_field (column)->choices;
  MusterNameList *names;

  if (column == MUSTER_COLUMN_FATHERS_TITLE)
    return muster_roster_society_learn (game, &muster_title_type);

  names = muster_name_list_new (
    column == MUSTER_COLUMN_STATUS
      ? _ (
          "“%s” is none of living, captive, dead and retired; if the column means something else, have it ignored")
      : _ ("“%s” is nothing that this column can hold"));
  if (tables[column] != NULL)
    add_table (names, game, tables[column], column != MUSTER_COLUMN_MEDALS);
  for (int i = 0; choices != NULL && choices[i] != NULL; i++) {
    add_term (names, choices[i]);
    if (column == MUSTER_COLUMN_STATUS)
      muster_name_list_add_aliases (names, fate_aliases[i]);
  }

  return names;
}

static gboolean
append_item (GString *words, MusterNameList *names, const char *item, GError **error)
{
  g_autoptr (GRegex) regex = g_regex_new (COUNTED, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *name =
    g_regex_match (regex, item, 0, &match) ? g_match_info_fetch (match, 1) : g_strdup (item);
  g_autofree char *times = g_match_info_fetch (match, 2);
  const char *word = names ? muster_name_list_lookup (names, name, error) : name;
  int count = 1;

  if (times != NULL && *times != '\0')
    muster_text_parse_int (times, &count);
  for (int i = 0; word != NULL && i < count; i++)
    g_string_append_printf (words, words->len > 0 ? " %s" : "%s", word);

  return word != NULL;
}

static char *
read_words (MusterGame *game, MusterColumn column, const char *cell, GError **error)
{
  g_autoptr (MusterNameList) names = column != MUSTER_COLUMN_FAVOURS ? learn (game, column) : NULL;
  g_auto (GStrv) items =
    muster_cell_split (g_str_equal (cell, "0") ? "" : cell, is_list (column) ? ";,/+&\n" : "");
  g_autoptr (GString) words = g_string_new (NULL);

  for (char **item = items; *item != NULL; item++)
    if (!append_item (words, names, *item, error))
      return NULL;

  return g_strdup (words->str);
}

/* "140", "140/156" or "140 of 156". */
static char *
read_damage (MusterImportRun *run, const MusterSheet *man, const char *cell, GError **error)
{
  g_auto (GStrv) parts = g_regex_split_simple (" ?/| of ", cell, 0, 0);
  int most = muster_sheet_get_max_endurance (man), endurance;

  if (!muster_cell_read_number (parts[0], 0, muster_column_get_field (MUSTER_COLUMN_ENDURANCE)->max,
                                &endurance, error))
    return NULL;

  if (endurance > most)
    g_ptr_array_add (
      run->notes,
      g_strdup_printf (
        _ ("The endurance of %1$s is %2$d, his strength times his constitution, and not %3$d."),
        man->name, most, endurance));

  return g_strdup_printf ("%d", MAX (most - endurance, 0));
}

static char *
read_value (MusterImportRun *run,
            const MusterSheet *man,
            MusterColumn column,
            const char *cell,
            GError **error)
{
  const MusterField *field = muster_column_get_field (column);
  int number = 0;

  if (column == MUSTER_COLUMN_ENDURANCE)
    return muster_cell_is_blank (cell) ? g_strdup ("0") : read_damage (run, man, cell, error);

  switch (field->kind) {
  case MUSTER_FIELD_NUMBER:
    return muster_cell_is_blank (cell) ||
               muster_cell_read_number (cell, field->min, field->max, &number, error)
             ? g_strdup_printf ("%d", number)
             : NULL;
  case MUSTER_FIELD_FLAG:
    return muster_cell_read_flag (cell, &number, error) ? g_strdup (number ? "true" : "false")
                                                        : NULL;
  case MUSTER_FIELD_MONTH:
    if (muster_cell_is_blank (cell))
      return g_strdup ("");
    return muster_cell_read_month (cell, muster_game_get_month (run->game), &number, error)
             ? g_strdup (muster_month_get_code (number).text)
             : NULL;
  case MUSTER_FIELD_CHOICE:
    return muster_cell_is_blank (cell) ? g_strdup (field->choices[0])
                                       : read_words (run->game, column, cell, error);
  default:
    return read_words (run->game, column, cell, error);
  }
}

/* Writing */

/* Only the rules change some fields, but another game's rules have been at work. */
static gboolean
store (MusterGame *game,
       const MusterSheet *man,
       const MusterField *field,
       const char *value,
       GError **error)
{
  static const MusterRecordBuffer blank = { .bytes = { 0 } };
  gpointer holder;

  if (field->flags & MUSTER_FIELD_EDITABLE)
    return muster_edit_field (game, man, field->name, value, error);

  holder = muster_game_edit (game, muster_game_get_holder (game, man, field));
  muster_field_copy (field, holder, &blank);

  return *value == '\0' ||
         muster_field_parse (field, holder, value, muster_game_get_pool (game), error);
}

static gboolean
write_cell (MusterImportRun *run,
            const MusterRosterEntry *entry,
            MusterColumn column,
            GError **error)
{
  const MusterField *field = muster_column_get_field (column);
  const char *cell = entry->row->cells[column];
  g_autofree char *value = NULL;

  if (field == NULL)
    return muster_cell_is_blank (cell) ||
           muster_roster_debts_write (run->game, entry->man, cell, error);

  /* An empty cell leaves a number, or a man's fate, as it is. */
  if ((*cell == '\0' && (field->kind == MUSTER_FIELD_NUMBER || column == MUSTER_COLUMN_STATUS)) ||
      (column == MUSTER_COLUMN_RAPIER && muster_cell_is_blank (cell)))
    return TRUE;

  value = read_value (run, entry->man, column, cell, error);

  return value != NULL && store (run->game, entry->man, field, value, error);
}

/* A newcomer has the favours that his row lists, whatever his mistress has just brought him. */
static gboolean
speaks (MusterImportRun *run, const MusterRosterEntry *entry, MusterColumn column)
{
  if (entry->is_new && column == MUSTER_COLUMN_FAVOURS)
    return entry->row->cells[column] != NULL;

  return muster_roster_entry_speaks (entry, run->game, column);
}

void
muster_roster_details_write (MusterImportRun *run, MusterRosterEntry *entry)
{
  GError *error = NULL;

  for (MusterColumn column = MUSTER_COLUMN_BREVET; column < MUSTER_N_ROSTER_COLUMNS; column++)
    if (speaks (run, entry, column) && !write_cell (run, entry, column, &error))
      muster_roster_entry_refuse (entry, run, column, &error);
}
