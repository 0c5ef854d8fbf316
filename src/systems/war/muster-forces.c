/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-forces.h"

#define NEXT MUSTER_SEASON_NEXT

static GPtrArray *
list_formations_under (MusterGame *game, const MusterUnitData *formation)
{
  return formation->level == MUSTER_LEVEL_BRIGADE
           ? g_ptr_array_new ()
           : muster_army_list_children (game, formation, NEXT);
}

gboolean
muster_forces_is_committed (MusterGame *game, const MusterUnitData *formation, MusterSeason season)
{
  g_autoptr (GPtrArray) children = list_formations_under (game, formation);

  MUSTER_FOR_EACH (MusterUnitData, child, children) {
    if (muster_forces_is_committed (game, child, season))
      return TRUE;
  }

  return formation->force[season] != 0;
}

/* A standing brigade is given no regiments, so one that has none cannot go. */
static int
count_brigades (MusterGame *game, const MusterUnitData *formation)
{
  g_autoptr (GPtrArray) children = list_formations_under (game, formation);
  int count = formation->level == MUSTER_LEVEL_BRIGADE;

  if (formation->is_standing) {
    MusterMix mix = muster_mix_of_brigade (game, formation, NEXT);

    return muster_mix_get_size (&mix) > 0;
  }

  MUSTER_FOR_EACH (MusterUnitData, child, children)
    count += count_brigades (game, child);

  return count;
}

gboolean
muster_forces_suits (MusterGame *game, const MusterUnitData *formation, int n_brigades)
{
  g_autoptr (GPtrArray) children = list_formations_under (game, formation);

  MUSTER_FOR_EACH (MusterUnitData, child, children) {
    if (count_brigades (game, child) >= n_brigades)
      return FALSE;
  }

  return count_brigades (game, formation) >= n_brigades;
}

static void
send (MusterGame *game, const MusterUnitData *formation, int force)
{
  g_autoptr (GPtrArray) children = list_formations_under (game, formation);

  MUSTER_EDIT (game, formation)->force[NEXT] = force;
  MUSTER_FOR_EACH (MusterUnitData, child, children) {
    if (count_brigades (game, child) > 0)
      send (game, child, force);
  }
}

/* Whether sending @formation would take the head of another force with it. */
static gboolean
holds_head (const MusterForces *self, const MusterUnitData *formation)
{
  for (int i = 0; i < self->n_forces; i++) {
    const MusterUnitData *head = self->heads[i];

    if (head != NULL && head->force[NEXT] == 0 &&
        muster_army_is_within (self->game, head, formation))
      return TRUE;
  }

  return FALSE;
}

/* The best free formation that suits @n_brigades; or NULL. One that is to be part of the force of
 * @head has just so many, and serves under it. */
static const MusterUnitData *
choose (const MusterForces *self, int n_brigades, const MusterUnitData *head)
{
  MusterGame *game = self->game;
  const MusterUnitData *last_resort = NULL;

  MUSTER_FOR_EACH (MusterUnitData, formation, self->formations) {
    if (muster_forces_is_committed (game, formation, NEXT) ||
        !muster_forces_suits (game, formation, n_brigades) ||
        (head != NULL && (!muster_army_is_within (game, formation, head) ||
                          count_brigades (game, formation) != n_brigades)))
      continue;
    if (!holds_head (self, formation))
      return formation;
    if (last_resort == NULL)
      last_resort = formation;
  }

  return last_resort;
}

/* A head that has more than @n_brigades takes the largest parts that make up the number. */
static void
send_part (const MusterForces *self, const MusterUnitData *head, int n_brigades, int force)
{
  int size = n_brigades;

  while (size > 0) {
    const MusterUnitData *part = choose (self, size, head);

    if (part != NULL) {
      send (self->game, part, force);
      n_brigades -= size;
    }
    size = part ? MIN (size, n_brigades) : size - 1;
  }

  MUSTER_EDIT (self->game, head)->force[NEXT] = force;
}

/* Returns how many brigades it has found, of @n_brigades. */
static int
form (const MusterForces *self, int n_brigades, const MusterUnitData *named, int force)
{
  gboolean is_free = named != NULL && !muster_forces_is_committed (self->game, named, NEXT);

  for (; n_brigades > 0; n_brigades--) {
    const MusterUnitData *head = is_free ? named : choose (self, n_brigades, NULL);

    if (head == NULL)
      continue;

    if (count_brigades (self->game, head) == n_brigades)
      send (self->game, head, force);
    else
      send_part (self, head, n_brigades, force);
    break;
  }

  return n_brigades;
}

static void
recall (const MusterForces *self)
{
  MUSTER_FOR_EACH (MusterUnitData, formation, self->formations)
    MUSTER_EDIT (self->game, formation)->force[NEXT] = 0;
}

void
muster_forces_fit (MusterForces *self)
{
  int n_formed = 0;

  recall (self);
  for (int i = 0; i < self->n_forces; i++) {
    self->shapes[n_formed] = form (self, self->shapes[i], NULL, i + 1);
    n_formed += self->shapes[n_formed] > 0;
  }

  self->n_forces = n_formed;
}

void
muster_forces_form (MusterForces *self, const int *numbers)
{
  recall (self);
  for (int i = 0; i < self->n_forces; i++)
    form (self, self->shapes[i], self->heads[i], numbers[i]);
}
