/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-csv.h"
#include "muster-game-names.h"
#include "muster-merit.h"
#include "muster-roster-columns.h"
#include "muster-roster-society.h"
#include "muster-roster.h"
#include "muster-safe-write.h"
#include "muster-terms.h"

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

static gboolean
is_needed (MusterGame *game, GPtrArray *men, MusterColumn column)
{
  if (column < MUSTER_N_USUAL_COLUMNS)
    return TRUE;
  if (column >= MUSTER_N_SHEET_COLUMNS)
    return muster_roster_society_is_needed (game, men, column);
  if (column >= MUSTER_COLUMN_INTELLIGENCE)
    return muster_merit_is_chosen (game);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (is_unusual (game, man, column))
      return TRUE;
  }

  return FALSE;
}

static const char *
get_text (MusterGameNames *game_names, const MusterSheet *man, MusterColumn column)
{
  switch (column) {
  case MUSTER_COLUMN_ID:
    return man->id;
  case MUSTER_COLUMN_REGIMENT:
    return muster_game_names_spell (game_names, MUSTER_NOUN_REGIMENT, man->regiment);
  case MUSTER_COLUMN_RANK:
    return man->rank == MUSTER_RANK_CIVILIAN
             ? NULL
             : muster_term_get_english (muster_rank_terms[man->rank]);
  default:
    return muster_field_get_string (muster_column_get_field (column), man);
  }
}

static void
append_cell (GString *csv,
             MusterGame *game,
             MusterGameNames *game_names,
             const MusterSheet *man,
             MusterColumn column)
{
  const MusterField *field = muster_column_get_field (column);
  g_autofree char *in_society =
    column >= MUSTER_N_SHEET_COLUMNS ? muster_roster_society_dup_cell (game, man, column) : NULL;

  if (column >= MUSTER_N_SHEET_COLUMNS)
    muster_csv_append_text (csv, in_society);
  else if (field == NULL || muster_field_is_string (field))
    muster_csv_append_text (csv, get_text (game_names, man, column));
  else if (column < MUSTER_N_USUAL_COLUMNS || is_unusual (game, man, column))
    muster_csv_append_number (csv, get_number (game, man, column));
  else
    muster_csv_append_text (csv, NULL);
}

char *
muster_roster_export (MusterGame *game)
{
  g_autoptr (MusterGameNames) game_names = muster_game_names_new (game);
  g_autoptr (GPtrArray) men = muster_sheet_list_players (game);
  gboolean needed[MUSTER_N_COLUMNS];
  GString *csv = g_string_new (NULL);

  for (MusterColumn column = 0; column < MUSTER_N_COLUMNS; column++) {
    needed[column] = is_needed (game, men, column);
    if (needed[column])
      muster_csv_append_text (csv, muster_column_get_heading (column));
  }
  muster_csv_end_row (csv);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    for (MusterColumn column = 0; column < MUSTER_N_COLUMNS; column++)
      if (needed[column])
        append_cell (csv, game, game_names, man, column);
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
