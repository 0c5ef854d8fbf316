/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-private.h"

#include <math.h>

/* The feet between two looks at the ground. */
#define LONGEST_STRIDE 15

static int
get_reach_over (const MusterBattle *battle,
                const MusterCombatUnit *unit,
                MusterTerrains terrains,
                gboolean gallops)
{
  const MusterCombatTables *tables = muster_combat_get_tables (battle);
  int speed = muster_combat_get_variant (battle, unit)->speed[unit->formation];
  gboolean is_halved = FALSE;

  for (MusterTerrain terrain = 0; terrains >> terrain != 0; terrain++) {
    if (terrains & MUSTER_TERRAIN_BIT (terrain)) {
      speed += tables->terrains[terrain].speed;
      is_halved |= tables->terrains[terrain].halves_speed;
    }
  }

  if (is_halved)
    speed /= 2;

  return MAX (speed, 1) * tables->feet_per_speed * (gallops ? tables->gallop : 1);
}

int
muster_combat_get_reach (const MusterBattle *battle, const MusterCombatUnit *unit, gboolean gallops)
{
  MusterTerrains here = muster_combat_get_terrains (battle, MUSTER_SPOT_OF (unit));

  return get_reach_over (battle, unit, muster_terrains_relate (here, here), gallops);
}

/* Facing about is free. Otherwise its ends go no further than it could march. */
static int
wheel (const MusterPatch *patch, int wanted, int reach)
{
  int most = (int) (reach / muster_patch_get_radius (patch) * 180 / G_PI);
  int turn = muster_facing_get_turn (patch->facing, wanted);
  int facing = ABS (turn) > 90 ? patch->facing + 180 : patch->facing;

  turn = muster_facing_get_turn (facing, wanted);

  return muster_facing_normalize (facing + CLAMP (turn, -most, most));
}

static gboolean
rides_through (const MusterCombatUnit *unit, const MusterCombatUnit *enemy)
{
  if (muster_combat_unit_get_branch (unit) != MUSTER_BRANCH_HORSE)
    return FALSE;

  return unit->formation == MUSTER_FORMATION_SKIRMISH ||
         (unit->formation == MUSTER_FORMATION_WEDGE &&
          enemy->formation == MUSTER_FORMATION_SKIRMISH &&
          muster_combat_unit_get_branch (enemy) == MUSTER_BRANCH_FOOT);
}

/* The gap to the nearest enemy who stops it, up to @limit. It may draw away from one it touches. */
static int
get_room (const MusterBattle *battle,
          const MusterCombatUnit *unit,
          const MusterPatch *patch,
          MusterSpot goal,
          int limit)
{
  int contact = muster_combat_get_tables (battle)->contact;

  MUSTER_FOR_EACH_COMBAT_UNIT (enemy, battle) {
    MusterPatch other;
    MusterSpot nearest;
    int gap;

    if (enemy->side == unit->side || !muster_combat_unit_is_fighting (enemy) ||
        rides_through (unit, enemy))
      continue;

    other = muster_combat_get_footprint (battle, enemy);
    if (!muster_patch_is_within (patch, &other, limit))
      continue;

    gap = muster_patch_get_gap (patch, &other);
    nearest = muster_patch_get_nearest (&other, MUSTER_SPOT_OF (patch));
    if (gap > contact || (nearest.x - patch->x) * (goal.x - patch->x) +
                             (nearest.y - patch->y) * (goal.y - patch->y) >
                           0)
      limit = gap;
  }

  return limit;
}

/* Other troops cross any ground, in Skirmish if need be. */
static gboolean
is_barred (const MusterBattle *battle, const MusterCombatUnit *unit, MusterTerrains terrains)
{
  return muster_combat_unit_get_branch (unit) == MUSTER_BRANCH_GUNS &&
         muster_combat_find_bar (battle, terrains, unit->formation) != MUSTER_N_TERRAINS;
}

/* The obstacle that a wing of @unit would lie across if it stood on @patch, or NULL. */
static const MusterCombatStructure *
find_straddled (const MusterBattle *battle, const MusterCombatUnit *unit, MusterPatch patch)
{
  const MusterCombatStructure *found = NULL;

  for (int turn = -90; turn <= 90 && found == NULL; turn += 180)
    found = muster_combat_find_obstacle (
      battle, unit, MUSTER_SPOT_OF (&patch),
      muster_spot_step (MUSTER_SPOT_OF (&patch), patch.facing + turn, patch.width / 2.0), NULL);

  return found;
}

/* Takes back a wheel that would swing a wing through a wall. */
static void
check_wheel (const MusterBattle *battle, const MusterCombatUnit *unit, MusterMarch *march)
{
  MusterPatch unturned = march->end;
  const MusterCombatStructure *straddled;

  if (march->end.facing == unit->facing)
    return;

  unturned.facing = unit->facing;
  straddled = find_straddled (battle, unit, march->end);
  if (straddled != NULL && find_straddled (battle, unit, unturned) == NULL) {
    march->end = unturned;
    march->obstacle = straddled;
  }
}

