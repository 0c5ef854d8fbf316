/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-private.h"

/* How the computer commander finds a way round structures, and through breaches. */

#define BERTH 12 /* feet that he keeps from a corner */
#define MOST_TURNS 200

typedef struct {
  MusterSpot spot;
  double detour;  /* the length of a way by this spot alone */
  double to_goal; /* by the shortest way known */
  gboolean is_settled;
} Turn;

typedef struct {
  const MusterBattle *battle;
  const MusterCombatUnit *unit;
  MusterSpot goal;
  GArray *turns;
} Search;

static void
add_turn (Search *self, MusterSpot spot)
{
  Turn turn = { spot,
                muster_spot_get_distance (MUSTER_SPOT_OF (self->unit), spot) +
                  muster_spot_get_distance (spot, self->goal),
                G_MAXDOUBLE };

  if (!muster_combat_is_on_field (self->battle, (int) spot.x, (int) spot.y))
    return;

  MUSTER_FOR_EACH_COMBAT_STRUCTURE (structure, self->battle) {
    MusterPatch berth = muster_patch_grow (&structure->patch, 2);

    if (muster_patch_contains (&berth, spot) &&
        muster_combat_stops (self->battle, structure, self->unit))
      return;
  }

  g_array_append_val (self->turns, turn);
}

static int
compare_detours_cb (gconstpointer a, gconstpointer b)
{
  double first = ((const Turn *) a)->detour, second = ((const Turn *) b)->detour;

  return (first > second) - (first < second);
}

static void
list_turns (Search *self)
{
  MUSTER_FOR_EACH_COMBAT_STRUCTURE (structure, self->battle) {
    MusterPatch berth = muster_patch_grow (&structure->patch, BERTH);

    if (muster_combat_stops (self->battle, structure, self->unit)) {
      for (int n = 0; n < 4; n++)
        add_turn (self, muster_patch_get_corner (&berth, n));
    } else if (muster_combat_get_strength (self->battle, structure) == 0) {
      for (int turn = 0; turn < 360; turn += 180)
        add_turn (
          self, muster_spot_step (MUSTER_SPOT_OF (&berth), berth.facing + turn, berth.depth / 2.0));
    }
  }

  g_array_sort (self->turns, compare_detours_cb);
  g_array_set_size (self->turns, MIN (self->turns->len, MOST_TURNS));
}

static gboolean
is_open (const Search *self, MusterSpot from, MusterSpot to)
{
  return muster_combat_find_obstacle (self->battle, self->unit, from, to, NULL) == NULL;
}

/* Offers a way by @last to the other turns, and returns the one that now promises most, or NULL. */
static Turn *
settle (Search *self, Turn *last)
{
  double least = G_MAXDOUBLE;
  Turn *best = NULL;

  last->is_settled = TRUE;
  for (guint i = 0; i < self->turns->len; i++) {
    Turn *turn = &g_array_index (self->turns, Turn, i);
    double length = last->to_goal + muster_spot_get_distance (turn->spot, last->spot);

    if (turn->is_settled)
      continue;
    if (length < turn->to_goal && is_open (self, turn->spot, last->spot))
      turn->to_goal = length;

    length = turn->to_goal + muster_spot_get_distance (turn->spot, MUSTER_SPOT_OF (self->unit));
    if (length < least) {
      least = length;
      best = turn;
    }
  }

  return best;
}

/* An A* search from the goal back, so that the first turn in sight of the unit is the answer. */
gboolean
muster_combat_find_route (const MusterBattle *battle,
                          const MusterCombatUnit *unit,
                          MusterSpot *goal)
{
  g_autoptr (GArray) turns = g_array_new (FALSE, FALSE, sizeof (Turn));
  Search self = { battle, unit, *goal, turns };
  Turn end = { *goal };

  for (Turn *turn = &end; turn != NULL; turn = settle (&self, turn)) {
    if (is_open (&self, MUSTER_SPOT_OF (unit), turn->spot)) {
      *goal = turn->spot;
      return TRUE;
    }
    if (turn == &end)
      list_turns (&self);
  }

  return FALSE;
}
