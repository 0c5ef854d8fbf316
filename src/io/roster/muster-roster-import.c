/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-edit.h"
#include "muster-roster-details.h"
#include "muster-roster-identity.h"
#include "muster-roster-service.h"
#include "muster-roster-society.h"

typedef struct {
  MusterImportRun *run;
  MusterGameNames *game_names;
  MusterRosterMen *men;
  GHashTable *rows_by_id;
  GPtrArray *entries;
} Import;

static void
free_entry (gpointer data)
{
  MusterRosterEntry *entry = data;

  for (int i = 0; i < MUSTER_N_ROSTER_COLUMNS; i++)
    g_free (entry->before[i]);
  g_free (entry);
}

/* Reading a row */

static gpointer
get_wanted (MusterRosterEntry *entry, const MusterField *field)
{
  if (muster_record_type_get_holder (&muster_sheet_type, field) == &muster_merit_type)
    return &entry->merit;

  return &entry->wanted;
}

static const char *
get_filled (const MusterRosterEntry *entry, MusterColumn column)
{
  return muster_cell_is_blank (entry->row->cells[column]) ? NULL : entry->row->cells[column];
}

static gboolean
read_id (Import *self, MusterRosterEntry *entry, GError **error)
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
    entry->merit = *muster_merit_get (self->run->game, entry->man);
  } else {
    muster_edit_roll_up (self->run->game, id, &entry->wanted);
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
refuse_gap (const MusterRosterEntry *entry, GError **error)
{
  return muster_fail (error, MUSTER_ERROR_INVALID,
                      _ ("%s is a new character, and needs a value here"), entry->wanted.id);
}

static gboolean
read_text (Import *self,
           MusterRosterEntry *entry,
           const MusterField *field,
           const char *cell,
           GError **error)
{
  g_autofree char *text = muster_cell_dup_tidy (cell);
  g_autofree char *present = muster_cell_dup_tidy (muster_field_get_string (field, &entry->wanted));

  if (*text == '\0' && (field->flags & MUSTER_FIELD_REQUIRED))
    return entry->man != NULL || refuse_gap (entry, error);

  /* What differs only by being tidied is no change. */
  return cell == NULL || g_str_equal (text, present) ||
         muster_field_parse (field, &entry->wanted, text, muster_game_get_pool (self->run->game),
                             error);
}

static gboolean
read_number (Import *self, MusterRosterEntry *entry, MusterColumn column, GError **error)
{
  const MusterField *field = muster_column_get_field (column);
  const MusterUnitData *regiment = muster_army_lookup (self->run->game, entry->wanted.regiment);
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

static void
read_sheet (Import *self, MusterRosterEntry *entry)
{
  GError *error = NULL;

  muster_roster_service_read (self->run, self->game_names, entry);

  for (MusterColumn column = MUSTER_COLUMN_NAME; column < MUSTER_N_SHEET_COLUMNS; column++) {
    const MusterField *field = muster_column_get_field (column);

    if (field != NULL && !(muster_field_is_string (field)
                             ? read_text (self, entry, field, entry->row->cells[column], &error)
                             : read_number (self, entry, column, &error)))
      muster_roster_entry_refuse (entry, self->run, column, &error);
  }

  muster_roster_society_read (self->run, entry);
}

/* Every row is identified before anything is created, which would change what an export has. */
static void
identify_rows (Import *self)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (self->run->game);
  guint n_players = players->len;
  GError *error = NULL;

  MUSTER_FOR_EACH (MusterRosterRow, row, self->run->table->rows) {
    MusterRosterEntry entry = { .row = row,
                                .wanted.type = &muster_sheet_type,
                                .merit.type = &muster_merit_type };

    if (muster_import_run_is_hopeless (self->run))
      return;
    if (!read_id (self, &entry, &error)) {
      muster_import_run_blame (self->run, row, MUSTER_COLUMN_ID, &error);
      continue;
    }

    /* Adding him would be refused too, but only after adding thousands. */
    entry.is_new = entry.man == NULL;
    if (entry.is_new && ++n_players > MUSTER_MAX_LIVING_PLAYERS) {
      muster_fail (&error, MUSTER_ERROR_LIMIT,
                   _ ("%s would take the game past its limit of 5,000 living players’ characters"),
                   entry.wanted.id);
      muster_import_run_blame (self->run, row, MUSTER_COLUMN_ID, &error);
      g_ptr_array_set_size (self->entries, 0);
      return;
    }

    for (MusterColumn column = 0; !entry.is_new && column < MUSTER_N_ROSTER_COLUMNS; column++)
      entry.before[column] = muster_roster_dup_cell (self->game_names, entry.man, column);
    g_ptr_array_add (self->entries, g_memdup2 (&entry, sizeof entry));
  }
}

/* Changing the game */

static void
write_sheet (Import *self, MusterRosterEntry *entry)
{
  MusterGame *game = self->run->game;
  GError *error = NULL;

  if (entry->is_new)
    entry->man = muster_edit_add_character (game, &entry->wanted, &error);
  if (entry->man == NULL) {
    muster_roster_entry_refuse (entry, self->run, MUSTER_COLUMN_ID, &error);
    return;
  }

  for (MusterColumn column = 0; column < MUSTER_N_SHEET_COLUMNS; column++) {
    const MusterField *field = muster_column_get_field (column);
    MusterFieldScratch scratch;

    if (field != NULL &&
        !muster_field_equal (field, muster_game_get_holder (game, entry->man, field),
                             get_wanted (entry, field)) &&
        !muster_edit_field (game, entry->man, field->name,
                            muster_field_format (field, get_wanted (entry, field), &scratch),
                            &error))
      muster_roster_entry_refuse (entry, self->run, column, &error);
  }
}

static void
read_posts (Import *self, MusterRosterEntry *entry)
{
  muster_roster_service_read_posts (self->run, entry);
}

static void
write_society (Import *self, MusterRosterEntry *entry)
{
  muster_roster_society_write (self->run, entry);
}

static void
write_details (Import *self, MusterRosterEntry *entry)
{
  muster_roster_details_write (self->run, entry);
}

/* A newcomer goes by what places him, and a known man by what has changed. */
static void
count (Import *self, MusterRosterEntry *entry)
{
  static const MusterColumn placing[] = { MUSTER_COLUMN_TITLE, MUSTER_COLUMN_RANK,
                                          MUSTER_COLUMN_REGIMENT, MUSTER_COLUMN_CLUB,
                                          MUSTER_COLUMN_MISTRESS };
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *text = NULL;

  for (gsize i = 0; entry->is_new && i < G_N_ELEMENTS (placing); i++) {
    char *cell = muster_roster_dup_cell (self->game_names, entry->man, placing[i]);

    if (cell != NULL)
      g_ptr_array_add (parts, cell);
    if (placing[i] == MUSTER_COLUMN_REGIMENT && entry->wanted.post != NULL)
      g_ptr_array_add (
        parts, muster_game_dup_name (self->run->game, &muster_post_type, entry->wanted.post));
  }

  for (MusterColumn column = 0; !entry->is_new && column < MUSTER_N_ROSTER_COLUMNS; column++) {
    g_autofree char *cell = muster_roster_dup_cell (self->game_names, entry->man, column);

    if (column != MUSTER_COLUMN_RAPIER && !muster_same (cell, entry->before[column]))
      /* Translators: a column of a roster, with what it held and what it holds. */
      g_ptr_array_add (parts, g_strdup_printf (C_ ("change", "%1$s: %2$s → %3$s"),
                                               muster_column_get_heading (column),
                                               entry->before[column] ? entry->before[column] : "–",
                                               cell ? cell : "–"));
  }

  text = g_strjoinv (" · ", (char **) parts->pdata);
  muster_import_run_count (self->run, entry->man->name, text, entry->is_new);
}

static void
do_each (Import *self, void (*func) (Import *self, MusterRosterEntry *entry))
{
  for (guint i = 0; i < self->entries->len && !muster_import_run_is_hopeless (self->run); i++)
    func (self, self->entries->pdata[i]);
}

static void
drop_refused (Import *self)
{
  for (guint i = self->entries->len; i > 0; i--)
    if (muster_import_run_is_hopeless (self->run) ||
        ((const MusterRosterEntry *) self->entries->pdata[i - 1])->is_refused)
      g_ptr_array_remove_index (self->entries, i - 1);
}

static void
note_missing (MusterImportRun *run)
{
  g_autoptr (GPtrArray) missing = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *list = NULL;

  for (MusterColumn column = MUSTER_COLUMN_SL; column <= MUSTER_COLUMN_EXPERTISE; column++)
    if (run->table->headings[column] == NULL &&
        (column != MUSTER_COLUMN_EXPERTISE || run->table->headings[MUSTER_COLUMN_RAPIER] == NULL))
      g_ptr_array_add (missing, (gpointer) muster_column_get_heading (column));
  if (missing->len == 0 || run->result->n_added == 0)
    return;

  list = muster_text_join ((const char *const *) missing->pdata);
  g_ptr_array_add (run->notes, g_strdup_printf (_ ("The roster does not give %s, so new characters "
                                                   "have rolled or default values."),
                                                list));
}

void
muster_import_run_roster (MusterImportRun *run)
{
  g_autoptr (MusterGameNames) names_before = muster_game_names_new (run->game);
  g_autoptr (MusterGameNames) names_after = muster_game_names_new (run->game);
  g_autoptr (MusterRosterMen) men = muster_roster_men_new (run->game);
  g_autoptr (GHashTable) rows_by_id = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (free_entry);
  Import self = { run, names_before, men, rows_by_id, entries };

  identify_rows (&self);
  do_each (&self, read_sheet);
  do_each (&self, read_posts);
  muster_roster_society_check (run, entries);
  drop_refused (&self);

  do_each (&self, write_sheet);
  drop_refused (&self);
  do_each (&self, write_society);
  muster_roster_service_write (run, entries);
  do_each (&self, write_details);
  drop_refused (&self);

  self.game_names = names_after;
  do_each (&self, count);
  note_missing (run);
  muster_roster_society_add_notes (run);
}
