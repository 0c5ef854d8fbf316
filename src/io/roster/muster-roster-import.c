/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-edit.h"
#include "muster-game-names.h"
#include "muster-merit-records.h"
#include "muster-roster-identity.h"
#include "muster-roster-reader.h"
#include "muster-roster-society.h"
#include "muster-roster.h"
#include "muster-user-text.h"

/* A row, and what it asks for. */
typedef struct {
  const MusterRosterRow *row;
  const MusterSheet *man; /* NULL until a newcomer is added */
  MusterSheet wanted;
  MusterMerit merit;
  gboolean changes_in_society;
} Entry;

typedef struct {
  MusterGame *game;
  const MusterRosterTable *table;
  MusterGameNames *game_names;
  MusterRosterMen *men;
  MusterRosterSociety *society;
  GHashTable *rows_by_id;
  GArray *entries;
} Import;

/* Reading a row */

static gpointer
get_wanted (Entry *entry, const MusterField *field)
{
  if (muster_record_type_get_holder (&muster_sheet_type, field) == &muster_merit_type)
    return &entry->merit;

  return &entry->wanted;
}

static const char *
get_filled (const Entry *entry, MusterColumn column)
{
  return muster_cell_is_blank (entry->row->cells[column]) ? NULL : entry->row->cells[column];
}

static gboolean
read_id (Import *self, Entry *entry, GError **error)
{
  const char *id = entry->row->cells[MUSTER_COLUMN_ID];
  const MusterRosterRow *earlier;

  if (*id == '\0')
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("the cell is empty"));
  if (!muster_sheet_check_id (id, error) ||
      !muster_roster_men_identify (self->men, id, get_filled (entry, MUSTER_COLUMN_NAME),
                                   get_filled (entry, MUSTER_COLUMN_PLAYER), &entry->man, error))
    return FALSE;

  if (entry->man != NULL) {
    entry->wanted = *entry->man;
    entry->merit = *muster_merit_get (self->game, entry->man);
  } else {
    muster_edit_roll_up (self->game, id, &entry->wanted);
    entry->wanted.id = id;
  }

  earlier = g_hash_table_lookup (self->rows_by_id, entry->wanted.id);
  if (earlier != NULL)
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("“%1$s” is already the id in row %2$d"), id,
                        earlier->number);
  g_hash_table_insert (self->rows_by_id, (gpointer) entry->wanted.id, (gpointer) entry->row);

  return TRUE;
}

static gboolean
refuse_gap (const Entry *entry, GError **error)
{
  return muster_fail (error, MUSTER_ERROR_INVALID,
                      _ ("%s is a new character, and needs a value here"), entry->wanted.id);
}

static gboolean
read_text (Import *self, Entry *entry, const MusterField *field, const char *cell, GError **error)
{
  g_autofree char *text = muster_cell_dup_tidy (cell);
  g_autofree char *present = muster_cell_dup_tidy (muster_field_get_string (field, &entry->wanted));

  if (*text == '\0' && (field->flags & MUSTER_FIELD_REQUIRED))
    return entry->man != NULL || refuse_gap (entry, error);

  /* What differs only by being tidied is no change. */
  return cell == NULL || g_str_equal (text, present) ||
         muster_field_parse (field, &entry->wanted, text, muster_game_get_pool (self->game), error);
}

static gboolean
read_number (Import *self, Entry *entry, MusterColumn column, GError **error)
{
  const MusterField *field = muster_column_get_field (column);
  const MusterUnitData *regiment = muster_army_lookup (self->game, entry->wanted.regiment);
  const char *cell = entry->row->cells[column];
  gboolean has_expertise =
    entry->man == NULL || !muster_cell_is_blank (entry->row->cells[MUSTER_COLUMN_EXPERTISE]);
  int *value = G_STRUCT_MEMBER_P (get_wanted (entry, field), field->offset);

  if (!muster_cell_is_blank (cell))
    return muster_cell_read_number (cell, field->min, field->max, value, error);

  if (has_expertise && column != MUSTER_COLUMN_EXPERTISE &&
      muster_column_is_weapon_of (column, regiment)) {
    *value = entry->wanted.expertise[MUSTER_WEAPON_RAPIER];
  } else if (entry->man == NULL && (cell != NULL || column >= MUSTER_N_USUAL_COLUMNS)) {
    /* Having no money or no horses is usual; having no abilities is an oversight. */
    if (field->min > 0 || column == MUSTER_COLUMN_EXPERTISE)
      return refuse_gap (entry, error);
    *value = 0;
  }

  return TRUE;
}

