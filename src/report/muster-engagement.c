/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-engagement.h"

#include <glib/gi18n-lib.h>

#include "muster-glossary.h"

static int
compare_units (gconstpointer a, gconstpointer b, gpointer game)
{
  const MusterUnitData *first = muster_army_lookup (game, (*(MusterEvent *const *) a)->unit);
  const MusterUnitData *second = muster_army_lookup (game, (*(MusterEvent *const *) b)->unit);

  return first->level != second->level ? (int) first->level - (int) second->level
                                       : first->number - second->number;
}

GPtrArray *
muster_engagement_list (MusterGame *game, GPtrArray *events, const MusterEvent *superior)
{
  const MusterUnitData *above = superior ? muster_army_lookup (game, superior->unit) : NULL;
  GPtrArray *found = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    const MusterUnitData *unit;

    if (event->kind != MUSTER_EVENT_FOUGHT ||
        !muster_same (event->other_unit, above ? above->id : NULL))
      continue;

    /* Asking for a lower level keeps a damaged journal from making a unit its own superior. */
    unit = muster_army_lookup (game, event->unit);
    if (unit != NULL && (above == NULL || unit->level > above->level))
      g_ptr_array_add (found, (gpointer) event);
  }

  g_ptr_array_sort_with_data (found, compare_units, game);

  return found;
}

MusterDeployment
muster_engagement_get_deployment (const MusterEvent *fought)
{
  int deployment =
    fought->which ? muster_choice_lookup (muster_deployment_terms, fought->which) : -1;

  return deployment < 0 ? MUSTER_N_DEPLOYMENTS : (MusterDeployment) deployment;
}

char *
muster_engagement_dup_title (MusterGame *game, const MusterEvent *fought)
{
  g_autofree char *name = muster_army_dup_name (muster_army_lookup (game, fought->unit));

  if (muster_engagement_get_deployment (fought) == MUSTER_N_DEPLOYMENTS)
    return g_steal_pointer (&name);

  /* Translators: a unit and its deployment. */
  return g_strdup_printf (C_("engagement", "%1$s: %2$s"), name,
                              muster_term_get_label (fought->which));
}