MusterMarch
muster_combat_plan_march (const MusterBattle *battle, const MusterBattleAction *order)
{
  const MusterCombatUnit *unit = muster_combat_get_unit (battle, order->unit);
  int contact = muster_combat_get_tables (battle)->contact;
  gboolean charges = order->verb == MUSTER_COMBAT_VERB_CHARGE;
  gboolean gallops = charges || order->verb == MUSTER_COMBAT_VERB_GALLOP;
  gboolean has_target = charges || order->verb == MUSTER_COMBAT_VERB_ASSAULT;
  MusterSpot start = MUSTER_SPOT_OF (unit), goal = { order->values[0], order->values[1] };
  MusterTerrains here = muster_combat_get_terrains (battle, start);
  MusterMarch march = { muster_combat_get_footprint (battle, unit),
                        muster_terrains_relate (here, here) };
  MusterPatch target = { 0 };
  const MusterCombatStructure *obstacle;
  double length, clear, gone = 0;

  if (has_target) {
    if (muster_combat_touches (battle, unit, order->values[0]))
      return march;

    target = muster_combat_get_target_patch (battle, order->values[0]);
    goal = muster_patch_get_nearest (&target, start);
  }

  length = muster_spot_get_distance (start, goal);
  if (!has_target && order->values[2] != MUSTER_FACE_THE_WAY)
    march.end.facing =
      wheel (&march.end, order->values[2], get_reach_over (battle, unit, march.crossed, gallops));
  else if (length > 0)
    march.end.facing = wheel (&march.end, muster_spot_get_bearing (start, goal),
                              get_reach_over (battle, unit, march.crossed, gallops));

  /* Its front rank stops at the obstacle. */
  obstacle = muster_combat_find_obstacle (battle, unit, start, goal, &clear);
  if (obstacle == NULL ||
      (has_target && obstacle == muster_combat_lookup_structure (battle, order->values[0])))
    clear = length;
  else
    clear =
      floor (clear - muster_patch_get_extent (&march.end, muster_spot_get_bearing (start, goal)));

  while (gone < length) {
    int room = has_target ? muster_patch_get_gap (&march.end, &target) : G_MAXINT;
    double next;
    MusterSpot spot;
    MusterTerrains crossed;

    room = get_room (battle, unit, &march.end, goal, MIN (room, LONGEST_STRIDE + contact));
    if (room <= contact)
      break;

    if (gone >= clear) {
      march.is_barred = TRUE;
      march.obstacle = obstacle;
      break;
    }

    next = fmin (gone + MIN (room - 1, LONGEST_STRIDE),
                 fmin (clear, get_reach_over (battle, unit, march.crossed, gallops)));
    if (next <= gone)
      break;

    spot = (MusterSpot){ round (start.x + (goal.x - start.x) * next / length),
                         round (start.y + (goal.y - start.y) * next / length) };
    crossed = march.crossed |
              muster_terrains_relate (here, muster_combat_get_terrains (battle, spot)) |
              muster_combat_get_terrains_along (battle, MUSTER_SPOT_OF (&march.end), spot);
    march.is_barred = is_barred (battle, unit, crossed);
    if (march.is_barred || !muster_combat_is_on_field (battle, (int) spot.x, (int) spot.y))
      break;

    /* Worse ground, met late in a move, waits for the next round. */
    if (gone > 0 && next > get_reach_over (battle, unit, crossed, gallops))
      break;

    gone = next;
    march.crossed = crossed;
    march.end.x = (int) spot.x;
    march.end.y = (int) spot.y;
  }

  check_wheel (battle, unit, &march);

  return march;
}

static void
move_to (MusterBattle *battle, MusterCombatUnit *unit, int x, int y, int facing)
{
  if (x != unit->x || y != unit->y || facing != unit->facing)
    unit->moved_in = battle->head.round;

  muster_combat_place (battle, unit, x, y);
  unit->facing = facing;
  if (muster_spot_get_distance (MUSTER_SPOT_OF (unit),
                                (MusterSpot){ unit->smoke_x, unit->smoke_y }) >=
      muster_combat_get_tables (battle)->smoke_feet)
    unit->has_smoke = FALSE;
}

void
muster_combat_march (MusterBattle *battle, const MusterBattleAction *order, MusterBattleDice *dice)
{
  MusterCombatUnit *unit = muster_combat_get_unit (battle, order->unit);
  MusterMarch march = muster_combat_plan_march (battle, order);

  move_to (battle, unit, march.end.x, march.end.y, march.end.facing);
  muster_combat_suit_ground (battle, unit, march.crossed, dice);
}

void
muster_combat_run_away (MusterBattle *battle, MusterCombatUnit *unit)
{
  static const int turns[] = { 0, 45, -45, 90, -90 };
  const MusterCombatUnit *enemy = muster_combat_find_nearest_enemy (battle, unit);
  int bearing =
    enemy ? muster_spot_get_bearing (MUSTER_SPOT_OF (enemy), MUSTER_SPOT_OF (unit)) : unit->facing;
  int reach = muster_combat_get_reach (battle, unit, TRUE);
  MusterPatch furthest = muster_combat_get_footprint (battle, unit);
  double most = 0;

  /* It swerves only from what it cannot cross. */
  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++) {
    MusterSpot spot = muster_spot_step (MUSTER_SPOT_OF (unit), bearing + turns[i], reach);
    MusterMarch march = muster_combat_plan_march (
      battle, &MUSTER_COMBAT_ORDER (battle, unit, GALLOP, (int) lround (spot.x),
                                    (int) lround (spot.y), MUSTER_FACE_THE_WAY));
    double distance = muster_spot_get_distance (MUSTER_SPOT_OF (unit), MUSTER_SPOT_OF (&march.end));

    if (distance > most) {
      most = distance;
      furthest = march.end;
      furthest.facing = muster_facing_normalize (bearing + turns[i]);
    }
    if (!march.is_barred && distance > 0)
      break;
  }

  move_to (battle, unit, furthest.x, furthest.y, furthest.facing);
}
