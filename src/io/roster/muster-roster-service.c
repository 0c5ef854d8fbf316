/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-roster-service.h"

#include <glib/gi18n-lib.h>

#include "muster-chain-of-command.h"
#include "muster-edit.h"
#include "muster-succession.h"
#include "muster-terms.h"

#define BREVET "^(?:brevet|bvt\\.?|bt\\.?)\\s+|\\s*\\((?:brevet|bvt\\.?)\\)$"

static const MusterUnitData *
get_frontier (MusterGame *game, const MusterSheet *man)
{
  return muster_army_get_ancestor (game, muster_army_lookup (game, man->frontier_company),
                                   MUSTER_LEVEL_REGIMENT);
}

static char *
dup_posts (MusterGameNames *names, const MusterSheet *man)
{
  const char *ids[] = { man->post, man->aide };
  const char *titles[G_N_ELEMENTS (ids) + 1] = { NULL };
  int n_titles = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++) {
    const char *title = ids[i] ? muster_game_names_spell (names, MUSTER_NOUN_POST, ids[i]) : NULL;

    if (title != NULL)
      titles[n_titles++] = strchr (title, ';') ? ids[i] : title;
  }

  return n_titles > 0 ? g_strjoinv ("; ", (GStrv) titles) : NULL;
}

char *
muster_roster_service_dup_cell (MusterGameNames *names, const MusterSheet *man, MusterColumn column)
{
  MusterGame *game = muster_game_names_get_game (names);
  const MusterUnitData *frontier = get_frontier (game, man);

  switch (column) {
  case MUSTER_COLUMN_REGIMENT:
    return g_strdup (muster_game_names_spell (names, MUSTER_NOUN_REGIMENT, man->regiment));
  case MUSTER_COLUMN_RANK:
    return man->rank != MUSTER_RANK_CIVILIAN
             ? g_strdup (muster_term_get_english (muster_rank_terms[man->rank]))
             : NULL;
  case MUSTER_COLUMN_POST:
    return dup_posts (names, man);
  case MUSTER_COLUMN_COMPANY:
    return man->company ? g_strdup (strrchr (man->company, '-') + 1) : NULL;
  case MUSTER_COLUMN_FRONTIER:
    return g_strdup (frontier ? muster_game_names_spell (names, MUSTER_NOUN_REGIMENT, frontier->id)
                              : NULL);
  default:
    return NULL;
  }
}

/* Reading */

/* Returns whether the GM has left out the one that it names, and the man has no other. */
static gboolean
read_regiment (MusterImportRun *run, MusterRosterEntry *entry, MusterColumn column, const char **id)
{
  const char *cell = entry->row->cells[column];

  if (!muster_roster_entry_speaks (entry, run->game, column))
    return FALSE;

  if (!muster_cell_is_blank (cell) &&
      g_ascii_strcasecmp (cell, muster_rank_terms[MUSTER_RANK_CIVILIAN]) != 0)
    return muster_roster_entry_resolve (entry, run, column, MUSTER_LACK_REGIMENT, cell, id) &&
           *id == NULL;

  *id = NULL;

  return FALSE;
}

static gboolean
read_rank (MusterGameNames *names, MusterRosterEntry *entry, GError **error)
{
  const char *cell = entry->row->cells[MUSTER_COLUMN_RANK];
  MusterSheet *wanted = &entry->wanted;
  g_auto (GStrv) parts = NULL;
  g_autofree char *plain = NULL;
  const char *term;

  if (cell == NULL && wanted->rank > MUSTER_RANK_COLONEL)
    return TRUE;

  if (muster_cell_is_blank (cell)) {
    wanted->rank =
      wanted->regiment ? MAX (wanted->rank, MUSTER_RANK_PRIVATE) : MUSTER_RANK_CIVILIAN;
    return TRUE;
  }

  parts = g_regex_split_simple (BREVET, cell, G_REGEX_CASELESS, 0);
  plain = g_strjoinv ("", parts);
  term = muster_game_names_lookup (names, MUSTER_NOUN_RANK, plain, error);
  if (term == NULL)
    return FALSE;

  wanted->rank = muster_choice_lookup (muster_rank_terms, term);
  wanted->brevet = !muster_same (plain, cell);
  if (wanted->rank == MUSTER_RANK_CIVILIAN && entry->row->cells[MUSTER_COLUMN_REGIMENT] == NULL)
    wanted->regiment = NULL;

  return TRUE;
}

