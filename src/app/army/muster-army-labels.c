/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-army-labels.h"

#include <glib/gi18n.h>

#include "muster-battle-result.h"
#include "muster-glossary.h"

char *
muster_army_dup_label (MusterGame *game, gconstpointer record)
{
  if (MUSTER_AS_UNIT (record))
    return muster_army_dup_name (record);
  if (MUSTER_AS_POST (record))
    return muster_post_dup_title (game, record);
  if (MUSTER_AS_MAN (record))
    return g_strdup (((const MusterSheet *) record)->name);

  return g_strdup (_(((const MusterArmyGroup *) record)->title));
}

char *
muster_army_dup_force_label (MusterGame *game, const MusterUnitData *unit, MusterSeason season)
{
  int force = muster_army_get_force_number (game, unit, season);
  MusterDeployment deployment = muster_army_get_deployment (game, unit, season);

  if (force == 0)
    return NULL;

  /* Translators: the number of a field force, and its deployment. */
  return g_strdup_printf (_("Force %1$d · %2$s"), force,
                             muster_term_get_label (muster_deployment_terms[deployment]));
}

char *
muster_army_dup_marks (const MusterSheet *man, const MusterPost *post)
{
  const char *marks[3] = { NULL };
  int n_marks = 0;

  if (!man->is_npc)
    marks[n_marks++] = man->id;

  if (man->fate == MUSTER_FATE_CAPTIVE)
    marks[n_marks++] = C_("officer", "captive");
  else if (post != NULL && !muster_same (post->holder, man->id))
    marks[n_marks++] = C_("officer", "acting");
  else if (post != NULL && man->frontier_company && !muster_same (man->frontier_post, post->id))
    marks[n_marks++] = C_("officer", "away");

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
      !muster_battle_get_effective_ma (game, unit, season, &sum))
    return 0;

  total = muster_sum_get_total (&sum);
  text = g_string_new (NULL);
  g_string_printf (text, _("Effective MA %d (4.7.3)"), total);
  for (int i = 0; i < sum.n_parts; i++) {
    g_string_append_c (text, '\n');
    /* Translators: the name of a modifier, and its value. */
    g_string_append_printf (text,
                            i == 0 ? _("%1$s: %2$d")
                                   : _("%1$s: %2$+d"), muster_term_get_label (sum.parts[i].term),
                                        sum.parts[i].value);
  }
  *explanation = g_string_free (text, FALSE);

  return total;
}
