/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-roster-society.h"

#include <glib/gi18n-lib.h>

#include "muster-edit.h"
#include "muster-society.h"
#include "muster-terms.h"

static const struct {
  const char *id;
  const char *aliases;
} aliases[] = {
  { "knight", "sir|kt|chevalier" }, { "marquis", "marquess" },
  { "viscount", "vicomte" },        { "count", "comte" },
  { "horse-guards", "hg" },         { "blue-gables", "bg" },
  { "frog-and-peach", "f&p" },      { "red-phillips", "rp|red philips" },
};

/* Of a club or a title, which may be NULL. */
static const char *
get_english_name (gconstpointer record)
{
  const MusterNamed *named = record;

  if (named == NULL)
    return NULL;

  return named->name ? named->name : muster_term_get_english (named->id);
}

MusterNameList *
muster_roster_society_learn (MusterGame *game, const MusterRecordType *type)
{
  g_autoptr (GPtrArray) records = muster_game_list_current (game, type);
  MusterNameList *names = muster_name_list_new (
    type == &muster_club_type ? _ ("there is no club “%s”") : _ ("there is no title “%s”"));

  MUSTER_FOR_EACH (MusterNamed, record, records) {
    muster_name_list_add (names, record->id, muster_named_get_name (record));
    muster_name_list_add_translation (names, get_english_name (record));
    for (gsize i = 0; i < G_N_ELEMENTS (aliases); i++)
      if (g_str_equal (aliases[i].id, record->id))
        muster_name_list_add_aliases (names, aliases[i].aliases);
  }

  return names;
}

char *
muster_roster_society_dup_cell (MusterGame *game, const MusterSheet *man, MusterColumn column)
{
  MusterMonth due;

  switch (column) {
  case MUSTER_COLUMN_TITLE:
    return g_strdup (get_english_name (muster_title_of (game, man)));
  case MUSTER_COLUMN_CLUB:
    return g_strdup (get_english_name (muster_club_of (game, man)));
  case MUSTER_COLUMN_MISTRESS:
    return g_strdup (man->mistress);
  case MUSTER_COLUMN_DEBT:
    return g_strdup_printf ("%d", muster_roster_debt_get (game, man).owed);
  default:
    due = muster_roster_debt_get (game, man).due;
    return due != MUSTER_MONTH_NONE ? g_strdup (muster_month_get_code (due).text) : NULL;
  }
}

/* Reading */

static void
read_name (MusterImportRun *run, MusterRosterEntry *entry, MusterColumn column)
{
  gboolean is_title = column == MUSTER_COLUMN_TITLE;
  const char *cell = entry->row->cells[column];
  const char **id = is_title ? &entry->title : &entry->club;

  if (!muster_roster_entry_speaks (entry, run->game, column))
    return;

  if (muster_cell_is_blank (cell) || g_ascii_strcasecmp (cell, "untitled") == 0)
    *id = NULL;
  else
    muster_roster_entry_resolve (entry, run, column,
                                 is_title ? MUSTER_LACK_TITLE : MUSTER_LACK_CLUB, cell, id);
}

static void
read_mistress (MusterImportRun *run, MusterRosterEntry *entry)
{
  g_autofree char *name = muster_cell_dup_tidy (entry->row->cells[MUSTER_COLUMN_MISTRESS]);
  const MusterLady *lady;
  const char *id = NULL;

  if (!muster_roster_entry_speaks (entry, run->game, MUSTER_COLUMN_MISTRESS))
    return;

  if (muster_cell_is_blank (name) || !muster_society_is_on (run->game)) {
    entry->wanted.mistress =
      muster_cell_is_blank (name) ? NULL : muster_game_intern (run->game, name);
    return;
  }

  muster_roster_entry_resolve (entry, run, MUSTER_COLUMN_MISTRESS, MUSTER_LACK_LADY, name, &id);
  lady = muster_game_lookup (run->game, &muster_lady_type, id);
  if (id != NULL)
    entry->wanted.mistress = lady ? lady->name : muster_game_intern (run->game, name);
}

void
muster_roster_society_read (MusterImportRun *run, MusterRosterEntry *entry)
{
  GError *error = NULL;

  if (entry->man != NULL) {
    entry->title = muster_standing_get (run->game, entry->man)->title;
    entry->club = muster_standing_get (run->game, entry->man)->club;
  }
  entry->debt = muster_roster_debt_get (run->game, entry->man);

  read_name (run, entry, MUSTER_COLUMN_TITLE);
  read_name (run, entry, MUSTER_COLUMN_CLUB);
  read_mistress (run, entry);

  if (muster_society_is_on (run->game) &&
      !muster_roster_debt_read (&entry->debt, run->game, run->table, entry->row, &error)) {
    entry->is_refused = TRUE;
    g_ptr_array_add (run->result->problems, error);
  }
}

