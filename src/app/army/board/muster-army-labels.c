/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-army-labels.h"

#include <glib/gi18n.h>

#include "muster-battle-result.h"
#include "muster-service.h"
#include "muster-terms.h"
#include "muster-volunteers.h"

char *
muster_army_dup_label (MusterGame *game, gconstpointer record)
{
  if (MUSTER_AS_UNIT (record))
    return muster_army_dup_name (record);
  if (MUSTER_AS_POST (record))
    return muster_post_dup_title (game, record);
  if (MUSTER_AS_MAN (record))
    return g_strdup (((const MusterSheet *) record)->name);

  return g_strdup (_ (((const MusterArmyGroup *) record)->title));
}

/* "Force 1 · Defence", or NULL for a unit in no field force. */
static char *
dup_force_label (MusterGame *game, const MusterUnitData *unit, MusterSeason season)
{
  int force = muster_army_get_force_number (game, unit, season);
  MusterDeployment deployment = muster_army_get_deployment (game, unit, season);

  if (force == 0)
    return NULL;

  /* Translators: the number of a field force, and its deployment. */
  return g_strdup_printf (_ ("Force %1$d · %2$s"), force,
                          muster_term_get_label (muster_deployment_terms[deployment]));
}

char *
muster_army_dup_offer (MusterGame *game, const MusterUnitData *regiment)
{
  MusterOffer offer = muster_volunteers_get_offer (game, regiment);
  int n = MUSTER_N_BATTALIONS - offer.battalions_home;

  return offer.order ? g_strdup_printf (
                         ngettext ("Volunteers %d battalion", "Volunteers %d battalions", n), n)
                     : NULL;
}

static char *
dup_regiment_tag (MusterGame *game, const MusterUnitData *regiment, MusterSeason season)
{
  gboolean is_out = muster_army_get_force_number (game, regiment, season) != 0;

  /* Translators: %s is a regiment's id. */
  if (season == MUSTER_SEASON_THIS && regiment->relief != NULL)
    return g_strdup_printf (is_out ? _ ("Relief: %s") : _ ("To relieve %s"), regiment->relief);
  if (season == muster_volunteers_get_season (game) &&
      muster_volunteers_is_relief_asked (game, regiment))
    return g_strdup (_ ("Relief asked"));

  return muster_volunteers_has_regiment (game, regiment) ? g_strdup (C_ ("unit", "Volunteer"))
                                                         : NULL;
}

char *
muster_army_dup_tag (MusterGame *game, const MusterUnitData *unit, MusterSeason season)
{
  g_autofree char *force = NULL;

  if (unit->level == MUSTER_LEVEL_REGIMENT)
    return dup_regiment_tag (game, unit, season);

  force = dup_force_label (game, unit, season);
  if (force == NULL && unit->is_standing)
    force = g_strdup (C_ ("brigade", "Standing"));
  if (!muster_volunteers_has_formation (game, unit))
    return g_steal_pointer (&force);

  return g_strjoin (" · ", C_ ("unit", "Volunteer"), force, NULL);
}

char *
muster_army_dup_marks (MusterGame *game, const MusterSheet *man, const MusterPost *post)
{
  const char *marks[3] = { NULL };
  int n_marks = 0;

  if (!man->is_npc)
    marks[n_marks++] = man->id;

  if (post != NULL && post->abolished)
    marks[n_marks++] = C_ ("post", "abolished");
  else if (man->fate == MUSTER_FATE_CAPTIVE)
    marks[n_marks++] = C_ ("officer", "captive");
  else if (muster_service_is_on_leave (game, man))
    marks[n_marks++] = C_ ("officer", "on leave");
  else if (post != NULL && !muster_same (post->holder, man->id))
    marks[n_marks++] = C_ ("officer", "acting");
  else if (post != NULL && man->frontier_company && !muster_same (man->frontier_post, post->id))
    marks[n_marks++] = C_ ("officer", "away");

  return n_marks > 0 ? g_strjoinv (" · ", (GStrv) marks) : NULL;
}

const MusterSheet *
muster_army_get_named_officer (MusterGame *game, const MusterPost *post)
{
  const MusterSheet *officer = muster_post_get_officer (game, post);

  return officer ? officer : muster_sheet_lookup (game, post->holder);
}

int
muster_army_explain_ability (MusterGame *game,
                             const MusterUnitData *unit,
                             MusterSeason season,
                             char **explanation)
{
  MusterSum sum = { 0 };
  GString *text;
  int total;

  *explanation = NULL;
  if (unit->level == MUSTER_LEVEL_COMPANY ||
      !muster_front_get_effective_ma (game, unit, season, &sum))
    return 0;

  total = muster_sum_get_total (&sum);
  text = g_string_new (NULL);
  g_string_printf (text, _ ("Effective MA %d (4.7.3)"), total);
  for (int i = 0; i < sum.n_parts; i++) {
    g_string_append_c (text, '\n');
    /* Translators: the name of a modifier, and its value. */
    g_string_append_printf (text, i == 0 ? _ ("%1$s: %2$d") : _ ("%1$s: %2$+d"),
                            muster_term_get_label (sum.parts[i].term), sum.parts[i].value);
  }
  *explanation = g_string_free (text, FALSE);

  return total;
}
