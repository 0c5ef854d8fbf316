/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-post.h"

#include <glib/gi18n-lib.h>

#include "muster-army.h"
#include "muster-service.h"
#include "muster-terms.h"

const char *const muster_role_terms[] = { "commander", "adjutant", "office", "aide", NULL };

static const MusterField fields[] = {
  MUSTER_FIELD (CHOICE, "role", MusterPost, role, .choices = muster_role_terms),
  MUSTER_FIELD (WORD, "unit", MusterPost, unit, .refers_to = "unit"),
  MUSTER_FIELD (WORD, "holder", MusterPost, holder, .refers_to = "character"),
  MUSTER_FIELD (WORD, "acting", MusterPost, acting, .refers_to = "character"),
  MUSTER_FIELD (MONTH, "since", MusterPost, since),
  MUSTER_FIELD (FLAG, "lost-in-battle", MusterPost, lost_in_battle),
  MUSTER_FIELD (MONTH, "announced", MusterPost, announced),
  MUSTER_FIELD (MONTH, "contested", MusterPost, contested),
  MUSTER_FIELD (WORD, "opened-by", MusterPost, opened_by, .refers_to = "character"),
  MUSTER_FIELD (TEXT, "name", MusterPost, name),
  MUSTER_FIELD (FLAG, "civil", MusterPost, is_civil),
  MUSTER_FIELD (FLAG, "abolished", MusterPost, abolished),
};

static char *
dup_name (MusterGame *game, gconstpointer record)
{
  return muster_post_dup_title (game, record);
}

MUSTER_DEFINE_RECORD_TYPE (muster_post_type, "post", MusterPost, fields, .dup_name = dup_name);

const MusterPost *
muster_post_lookup (MusterGame *game, const char *id)
{
  return muster_game_lookup (game, &muster_post_type, id);
}

char *
muster_post_dup_id (const char *unit, MusterRole role)
{
  return g_strconcat (unit, "-", muster_role_terms[role], NULL);
}

const MusterPost *
muster_post_of_unit (MusterGame *game, const MusterUnitData *unit, MusterRole role)
{
  g_autofree char *id = muster_post_dup_id (unit->id, role);

  return muster_post_lookup (game, id);
}

GPtrArray *
muster_post_list_in_regiment (MusterGame *game, const MusterUnitData *regiment)
{
  GPtrArray *posts = g_ptr_array_new ();

  g_ptr_array_add (posts, (gpointer) muster_post_of_unit (game, regiment, MUSTER_ROLE_COMMANDER));
  for (MusterLevel level = MUSTER_LEVEL_BATTALION; level <= MUSTER_LEVEL_COMPANY; level++) {
    int count =
      MUSTER_N_BATTALIONS * (level == MUSTER_LEVEL_COMPANY ? MUSTER_COMPANIES_IN_BATTALION : 1);

    for (int number = 1; number <= count; number++)
      g_ptr_array_add (posts, (gpointer) muster_post_of_unit (
                                game, muster_army_get_part (game, regiment, level, number),
                                MUSTER_ROLE_COMMANDER));
  }
  g_ptr_array_add (posts, (gpointer) muster_post_of_unit (game, regiment, MUSTER_ROLE_ADJUTANT));

  return posts;
}

const MusterTable *
muster_post_get_offices (MusterGame *game)
{
  return muster_ruleset_get_table (muster_game_get_built_in_rules (game), "offices");
}

GPtrArray *
muster_post_list_offices (MusterGame *game)
{
  const MusterTable *table = muster_post_get_offices (game);
  g_autoptr (GPtrArray) added = muster_game_list (game, &muster_post_type, MUSTER_ADDED_OFFICE);
  GPtrArray *offices = g_ptr_array_new ();

  for (int row = table->n_rows; row > 0; row--)
    g_ptr_array_insert (added, 0, (gpointer) muster_post_lookup (game, table->rows[row - 1].id));

  /* The army's rules need some offices, so an NPC holds those even when they are abolished. */
  MUSTER_FOR_EACH (MusterPost, post, added) {
    if (post != NULL && post->role == MUSTER_ROLE_OFFICE &&
        (!post->abolished || post->holder != NULL))
      g_ptr_array_add (offices, (gpointer) post);
  }

  return offices;
}

const char *
muster_post_get_office_title (MusterGame *game, const MusterPost *self)
{
  const MusterTable *offices = muster_post_get_offices (game);
  int row = muster_table_find_row (offices, self->id);

  return row >= 0 ? offices->rows[row].label : self->id;
}