static gboolean
read_regiment (Import *self, Entry *entry, const char *cell, GError **error)
{
  const char *id;

  if (cell == NULL)
    return TRUE;

  entry->wanted.regiment = NULL;
  if (muster_cell_is_blank (cell) ||
      g_ascii_strcasecmp (cell, muster_rank_terms[MUSTER_RANK_CIVILIAN]) == 0)
    return TRUE;

  id = muster_game_names_lookup (self->game_names, MUSTER_NOUN_REGIMENT, cell, error);
  entry->wanted.regiment = id;

  return id != NULL;
}

static gboolean
read_rank (Import *self, Entry *entry, const char *cell, GError **error)
{
  MusterSheet *wanted = &entry->wanted;
  const char *term;

  if (cell == NULL && wanted->rank > MUSTER_RANK_COLONEL)
    return TRUE;

  if (muster_cell_is_blank (cell)) {
    wanted->rank =
      wanted->regiment ? MAX (wanted->rank, MUSTER_RANK_PRIVATE) : MUSTER_RANK_CIVILIAN;
    return TRUE;
  }

  term = muster_game_names_lookup (self->game_names, MUSTER_NOUN_RANK, cell, error);
  if (term == NULL)
    return FALSE;

  wanted->rank = muster_choice_lookup (muster_rank_terms, term);
  if (wanted->rank == MUSTER_RANK_CIVILIAN && entry->row->cells[MUSTER_COLUMN_REGIMENT] == NULL)
    wanted->regiment = NULL;

  return TRUE;
}

static gboolean
read_cell (Import *self, Entry *entry, MusterColumn column, GError **error)
{
  const MusterField *field = muster_column_get_field (column);
  const char *cell = entry->row->cells[column];

  switch (column) {
  case MUSTER_COLUMN_ID:
    return read_id (self, entry, error);
  case MUSTER_COLUMN_REGIMENT:
    return read_regiment (self, entry, cell, error);
  case MUSTER_COLUMN_RANK:
    return read_rank (self, entry, cell, error);
  default:
    return muster_field_is_string (field) ? read_text (self, entry, field, cell, error)
                                          : read_number (self, entry, column, error);
  }
}

static gboolean
read_entries (Import *self, GError **error)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (self->game);
  guint n_players = players->len;

  MUSTER_FOR_EACH (MusterRosterRow, row, self->table->rows) {
    Entry entry = { .row = row,
                    .wanted.type = &muster_sheet_type,
                    .merit.type = &muster_merit_type };

    for (MusterColumn column = 0; column < MUSTER_N_SHEET_COLUMNS; column++)
      if (!read_cell (self, &entry, column, error))
        return muster_roster_table_blame (self->table, row, column, error);
    if (!muster_roster_society_read (self->society, row, entry.man, &entry.changes_in_society,
                                     error))
      return FALSE;
    g_array_append_val (self->entries, entry);

    /* Adding him would be refused too, but only after adding thousands. */
    if (entry.man == NULL && ++n_players > MUSTER_MAX_LIVING_PLAYERS) {
      muster_fail (error, MUSTER_ERROR_LIMIT,
                   _ ("%s would take the game past its limit of 5,000 living players’ characters"),
                   entry.wanted.id);
      return muster_roster_table_blame (self->table, row, MUSTER_COLUMN_ID, error);
    }
  }

  return TRUE;
}

/* Changing the game */

static gboolean
write_sheet (Import *self, Entry *entry, MusterRosterImport *result, GError **error)
{
  if (entry->man == NULL) {
    result->n_added++;
    entry->man = muster_edit_add_character (self->game, &entry->wanted, error);
    if (entry->man == NULL)
      return muster_roster_table_blame (self->table, entry->row, MUSTER_COLUMN_ID, error);
  } else if (!entry->changes_in_society && muster_record_equal (entry->man, &entry->wanted) &&
             muster_record_equal (muster_merit_get (self->game, entry->man), &entry->merit)) {
    result->n_unchanged++;
  } else {
    result->n_updated++;
  }

  for (MusterColumn column = 0; column < MUSTER_N_SHEET_COLUMNS; column++) {
    const MusterField *field = muster_column_get_field (column);
    MusterFieldScratch scratch;

    if (field != NULL &&
        !muster_field_equal (field, muster_game_get_holder (self->game, entry->man, field),
                             get_wanted (entry, field)) &&
        !muster_edit_field (self->game, entry->man, field->name,
                            muster_field_format (field, get_wanted (entry, field), &scratch),
                            error))
      return muster_roster_table_blame (self->table, entry->row, column, error);
  }

  return TRUE;
}

static gboolean
commission (Import *self, const Entry *entry, GError **error)
{
  return muster_edit_commission (self->game, entry->man,
                                 muster_army_lookup (self->game, entry->wanted.regiment),
                                 entry->wanted.rank, error);
}

/* A post that a row asks for may be one that a later row gives up, so those who find none free
 * leave their own and try again. */
