/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-private.h"

#include <math.h>

/* The computer commander. Each try_ function keeps an order if it is both wise and legal.
 * The figures are his judgement, not rules. */

#define PATIENCE 45        /* rounds that a defender or a reserve waits */
#define ALARM 450          /* feet at which a waiting unit stirs */
#define ROOM_TO_FORM 600   /* feet that make it safe to change formation */
#define HORSE_WAITS 700    /* feet at which the defender's horse rides out */
#define MARCH_DISTANCE 900 /* feet beyond which a column stays one */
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

static gboolean
try_advance (Plan *self, const MusterCombatUnit *enemy)
{
  static const int turns[] = { 0, DETOUR, -DETOUR };
  int bearing = get_bearing (self, enemy);
  int reach = muster_combat_get_reach (self->battle, self->unit, FALSE);

  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++) {
    MusterSpot spot = muster_spot_step (MUSTER_SPOT_OF (self->unit), bearing + turns[i], reach);
    MusterBattleAction move = MUSTER_COMBAT_ORDER (
      self->battle, self->unit, MOVE, (int) lround (spot.x), (int) lround (spot.y), bearing);

    if (is_tidy (self, &move) && try_order (self, move))
      return TRUE;
  }

  return TRY (self, ASSAULT, muster_combat_get_index (self->battle, enemy));
}

static gboolean
is_left_in_peace (const Plan *self, int alarm)
{
  return self->gap > alarm && self->unit->damage == 0 && self->unit->origin == 0 &&
         self->battle->head.round <= PATIENCE;
}

/* A reserve goes in when it is threatened, or when the first line starts to give way. */
static gboolean
stays_in_reserve (const Plan *self)
{
  gboolean has_first_line = FALSE;

  if (!self->unit->in_reserve || !is_left_in_peace (self, ALARM))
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

/* The rounds before horse that is worth fearing could strike. */
static int
count_rounds_to_horse (const Plan *self)
{
  int soonest = G_MAXINT;

  MUSTER_FOR_EACH_COMBAT_UNIT (enemy, self->battle) {
    int rounds;

    if (enemy->side == self->unit->side || !muster_combat_unit_is_fighting (enemy) ||
        enemy->in_reserve || muster_combat_unit_get_branch (enemy) != MUSTER_BRANCH_HORSE ||
        muster_combat_get_size (self->battle, enemy)->hit_dice * 2 <
          muster_combat_get_size (self->battle, self->unit)->hit_dice)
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

  return self->gap > ALARM && TRY (self, FORM, MUSTER_FORMATION_LINE);
}

static gboolean
try_foot (Plan *self)
{
  if (self->unit->formation == MUSTER_FORMATION_SQUARE && is_about_to_be_charged (self))
    return TRY (self, SET_BAYONETS, 0) || TRY (self, HOLD, 0);
  if (try_foot_formation (self) || try_attack (self))
    return TRUE;
  if (self->unit->side == MUSTER_SIDE_DEFENDER && is_left_in_peace (self, ALARM) &&
      !self->unit->in_reserve)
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
  if (self->unit->side == MUSTER_SIDE_DEFENDER && is_left_in_peace (self, HORSE_WAITS) &&
      !self->unit->in_reserve)
    return FALSE;

  quarry = choose_quarry (self);
  if (muster_combat_get_gap (self->battle, self->unit, quarry) <=
      muster_combat_get_reach (self->battle, self->unit, FALSE))
    return TRY (self, ASSAULT, quarry);

  return TRY (self, CHARGE, quarry) || try_attack (self) ||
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