gboolean
muster_post_is_ministry (MusterGame *game, const MusterPost *self)
{
  return self->is_civil || muster_ruleset_lookup_int (muster_game_get_built_in_rules (game),
                                                      "offices", self->id, "ministry");
}

gboolean
muster_post_ends_service (MusterGame *game, const MusterPost *self, const MusterSheet *man)
{
  return muster_post_is_ministry (game, self) && man->rank > MUSTER_RANK_CIVILIAN &&
         man->rank < MUSTER_RANK_BRIGADIER_GENERAL;
}

static MusterRank
look_up_rank (MusterGame *game, const char *table, MusterLevel level)
{
  const char *term = muster_ruleset_get_word (muster_game_get_rules (game), table,
                                              muster_level_terms[level], "rank");
  int rank = muster_choice_lookup (muster_rank_terms, term);

  return MAX (rank, MUSTER_RANK_CIVILIAN);
}

/* 4.2 */
MusterRank
muster_post_get_rank (MusterGame *game, const MusterPost *self)
{
  const MusterUnitData *unit = muster_army_lookup (game, self->unit);

  if (unit == NULL)
    return MUSTER_RANK_CIVILIAN;
  if (self->role == MUSTER_ROLE_ADJUTANT)
    return look_up_rank (game, "staff", unit->level);
  if (self->role == MUSTER_ROLE_AIDE)
    return look_up_rank (game, "office-terms", unit->level);

  switch (unit->level) {
  case MUSTER_LEVEL_COMPANY:
    return MUSTER_RANK_CAPTAIN;
  case MUSTER_LEVEL_BATTALION:
    return unit->number == 1 ? MUSTER_RANK_LT_COLONEL : MUSTER_RANK_MAJOR;
  case MUSTER_LEVEL_REGIMENT:
    return MUSTER_RANK_COLONEL;
  default:
    return look_up_rank (game, "commands", unit->level);
  }
}

gboolean
muster_post_is_announced (MusterGame *game, const MusterPost *self)
{
  return self->holder == NULL && self->announced != MUSTER_MONTH_NONE &&
         self->announced < muster_game_get_month (game);
}

const MusterSheet *
muster_post_get_present_holder (MusterGame *game, const MusterPost *self)
{
  const MusterSheet *holder = self ? muster_sheet_lookup (game, self->holder) : NULL;

  if (holder == NULL || holder->fate != MUSTER_FATE_LIVING || holder->just_freed ||
      muster_service_is_on_leave (game, holder))
    return NULL;

  return holder->frontier_company == NULL || muster_same (holder->frontier_post, self->id) ? holder
                                                                                           : NULL;
}

const MusterSheet *
muster_post_get_officer (MusterGame *game, const MusterPost *self)
{
  const MusterSheet *holder = muster_post_get_present_holder (game, self);

  return holder || self == NULL ? holder : muster_sheet_lookup (game, self->acting);
}

char *
muster_post_dup_title (MusterGame *game, const MusterPost *self)
{
  const MusterUnitData *unit = muster_army_lookup (game, self->unit);
  g_autofree char *name = NULL;

  if (self->name != NULL)
    return g_strdup (self->name);
  if (unit == NULL)
    return g_strdup (_ (muster_post_get_office_title (game, self)));

  name = muster_army_dup_full_name (game, unit);
  if (self->role == MUSTER_ROLE_AIDE && unit->level == MUSTER_LEVEL_FRANCE)
    return g_strdup (_ ("Aide to the Field Marshal"));
  if (self->role == MUSTER_ROLE_AIDE)
    return g_strdup_printf (_ ("Aide of the %s"), name);
  if (self->role == MUSTER_ROLE_ADJUTANT && unit->level == MUSTER_LEVEL_BRIGADE)
    return g_strdup_printf (_ ("Brigade Major of the %s"), name);
  if (self->role == MUSTER_ROLE_ADJUTANT)
    return g_strdup_printf (_ ("Adjutant of the %s"), name);

  switch (unit->level) {
  case MUSTER_LEVEL_FRANCE:
    return g_strdup (_ ("Field Marshal of France"));
  case MUSTER_LEVEL_REGIMENT:
    return g_strdup_printf (_ ("Colonel of the %s"), name);
  case MUSTER_LEVEL_COMPANY:
    return g_strdup_printf (_ ("Captain of %s"), name);
  default:
    return g_strdup_printf (_ ("Commander of the %s"), name);
  }
}