/* Checking */

static gboolean
changes_mistress (const MusterRosterEntry *entry)
{
  return !muster_same (entry->wanted.mistress, entry->man ? entry->man->mistress : NULL) &&
         muster_sheet_is_active (&entry->wanted);
}

/* The ids of the men who keep the mistresses that they have, by her folded name. */
static GHashTable *
list_constant_lovers (MusterGame *game, GPtrArray *entries)
{
  GHashTable *lovers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) fickle = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) men = muster_sheet_list_players (game);

  MUSTER_FOR_EACH (MusterRosterEntry, entry, entries) {
    if (changes_mistress (entry))
      g_hash_table_add (fickle, (gpointer) entry->man);
  }

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (man->mistress != NULL && !g_hash_table_contains (fickle, man))
      g_hash_table_insert (lovers, muster_text_fold (man->mistress), (gpointer) man->id);
  }

  return lovers;
}

void
muster_roster_society_check (MusterImportRun *run, GPtrArray *entries)
{
  g_autoptr (GHashTable) lovers = list_constant_lovers (run->game, entries);

  for (guint i = 0; i < entries->len && !muster_import_run_is_hopeless (run); i++) {
    MusterRosterEntry *entry = entries->pdata[i];
    const char *mistress = changes_mistress (entry) ? entry->wanted.mistress : NULL;
    g_autofree char *key = mistress ? muster_text_fold (mistress) : NULL;
    const char *rival = key ? g_hash_table_lookup (lovers, key) : NULL;

    if (rival != NULL) {
      g_autofree char *name = muster_text_excerpt (mistress);
      GError *error = NULL;

      muster_fail (&error, MUSTER_ERROR_REFUSED,
                   _ ("“%1$s” is also the mistress of %2$s, and a lady has only one lover"), name,
                   rival);
      muster_roster_entry_refuse (entry, run, MUSTER_COLUMN_MISTRESS, &error);
    } else if (key != NULL) {
      g_hash_table_insert (lovers, g_steal_pointer (&key), (gpointer) entry->wanted.id);
    }
  }
}

/* Writing */

static void
write_field (MusterImportRun *run, MusterRosterEntry *entry, MusterColumn column, const char *value)
{
  GError *error = NULL;

  if (entry->row->cells[column] != NULL &&
      !muster_edit_field (run->game, entry->man, muster_column_get_field (column)->name, value,
                          &error))
    muster_roster_entry_refuse (entry, run, column, &error);
}

void
muster_roster_society_write (MusterImportRun *run, MusterRosterEntry *entry)
{
  GError *error = NULL;

  write_field (run, entry, MUSTER_COLUMN_TITLE, entry->title);
  write_field (run, entry, MUSTER_COLUMN_CLUB, entry->club);
  write_field (run, entry, MUSTER_COLUMN_MISTRESS, entry->wanted.mistress);
  if (!muster_roster_debt_write (entry->debt, run->game, entry->man, &error))
    muster_roster_entry_refuse (entry, run, MUSTER_COLUMN_DEBT, &error);
}

static gboolean
is_filled (const MusterRosterTable *table, MusterColumn column)
{
  MUSTER_FOR_EACH (MusterRosterRow, row, table->rows) {
    if (!muster_cell_is_blank (row->cells[column]) && !g_str_equal (row->cells[column], "0"))
      return TRUE;
  }

  return FALSE;
}

void
muster_roster_society_add_notes (MusterImportRun *run)
{
  g_autoptr (GPtrArray) unused = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (MusterColumn column = MUSTER_N_SHEET_COLUMNS; column < MUSTER_N_ROSTER_COLUMNS; column++)
    if (muster_column_needs_society (column) && !muster_society_is_on (run->game) &&
        is_filled (run->table, column))
      g_ptr_array_add (unused, (gpointer) run->table->headings[column]);

  if (unused->len > 0) {
    g_autofree char *list = muster_text_join ((const char *const *) unused->pdata);
    const char *format = g_dngettext (
      GETTEXT_PACKAGE,
      "Society is off in this game, so the column %s was not imported. To use it, turn society on in the rules and import again.",
      "Society is off in this game, so the columns %s were not imported. To use them, turn society on in the rules and import again.",
      unused->len);

    g_ptr_array_add (run->notes, g_strdup_printf (format, list));
  }
}
