/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-private.h"

#include <math.h>

/* The computer commander. Each try_ function keeps an order if it is both wise and legal.
 * The figures are his judgement, not rules. */

#define RESERVE_WAITS 15   /* rounds */
#define DEFENDER_WAITS 25  /* rounds */
#define ALARM 450          /* feet at which a waiting unit stirs */
#define ROOM_TO_FORM 600   /* feet that make it safe for horse to form */
#define ROOM_FOR_LINE 150  /* feet at which foot will still deploy under fire */
#define HORSE_WAITS 700    /* feet at which the defender's horse rides out */
#define MARCH_DISTANCE 900 /* feet beyond which a column stays one */
#define LONG_ODDS 0.175    /* a chance that is not worth standing still for */
#define DETOUR 40          /* degrees */

typedef struct {
  const MusterBattle *battle;
  const MusterCombatUnit *unit;
  const MusterCombatUnit *nearest;
  int gap; /* to the nearest */
  MusterBattleAction order;
} Plan;

#define TRY(self, VERB, ...) \
  try_order (self, MUSTER_COMBAT_ORDER ((self)->battle, (self)->unit, VERB, __VA_ARGS__))

static gboolean
try_order (Plan *self, MusterBattleAction order)
{
  if (!muster_combat_judge_order (self->battle, &order, NULL))
    return FALSE;

  self->order = order;

  return TRUE;
}

static gboolean
try_attack (Plan *self)
{
  MusterBattleAction attack;

  return muster_combat_choose_attack (self->battle, self->unit, &attack) > 0 &&
         try_order (self, attack);
}

static int
get_bearing (const Plan *self, const MusterCombatUnit *enemy)
{
  MusterPatch patch = muster_combat_get_footprint (self->battle, enemy);

  return muster_spot_get_bearing (MUSTER_SPOT_OF (self->unit),
                                  muster_patch_get_nearest (&patch, MUSTER_SPOT_OF (self->unit)));
}

/* Whether a march keeps the unit in order, and clear of its friends. */
static gboolean
is_tidy (const Plan *self, const MusterBattleAction *move)
{
  MusterMarch march = muster_combat_plan_march (self->battle, move);

  if (march.is_barred || muster_combat_find_bar (self->battle, march.crossed,
                                                 self->unit->formation) != MUSTER_N_TERRAINS)
    return FALSE;

  MUSTER_FOR_EACH_COMBAT_UNIT (other, self->battle) {
    MusterPatch patch = muster_combat_get_footprint (self->battle, other);

    if (other != self->unit && other->side == self->unit->side &&
        muster_combat_unit_is_on_field (other) && muster_patch_is_within (&march.end, &patch, 0))
      return FALSE;
  }

  return TRUE;
}

/* Sends those who can against the first obstacle on the way to @goal. */
static gboolean
try_breach (Plan *self, MusterSpot goal)
{
  const MusterCombatStructure *obstacle =
    muster_combat_find_obstacle (self->battle, self->unit, MUSTER_SPOT_OF (self->unit), goal, NULL);

  /* A breach that is begun is finished. */
  if (self->unit->verb == MUSTER_COMBAT_VERB_ASSAULT &&
      muster_combat_lookup_structure (self->battle, self->unit->values[0]) != NULL &&
      TRY (self, ASSAULT, self->unit->values[0]))
    return TRUE;

  return obstacle != NULL &&
         TRY (self, ASSAULT, muster_combat_get_structure_target (self->battle, obstacle));
}

static gboolean
try_advance (Plan *self, const MusterCombatUnit *enemy)
{
  static const int turns[] = { 0, DETOUR, -DETOUR, 2 * DETOUR, -2 * DETOUR };
  MusterPatch patch = muster_combat_get_footprint (self->battle, enemy);
  MusterSpot start = MUSTER_SPOT_OF (self->unit), mark = muster_patch_get_nearest (&patch, start),
             goal = mark;
  int target = muster_combat_get_index (self->battle, enemy), bearing;
  int reach = muster_combat_get_reach (self->battle, self->unit, FALSE);

  if (!muster_combat_find_route (self->battle, self->unit, &goal))
    return try_breach (self, mark) || (!muster_combat_touches (self->battle, self->unit, target) &&
                                       TRY (self, ASSAULT, target));
  if (muster_spot_get_distance (goal, mark) > 0)
    return TRY (self, MOVE, (int) lround (goal.x), (int) lround (goal.y), MUSTER_FACE_THE_WAY);
  if (muster_combat_get_gap (self->battle, self->unit, target) <= reach &&
      TRY (self, ASSAULT, target))
    return TRUE;

  bearing = muster_spot_get_bearing (start, goal);
  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++) {
    MusterSpot spot = muster_spot_step (start, bearing + turns[i], reach);
    MusterBattleAction move = MUSTER_COMBAT_ORDER (
      self->battle, self->unit, MOVE, (int) lround (spot.x), (int) lround (spot.y), bearing);

    if (is_tidy (self, &move) && try_order (self, move))
      return TRUE;
  }

  return TRY (self, ASSAULT, target);
}