void
muster_roster_service_read (MusterImportRun *run, MusterGameNames *names, MusterRosterEntry *entry)
{
  GError *error = NULL;
  gboolean is_left_out;

  /* From here on it says only that the cell of his rank calls that a brevet. */
  entry->wanted.brevet = FALSE;

  is_left_out = read_regiment (run, entry, MUSTER_COLUMN_REGIMENT, &entry->wanted.regiment);
  read_regiment (run, entry, MUSTER_COLUMN_FRONTIER, &entry->frontier);
  if (!read_rank (names, entry, &error))
    muster_roster_entry_refuse (entry, run, MUSTER_COLUMN_RANK, &error);
  if (is_left_out && entry->frontier == NULL && entry->wanted.rank <= MUSTER_RANK_COLONEL)
    entry->wanted.rank = MUSTER_RANK_CIVILIAN;
}

static gboolean
names_posts (MusterImportRun *run, const MusterRosterEntry *entry)
{
  return muster_roster_entry_speaks (entry, run->game, MUSTER_COLUMN_POST) ||
         muster_roster_entry_speaks (entry, run->game, MUSTER_COLUMN_OFFICE);
}

static void
read_posts (MusterImportRun *run, MusterRosterEntry *entry, MusterColumn column)
{
  g_auto (GStrv) titles = muster_cell_split (entry->row->cells[column], ";\n");
  GError *error = NULL;

  for (char **title = titles; *title != NULL; title++) {
    const char *id = NULL, **place;

    if (!muster_roster_entry_resolve (entry, run, column, MUSTER_LACK_POST, *title, &id) || !id)
      continue;

    place = muster_post_lookup (run->game, id)->role == MUSTER_ROLE_AIDE ? &entry->wanted.aide
                                                                         : &entry->wanted.post;
    if (*place != NULL && !g_str_equal (*place, id)) {
      muster_fail (&error, MUSTER_ERROR_REFUSED,
                   _ ("a man holds one post, beside an aide’s, and “%s” is a second"), *title);
      muster_roster_entry_refuse (entry, run, column, &error);
    }
    *place = id;
  }
}

/* Afterwards, `wanted` has only the posts that the row names. */
void
muster_roster_service_read_posts (MusterImportRun *run, MusterRosterEntry *entry)
{
  entry->wanted.post = entry->wanted.aide = NULL;
  if (!names_posts (run, entry))
    return;

  read_posts (run, entry, MUSTER_COLUMN_POST);
  read_posts (run, entry, MUSTER_COLUMN_OFFICE);
}

/* Writing */

/* A cell that names no post leaves him the place that goes with his rank. */
static void
give_up_posts (MusterImportRun *run, MusterRosterEntry *entry)
{
  MusterGame *game = run->game;
  const MusterSheet *man = entry->man;
  const MusterPost *post = muster_post_lookup (game, man->post);
  const MusterPost *aide = muster_post_lookup (game, man->aide);
  MUSTER_AMENDING_SERVICE (game, man);

  if (!names_posts (run, entry))
    return;

  if (aide != NULL && !muster_same (aide->id, entry->wanted.aide))
    muster_edit_vacate (game, aide, NULL);
  if (post != NULL && !muster_same (post->id, entry->wanted.post) &&
      (entry->wanted.post != NULL || !muster_post_is_commission (game, post))) {
    muster_edit_vacate (game, post, NULL);
    entry->needs_seat = entry->wanted.post == NULL;
  }
}

static gboolean
commission (MusterGame *game, const MusterRosterEntry *entry, const char *post, GError **error)
{
  const MusterUnitData *regiment = muster_army_lookup (game, entry->wanted.regiment);

  if (post == NULL)
    return muster_edit_commission (game, entry->man, regiment, entry->wanted.rank, error);

  return muster_edit_install (game, entry->man, regiment, entry->wanted.rank,
                              muster_post_lookup (game, post), error);
}