static gboolean
commission_all (Import *self, GError **error)
{
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();

  for (guint i = 0; i < self->entries->len; i++) {
    Entry *entry = &g_array_index (self->entries, Entry, i);

    if (!commission (self, entry, NULL)) {
      muster_service_step_down (self->game, entry->man);
      g_ptr_array_add (waiting, entry);
    }
  }

  MUSTER_FOR_EACH (Entry, entry, waiting) {
    if (!commission (self, entry, error))
      return muster_roster_table_blame (self->table, entry->row, MUSTER_COLUMN_RANK, error);
  }

  return TRUE;
}

static gboolean
write_entries (Import *self, MusterRosterImport *result, GError **error)
{
  for (guint i = 0; i < self->entries->len; i++)
    if (!write_sheet (self, &g_array_index (self->entries, Entry, i), result, error))
      return FALSE;

  for (guint i = 0; i < self->entries->len; i++)
    if (!muster_roster_society_write (self->society, i, g_array_index (self->entries, Entry, i).man,
                                      error))
      return FALSE;

  return commission_all (self, error);
}

static GStrv
list_notes (const Import *self, gboolean has_newcomers)
{
  const MusterRosterTable *table = self->table;
  g_autoptr (GPtrArray) missing = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  GPtrArray *notes = g_ptr_array_new ();

  for (MusterColumn column = MUSTER_COLUMN_SL; column <= MUSTER_COLUMN_EXPERTISE; column++)
    if (has_newcomers && table->headings[column] == NULL)
      g_ptr_array_add (missing, (gpointer) muster_column_get_heading (column));

  if (table->ignored->len > 0) {
    g_autofree char *list = muster_text_join ((const char *const *) table->ignored->pdata);
    const char *format = g_dngettext (GETTEXT_PACKAGE, "The column %s was ignored.",
                                      "The columns %s were ignored.", table->ignored->len);

    g_ptr_array_add (notes, g_strdup_printf (format, list));
  }

  if (missing->len > 0) {
    g_autofree char *list = muster_text_join ((const char *const *) missing->pdata);

    g_ptr_array_add (notes, g_strdup_printf (_ ("The roster does not give %s, so new characters "
                                                "have rolled or default values."),
                                             list));
  }

  muster_roster_society_add_notes (self->society, notes);
  g_ptr_array_add (notes, NULL);

  return (GStrv) g_ptr_array_free (notes, FALSE);
}

static MusterRosterImport *
import_text (MusterGame *game, const char *text, const char *name, GError **error)
{
  g_autoptr (MusterRosterTable) table = muster_roster_table_read (text, name, error);
  MusterRosterImport result = { 0 };
  g_autoptr (MusterGameNames) game_names = muster_game_names_new (game);
  g_autoptr (MusterRosterMen) men = muster_roster_men_new (game);
  g_autoptr (MusterRosterSociety) society = muster_roster_society_new (game, table);
  g_autoptr (GHashTable) rows_by_id = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  Import self = { game, table, game_names, men, society, rows_by_id, entries };

  if (table == NULL || !read_entries (&self, error) ||
      !muster_roster_society_check (society, error))
    return NULL;

  muster_game_begin_edit (game, _ ("Import Roster"));
  if (!muster_game_finish (game, write_entries (&self, &result, error), error))
    return NULL;

  result.notes = list_notes (&self, result.n_added > 0);

  return g_memdup2 (&result, sizeof result);
}

MusterRosterImport *
muster_roster_import (MusterGame *game, GBytes *bytes, const char *name, GError **error)
{
  g_autofree char *text = muster_user_text_decode (bytes, name, MUSTER_USER_TEXT_ROSTER, error);

  return text ? import_text (game, text, name, error) : NULL;
}

MusterRosterImport *
muster_roster_import_file (MusterGame *game, GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *text = muster_user_text_load (file, MUSTER_USER_TEXT_ROSTER, cancellable, error);
  g_autofree char *name = muster_user_text_dup_name (file);

  return text ? import_text (game, text, name, error) : NULL;
}

char *
muster_roster_import_dup_summary (const MusterRosterImport *self)
{
  g_autofree char *added = g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "Added %d character.", "Added %d characters.", self->n_added),
    self->n_added);
  g_autofree char *updated =
    g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Updated %d character.",
                                  "Updated %d characters.", self->n_updated),
                     self->n_updated);

  if (self->n_added == 0 && self->n_updated == 0)
    return g_strdup (_ ("The roster changed nothing."));
  if (self->n_added > 0 && self->n_updated > 0)
    return g_strjoin (" ", added, updated, NULL);

  return g_strdup (self->n_added > 0 ? added : updated);
}

void
muster_roster_import_free (MusterRosterImport *self)
{
  g_strfreev (self->notes);
  g_free (self);
}