/* Whether it defends a hill or some cover. */
static gboolean
has_good_ground (const Plan *self)
{
  const MusterCombatUnit *unit = self->unit;

  if (unit->side != MUSTER_SIDE_DEFENDER || unit->in_reserve)
    return FALSE;

  /* Against a thrown weapon, only the cover that it stands by counts. */
  return muster_combat_find_shelter (self->battle, self->nearest, MUSTER_ATTACK_GRENADES,
                                     muster_combat_get_index (self->battle, unit)) != NULL ||
         muster_combat_get_terrains (self->battle, MUSTER_SPOT_OF (unit)) &
           MUSTER_TERRAIN_BIT (MUSTER_TERRAIN_HIGH_GROUND);
}

static gboolean
holds_position (const Plan *self, int alarm)
{
  return self->gap > alarm && self->battle->head.round <= DEFENDER_WAITS && has_good_ground (self);
}

/* A reserve goes in when it is threatened, or when the first line starts to give way. */
static gboolean
stays_in_reserve (const Plan *self)
{
  gboolean has_first_line = FALSE;

  if (!self->unit->in_reserve || self->gap <= ALARM || self->unit->damage > 0 ||
      self->unit->origin != 0 || self->battle->head.round > RESERVE_WAITS)
    return FALSE;

  MUSTER_FOR_EACH_COMBAT_UNIT (other, self->battle) {
    if (other->side != self->unit->side)
      continue;
    if (!muster_combat_unit_is_fighting (other) && other->condition != MUSTER_CONDITION_DISSOLVED)
      return FALSE;
    has_first_line |= !other->in_reserve;
  }

  return has_first_line;
}

/* The rounds before horse that is worth fearing could charge home. */
static int
count_rounds_to_horse (const Plan *self)
{
  int soonest = G_MAXINT;

  MUSTER_FOR_EACH_COMBAT_UNIT (enemy, self->battle) {
    int rounds;

    if (enemy->side == self->unit->side || !muster_combat_unit_is_fighting (enemy) ||
        enemy->in_reserve || muster_combat_unit_get_branch (enemy) != MUSTER_BRANCH_HORSE ||
        enemy->formation == MUSTER_FORMATION_SKIRMISH ||
        muster_combat_get_size (self->battle, enemy)->hit_dice * 2 <
          muster_combat_get_size (self->battle, self->unit)->hit_dice ||
        muster_combat_find_charge_bar (self->battle, enemy,
                                       muster_combat_get_index (self->battle, self->unit)) != NULL)
      continue;

    rounds = 1 + muster_combat_get_gap (self->battle, self->unit,
                                        muster_combat_get_index (self->battle, enemy)) /
                   muster_combat_get_reach (self->battle, enemy, TRUE);
    soonest = MIN (soonest, rounds);
  }

  return soonest;
}

static gboolean
is_about_to_be_charged (const Plan *self)
{
  MUSTER_FOR_EACH_COMBAT_UNIT (enemy, self->battle) {
    if (enemy->verb == MUSTER_COMBAT_VERB_CHARGE && muster_combat_unit_is_fighting (enemy) &&
        enemy->values[0] == muster_combat_get_index (self->battle, self->unit) &&
        muster_combat_get_gap (self->battle, enemy, enemy->values[0]) <=
          muster_combat_get_reach (self->battle, enemy, TRUE))
      return !muster_combat_is_engaged (self->battle, self->unit);
  }

  return FALSE;
}

static gboolean
try_foot_formation (Plan *self)
{
  int to_square =
    muster_combat_get_size (self->battle, self->unit)->rounds[MUSTER_FORMATION_SQUARE];
  int to_horse = count_rounds_to_horse (self);
  MusterFormation formation = self->unit->formation;

  if (muster_combat_get_variant (self->battle, self->unit)->only_skirmishes)
    return TRY (self, FORM, MUSTER_FORMATION_SKIRMISH);

  /* Too late a start leaves it helpless, and still in line. */
  if (to_horse <= to_square + 1)
    return to_horse >= to_square - 1 && TRY (self, FORM, MUSTER_FORMATION_SQUARE);
  if ((formation == MUSTER_FORMATION_SQUARE && to_horse <= 2 * to_square) ||
      (formation == MUSTER_FORMATION_COLUMN && self->gap > MARCH_DISTANCE))
    return FALSE;

  return self->gap > ROOM_FOR_LINE && TRY (self, FORM, MUSTER_FORMATION_LINE);
}