/* Those who find no place free leave their own, and try again when the rest have moved. */
static void
commission_all (MusterImportRun *run, GPtrArray *entries)
{
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();
  GError *error = NULL;

  /* A post that is named goes before one that a rank would take. */
  for (int is_named = TRUE; is_named >= FALSE; is_named--) {
    MUSTER_FOR_EACH (MusterRosterEntry, entry, entries) {
      if ((entry->wanted.post != NULL) == is_named &&
          !commission (run->game, entry, entry->wanted.post, NULL)) {
        muster_service_step_down (run->game, entry->man);
        g_ptr_array_add (waiting, (gpointer) entry);
      }
    }
  }

  for (guint i = 0; i < waiting->len && !muster_import_run_is_hopeless (run); i++) {
    MusterRosterEntry *entry = waiting->pdata[i];

    if (!commission (run->game, entry, entry->wanted.post, &error))
      muster_roster_entry_refuse (
        entry, run, entry->wanted.post ? MUSTER_COLUMN_POST : MUSTER_COLUMN_RANK, &error);
  }
}

static gboolean
write_company (MusterGame *game, const MusterSheet *man, const char *cell, GError **error)
{
  int number = g_ascii_toupper (*cell) - 'A' + 1;
  g_autofree char *excerpt = muster_text_excerpt (cell);

  if (muster_cell_is_blank (cell) || man->company == NULL)
    return TRUE;
  if (number < 1 || number > MUSTER_N_COMPANIES || (cell[1] != '\0' && cell[1] != ' '))
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("“%s” is not a company from A to F"),
                        excerpt);

  muster_service_stand_in (game, man,
                           muster_army_get_part (game, muster_army_lookup (game, man->regiment),
                                                 MUSTER_LEVEL_COMPANY, number));

  return TRUE;
}

static gboolean
write_frontier (MusterGame *game, const MusterSheet *man, const char *id, GError **error)
{
  const MusterUnitData *regiment = muster_army_lookup (game, id);

  if (regiment != NULL && !regiment->frontier)
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("there is no frontier regiment “%s”"),
                        regiment->name);
  if (regiment != NULL && man->rank == MUSTER_RANK_CIVILIAN)
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("A man in a regiment needs a rank"));

  /* The regiment's own men are placed like its volunteers. */
  if (regiment != NULL && muster_same (man->regiment, id) && man->frontier_company == NULL)
    muster_service_step_down (game, man);

  if (regiment == NULL)
    muster_service_leave_frontier (game, man);
  else if (regiment != get_frontier (game, man))
    muster_service_go_to_frontier (game, man, regiment, NULL);

  return TRUE;
}

static void
finish (MusterImportRun *run, MusterRosterEntry *entry)
{
  MusterGame *game = run->game;
  const MusterSheet *man = entry->man;
  GError *error = NULL;

  if (entry->needs_seat)
    muster_succession_reseat (game, man);

  if (entry->wanted.aide != NULL && !commission (game, entry, entry->wanted.aide, &error))
    muster_roster_entry_refuse (entry, run, MUSTER_COLUMN_POST, &error);
  if (entry->wanted.brevet && !muster_edit_field (game, man, "brevet", "true", &error))
    muster_roster_entry_refuse (entry, run, MUSTER_COLUMN_RANK, &error);
  if (muster_roster_entry_speaks (entry, game, MUSTER_COLUMN_COMPANY) &&
      !write_company (game, man, entry->row->cells[MUSTER_COLUMN_COMPANY], &error))
    muster_roster_entry_refuse (entry, run, MUSTER_COLUMN_COMPANY, &error);
  if (muster_roster_entry_speaks (entry, game, MUSTER_COLUMN_FRONTIER) &&
      !write_frontier (game, man, entry->frontier, &error))
    muster_roster_entry_refuse (entry, run, MUSTER_COLUMN_FRONTIER, &error);
}

void
muster_roster_service_write (MusterImportRun *run, GPtrArray *entries)
{
  for (guint i = 0; i < entries->len; i++)
    give_up_posts (run, entries->pdata[i]);

  commission_all (run, entries);

  for (guint i = 0; i < entries->len && !muster_import_run_is_hopeless (run); i++)
    if (!((const MusterRosterEntry *) entries->pdata[i])->is_refused)
      finish (run, entries->pdata[i]);
}
