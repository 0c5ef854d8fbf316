/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-csv.h"
#include "muster-merit.h"
#include "muster-roster-details.h"
#include "muster-roster-service.h"
#include "muster-roster-society.h"
#include "muster-roster.h"
#include "muster-safe-write.h"
#include "muster-society.h"

/* Without it, Excel takes the file for Windows-1252. */
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static int
get_number (MusterGame *game, const MusterSheet *man, MusterColumn column)
{
  const MusterField *field = muster_column_get_field (column);

  return muster_field_get_int (field, muster_game_get_holder (game, man, field));
}

/* Whether @man has something in one of the further columns that an empty cell would not say. */
static gboolean
is_unusual (MusterGame *game, const MusterSheet *man, MusterColumn column)
{
  gboolean implied = muster_column_is_weapon_of (column, muster_army_lookup (game, man->regiment));

  return get_number (game, man, column) != (implied ? man->expertise[MUSTER_WEAPON_RAPIER] : 0);
}

char *
muster_roster_dup_cell (MusterGameNames *names, const MusterSheet *man, MusterColumn column)
{
  MusterGame *game = muster_game_names_get_game (names);
  const MusterField *field = muster_column_get_field (column);

  if (column == MUSTER_COLUMN_ID)
    return g_strdup (man->id);
  if (column >= MUSTER_COLUMN_BREVET)
    return muster_roster_details_dup_cell (game, man, column);
  if (column >= MUSTER_N_SHEET_COLUMNS && column < MUSTER_FIRST_DETAIL)
    return muster_roster_society_dup_cell (game, man, column);
  if (field == NULL)
    return muster_roster_service_dup_cell (names, man, column);
  if (muster_field_is_string (field))
    return g_strdup (muster_field_get_string (field, man));

  return column < MUSTER_N_USUAL_COLUMNS || is_unusual (game, man, column)
           ? g_strdup_printf ("%d", get_number (game, man, column))
           : NULL;
}

static gboolean
is_needed_by (MusterGameNames *names, const MusterSheet *man, MusterColumn column)
{
  g_autofree char *cell = NULL;

  if (column >= MUSTER_COLUMN_BREVET)
    return muster_roster_details_is_needed (muster_game_names_get_game (names), man, column);

  cell = muster_roster_dup_cell (names, man, column);

  return cell != NULL;
}

static gboolean
is_needed (MusterGameNames *names, GPtrArray *men, MusterColumn column)
{
  MusterGame *game = muster_game_names_get_game (names);

  if (muster_column_needs_society (column) && !muster_society_is_on (game))
    return FALSE;
  if (column >= MUSTER_COLUMN_INTELLIGENCE && column < MUSTER_N_SHEET_COLUMNS)
    return muster_merit_is_chosen (game);
  if (column < MUSTER_N_USUAL_COLUMNS ||
      (column >= MUSTER_N_SHEET_COLUMNS && column < MUSTER_FIRST_DETAIL &&
       muster_society_is_on (game)))
    return TRUE;

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (is_needed_by (names, man, column))
      return TRUE;
  }

  return FALSE;
}

/* As text, a negative number would be taken for a formula. */
static void
append_cell (GString *csv, MusterGameNames *names, const MusterSheet *man, MusterColumn column)
{
  const MusterField *field = muster_column_get_field (column);
  g_autofree char *cell = muster_roster_dup_cell (names, man, column);
  int number;

  if (cell != NULL && field != NULL && field->kind == MUSTER_FIELD_NUMBER &&
      muster_text_parse_int (cell, &number))
    muster_csv_append_number (csv, number);
  else
    muster_csv_append_text (csv, cell);
}

char *
muster_roster_export (MusterGame *game)
{
  g_autoptr (MusterGameNames) game_names = muster_game_names_new (game);
  g_autoptr (GPtrArray) men = muster_sheet_list_players (game);
  gboolean needed[MUSTER_N_ROSTER_COLUMNS];
  GString *csv = g_string_new (NULL);

  for (MusterColumn column = 0; column < MUSTER_N_ROSTER_COLUMNS; column++) {
    needed[column] = is_needed (game_names, men, column);
    if (needed[column])
      muster_csv_append_text (csv, muster_column_get_heading (column));
  }
  muster_csv_end_row (csv);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    for (MusterColumn column = 0; column < MUSTER_N_ROSTER_COLUMNS; column++)
      if (needed[column])
        append_cell (csv, game_names, man, column);
    muster_csv_end_row (csv);
  }

  return g_string_free (g_string_prepend (csv, BYTE_ORDER_MARK), FALSE);
}

gboolean
muster_roster_export_file (MusterGame *game, GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *csv = muster_roster_export (game);
  g_autoptr (GBytes) contents = g_bytes_new (csv, strlen (csv));

  return muster_safe_write (file, contents, MUSTER_WRITE_PRIVATE, cancellable, error);
}