/* Whether closing with @enemy, or getting round a wall, promises better than the attack in hand. */
static gboolean
is_better_to_close (const Plan *self, const MusterCombatUnit *enemy)
{
  const MusterBattle *battle = self->battle;
  const int *attack = self->order.values;
  const MusterCombatUnit *victim = muster_combat_lookup_unit (battle, attack[2]);
  double chance = muster_combat_aim (battle, self->unit, attack[0], attack[2], 1).chance;

  if (victim == NULL || has_good_ground (self))
    return FALSE;
  if (!muster_combat_unit_is_fighting (victim))
    return attack[0] != MUSTER_ATTACK_MELEE;

  return chance < LONG_ODDS &&
         (muster_combat_aim (battle, self->unit, MUSTER_ATTACK_MELEE,
                             muster_combat_get_index (battle, enemy), 1)
              .chance > chance ||
          muster_combat_find_obstacle (battle, self->unit, MUSTER_SPOT_OF (self->unit),
                                       MUSTER_SPOT_OF (enemy), NULL) != NULL);
}

static gboolean
try_fire_or_close (Plan *self, const MusterCombatUnit *enemy)
{
  if (!try_attack (self))
    return FALSE;
  if (is_better_to_close (self, enemy))
    try_advance (self, enemy);

  return TRUE;
}

static gboolean
try_foot (Plan *self)
{
  if (self->unit->formation == MUSTER_FORMATION_SQUARE && is_about_to_be_charged (self))
    return TRY (self, SET_BAYONETS, 0) || TRY (self, HOLD, 0);
  if (try_foot_formation (self) || try_fire_or_close (self, self->nearest))
    return TRUE;
  if (holds_position (self, ALARM))
    return FALSE;

  return try_advance (self, self->nearest);
}

/* The enemy that it would hurt most, for the distance. Squares are a last resort. */
static int
choose_quarry (const Plan *self)
{
  int quarry = muster_combat_get_index (self->battle, self->nearest);
  double best = 0;

  MUSTER_FOR_EACH_COMBAT_UNIT (enemy, self->battle) {
    int target = muster_combat_get_index (self->battle, enemy);
    MusterAim aim;
    double worth;

    if (enemy->side == self->unit->side || !muster_combat_unit_is_fighting (enemy))
      continue;

    aim = muster_combat_aim (self->battle, self->unit, MUSTER_ATTACK_MELEE, target, 1);
    worth = aim.chance * MIN (aim.most_damage, muster_combat_get_hit_points (self->battle, enemy)) /
            (muster_combat_get_gap (self->battle, self->unit, target) + ALARM / 2.0);
    if (worth > best) {
      best = worth;
      quarry = target;
    }
  }

  return quarry;
}

static gboolean
try_horse (Plan *self)
{
  int quarry;

  if (muster_combat_is_engaged (self->battle, self->unit) && try_attack (self))
    return TRUE;
  if (self->unit->formation == MUSTER_FORMATION_SKIRMISH && self->gap > ROOM_TO_FORM &&
      TRY (self, FORM, MUSTER_FORMATION_LINE))
    return TRUE;
  if (holds_position (self, HORSE_WAITS))
    return FALSE;

  quarry = choose_quarry (self);
  if (muster_combat_get_gap (self->battle, self->unit, quarry) <=
      muster_combat_get_reach (self->battle, self->unit, FALSE))
    return TRY (self, ASSAULT, quarry);

  return TRY (self, CHARGE, quarry) ||
         try_fire_or_close (self, muster_combat_get_unit (self->battle, quarry)) ||
         try_advance (self, muster_combat_get_unit (self->battle, quarry));
}

static gboolean
try_guns (Plan *self)
{
  const MusterCombatUnit *unit = self->unit;
  int target = muster_combat_get_index (self->battle, self->nearest);

  if (unit->formation == MUSTER_FORMATION_HAULED)
    return (self->gap > muster_combat_get_range (self->battle, unit, MUSTER_ATTACK_BALL).longest &&
            try_advance (self, self->nearest)) ||
           TRY (self, FORM, MUSTER_FORMATION_UNLIMBERED);
  if (unit->reloading > 0)
    return FALSE;
  if (self->gap <= ALARM && !muster_combat_is_ahead (self->battle, unit, target) &&
      TRY (self, MOVE, unit->x, unit->y, get_bearing (self, self->nearest)))
    return TRUE;

  return try_attack (self) || (self->gap > ALARM && try_advance (self, self->nearest));
}

MusterBattleAction
muster_combat_choose_order (const MusterBattle *battle, const MusterCombatUnit *unit)
{
  static gboolean (*const tries[]) (Plan *) = { try_foot, try_horse, try_guns };
  Plan self = { battle, unit, muster_combat_find_nearest_enemy (battle, unit),
                .order = MUSTER_COMBAT_ORDER (battle, unit, HOLD, 0) };

  if (self.nearest == NULL)
    return self.order;

  self.gap = muster_combat_get_gap (battle, unit, muster_combat_get_index (battle, self.nearest));
  if (!stays_in_reserve (&self))
    tries[muster_combat_unit_get_branch (unit)](&self);

  return self.order;
}
