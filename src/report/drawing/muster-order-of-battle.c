/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-order-of-battle.h"

#include <glib/gi18n-lib.h>

#include "muster-terms.h"

static int
compare_units (gconstpointer a, gconstpointer b, gpointer game)
{
  const MusterUnitData *first = muster_army_lookup (game, (*(MusterEvent *const *) a)->unit);
  const MusterUnitData *second = muster_army_lookup (game, (*(MusterEvent *const *) b)->unit);

  return first->level != second->level ? (int) first->level - (int) second->level
                                       : first->number - second->number;
}

static const MusterEvent *
find_force (GPtrArray *events, const MusterEvent *head)
{
  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (event->kind == MUSTER_EVENT_FORCE_ENGAGED && muster_same (event->unit, head->unit))
      return event;
  }

  return NULL;
}

static int
get_force_number (GPtrArray *events, const MusterEvent *head)
{
  const MusterEvent *force = find_force (events, head);

  return force != NULL ? force->number : MUSTER_N_FORCES + 1;
}

static int
compare_forces (gconstpointer a, gconstpointer b, gpointer events)
{
  return get_force_number (events, *(MusterEvent *const *) a) -
         get_force_number (events, *(MusterEvent *const *) b);
}

GPtrArray *
muster_order_of_battle_list (MusterGame *game, GPtrArray *events, const MusterEvent *superior)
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
  if (superior == NULL)
    g_ptr_array_sort_with_data (found, compare_forces, events);

  return found;
}

MusterDeployment
muster_order_of_battle_get_deployment (GPtrArray *events, const MusterEvent *head)
{
  const MusterEvent *force = find_force (events, head);
  int deployment = force != NULL && force->what != NULL
                     ? muster_choice_lookup (muster_deployment_terms, force->what)
                     : -1;

  return deployment < 0 ? MUSTER_N_DEPLOYMENTS : (MusterDeployment) deployment;
}

char *
muster_order_of_battle_dup_title (GPtrArray *events, const MusterEvent *head)
{
  const MusterEvent *force = find_force (events, head);

  return force ? muster_force_dup_title (force->number,
                                         muster_order_of_battle_get_deployment (events, head))
               : g_strdup (_ ("On the frontier"));
}

char *
muster_force_dup_title (int number, MusterDeployment deployment)
{
  /* Translators: %2$s is its deployment. */
  return g_strdup_printf (_ ("Field Force %1$d: %2$s"), number,
                          muster_term_get_label (muster_deployment_terms[deployment]));
}
