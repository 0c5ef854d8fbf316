/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-edit.h"
#include "muster-house-rules.h"
#include "muster-ids.h"
#include "muster-setup.h"

static gboolean
check_new_regiment (MusterGame *game,
                    const char *id,
                    const char *name,
                    const char *model,
                    GError **error)
{
  g_autoptr (GPtrArray) units = muster_game_list (game, &muster_unit_data_type, NULL);
  const MusterUnitData *like = muster_army_lookup (game, model);
  gsize length = strspn (id, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS);

  if (length == 0 || length > MUSTER_MAX_REGIMENT_ID_LENGTH || id[length] != '\0')
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("A regiment’s id is one to eight letters or digits, such as KM"));

  MUSTER_FOR_EACH (MusterUnitData, unit, units) {
    /* "army" would give its battalions the ids of the armies. */
    if (g_ascii_strcasecmp (unit->id, id) == 0 ||
        muster_choice_lookup (muster_level_terms, id) >= 0)
      return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("The id “%s” is taken"), id);
  }

  if (*name == '\0')
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("A regiment or a formation needs a name"));
  if (like == NULL || like->level != MUSTER_LEVEL_REGIMENT)
    return muster_fail (error, MUSTER_ERROR_NOT_FOUND, _ ("“%s” is not a regiment of the army"),
                        model);

  return TRUE;
}

const MusterUnitData *
muster_edit_add_regiment (MusterGame *game,
                          const char *id,
                          const char *name,
                          const char *model,
                          GError **error)
{
  g_autofree char *clean = g_strstrip (muster_text_clean (name));
  const MusterUnitData *like = muster_army_lookup (game, model), *regiment;

  if (!check_new_regiment (game, id, clean, model, error))
    return NULL;

  muster_game_begin_printf (game, _ ("Raise the %s"), clean);
  muster_house_rules_copy_rows (game, id, like->pattern,
                                muster_army_get_row (muster_game_get_rules (game), like));
  regiment = muster_setup_add_regiment (game, id, clean, like->pattern);
  MUSTER_EDIT (game, regiment)->arm = like->arm;
  MUSTER_EDIT (game, regiment)->weapon = like->weapon;
  MUSTER_TELL (game, REGIMENT_RAISED, .unit = regiment->id);

  return muster_game_commit (game, error) ? regiment : NULL;
}

static void
release_men (MusterGame *game, const MusterUnitData *regiment)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_active (game);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    const MusterPost *post = muster_post_lookup (game, man->post);

    if (muster_army_get_ancestor (game, muster_army_lookup (game, man->frontier_company),
                                  MUSTER_LEVEL_REGIMENT) == regiment)
      muster_service_leave_frontier (game, man);
    if (!muster_same (man->regiment, regiment->id))
      continue;

    if (man->is_npc) {
      muster_service_set_fate (game, man, MUSTER_FATE_RETIRED);
    } else if (man->rank > MUSTER_RANK_COLONEL) {
      MUSTER_EDIT (game, man)->regiment = NULL;
      if (post == NULL || muster_army_get_ancestor (game, muster_army_lookup (game, post->unit),
                                                    MUSTER_LEVEL_REGIMENT) != NULL)
        muster_service_step_down (game, man);
    } else {
      muster_service_discharge (game, man);
      MUSTER_TELL (game, LEFT_ARMY, .who = man->id, .unit = regiment->id,
                   .rank = muster_rank_terms[man->rank]);
    }
  }
}

gboolean
muster_edit_disband (MusterGame *game, const MusterUnitData *regiment, GError **error)
{
  g_autofree char *prefix = g_strconcat (regiment->id, "-", NULL);
  g_autoptr (GPtrArray) parts = muster_game_list (game, &muster_unit_data_type, prefix);
  MusterUnitData *edited;

  if (regiment->level != MUSTER_LEVEL_REGIMENT || regiment->disbanded)
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("“%s” is not a regiment of the army"),
                        regiment->id);
  if (g_str_equal (regiment->id, MUSTER_FRONTIER))
    return muster_fail (error, MUSTER_ERROR_REFUSED,
                        _ ("The %s cannot be disbanded: the rules send men there"), regiment->name);

  muster_game_begin_printf (game, _ ("Disband the %s"), regiment->name);
  MUSTER_TELL (game, REGIMENT_DISBANDED, .unit = regiment->id);
  release_men (game, regiment);

  MUSTER_FOR_EACH (MusterUnitData, part, parts)
    MUSTER_EDIT (game, part)->disbanded = TRUE;
  if (regiment->rival != NULL)
    MUSTER_EDIT (game, muster_army_lookup (game, regiment->rival))->rival = NULL;

  edited = MUSTER_EDIT (game, regiment);
  edited->disbanded = TRUE;
  edited->rival = edited->brigade[MUSTER_SEASON_THIS] = edited->brigade[MUSTER_SEASON_NEXT] = NULL;

  return muster_game_commit (game, error);
}
