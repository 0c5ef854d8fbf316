/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-zone-private.h"

/* He withdraws when the enemy has this many times his strength on the field. */
#define HOPELESS_ODDS 3
/* As the defender, he leaves his ground to pursue only with this many times the enemy's. */
#define PURSUING_ODDS 1.5

/* What a commander can see: where everybody stands, and his own orders but not the enemy's. */
typedef struct {
  MusterBattle *battle;
  MusterBattleDice *dice;
  MusterSide side;

  double own[MUSTER_N_BOXES];
  double enemy[MUSTER_N_BOXES];
  double sent[MUSTER_N_BOXES]; /* the help already on its way to each box */
  double own_total;
  double enemy_total;
} Plan;

static void
survey (Plan *self)
{
  MUSTER_FOR_EACH_ZONE_UNIT (unit, self->battle) {
    double value = muster_zone_get_value (self->battle, unit);

    if (unit->box >= MUSTER_BOX_RALLY)
      continue;

    if (unit->side != self->side) {
      self->enemy[unit->box] += value;
      self->enemy_total += value;
    } else {
      self->own[unit->box] += value;
      self->own_total += value;
      if (unit->order == MUSTER_ZONE_ORDER_MOVE && unit->target < MUSTER_N_BOXES)
        self->sent[unit->target] += value;
    }
  }
}

static gboolean
try_order (Plan *self, const MusterZoneUnit *unit, MusterZoneOrder order, MusterBox target)
{
  MusterBattleAction action =
    muster_zone_order (muster_zone_get_index (self->battle, unit), order, target);

  return muster_battle_act (self->battle, &action, self->dice, NULL);
}

static gboolean
is_contested (const Plan *self, MusterBox zone)
{
  return self->own[zone] > 0 && self->enemy[zone] > 0;
}

/* Above 1 where he is outmatched. */
static double
get_need (const Plan *self, MusterBox zone)
{
  return self->enemy[zone] / (self->own[zone] + self->sent[zone]);
}

/* The fight from zone @first to zone @last that most needs help, or MUSTER_BOX_GONE. */
static MusterBox
find_neediest (const Plan *self, int first, int last)
{
  MusterBox best = MUSTER_BOX_GONE;

  for (int zone = MAX (first, 0); zone <= MIN (last, MUSTER_N_ZONES - 1); zone++)
    if (is_contested (self, zone) &&
        (best == MUSTER_BOX_GONE || get_need (self, zone) > get_need (self, best)))
      best = zone;

  return best;
}

static void
attack (Plan *self, const MusterZoneUnit *unit, MusterBox zone)
{
  if (!muster_class_is_cavalry (unit->troop_class) ||
      muster_zone_stops_charges (self->battle, self->side, zone) ||
      !try_order (self, unit, MUSTER_ZONE_ORDER_CHARGE, zone))
    try_order (self, unit, MUSTER_ZONE_ORDER_MELEE, zone);
}

static void
send_to (Plan *self, const MusterZoneUnit *unit, MusterBox box)
{
  if (try_order (self, unit, MUSTER_ZONE_ORDER_MOVE, box))
    self->sent[box] += muster_zone_get_value (self->battle, unit);
}

/* If both sides marched at each other they would change places, so a defender mostly waits. */
static gboolean
takes_the_offensive (const Plan *self)
{
  return self->side == MUSTER_SIDE_ATTACKER ? self->enemy_total < self->own_total * PURSUING_ODDS
                                            : self->own_total >= self->enemy_total * PURSUING_ODDS;
}

static MusterBox
get_step_towards_enemy (const Plan *self, MusterBox from)
{
  if (from != MUSTER_BOX_CENTRE)
    return MUSTER_BOX_CENTRE;

  return self->enemy[MUSTER_BOX_LEFT] > self->enemy[MUSTER_BOX_RIGHT] ? MUSTER_BOX_LEFT
                                                                      : MUSTER_BOX_RIGHT;
}

static void
order_front (Plan *self, const MusterZoneUnit *unit)
{
  MusterBox flank = find_neediest (self, (int) unit->box - 1, (int) unit->box + 1);

  if (is_contested (self, unit->box)) {
    attack (self, unit, unit->box);
  } else if (flank != MUSTER_BOX_GONE) {
    attack (self, unit, flank);
    self->sent[flank] +=
      muster_zone_get_value (self->battle, unit) * muster_zone_get_multiplier (self->battle, unit);
  } else if (takes_the_offensive (self)) {
    send_to (self, unit, get_step_towards_enemy (self, unit->box));
  }
}

/* To the fight that needs it, or else to join his strongest zone. */
static void
commit_reserve (Plan *self, const MusterZoneUnit *unit)
{
  MusterBox target = find_neediest (self, 0, MUSTER_N_ZONES - 1);

  if (target == MUSTER_BOX_GONE) {
    target = MUSTER_BOX_CENTRE;
    for (MusterBox zone = 0; zone < MUSTER_N_ZONES; zone++)
      if (self->own[zone] > self->own[target])
        target = zone;
  }

  send_to (self, unit, target);
}

static void
order_rear (Plan *self, const MusterZoneUnit *unit)
{
  MusterBox zone = muster_box_get_zone (unit->box);

  if (unit->box == MUSTER_BOX_RESERVE_1)
    commit_reserve (self, unit);
  else if (unit->box == MUSTER_BOX_RESERVE_2 || self->own[zone] == 0)
    send_to (self, unit, MUSTER_BOX_RESERVE_1);
  else if (self->enemy[zone] == 0 ||
           !muster_zone_allows (self->battle, zone, MUSTER_ZONE_ORDER_SHOOT))
    send_to (self, unit, zone);
}

static void
give_orders (Plan *self)
{
  MUSTER_FOR_EACH_ZONE_UNIT (unit, self->battle) {
    if (unit->side == self->side && muster_box_is_front (unit->box))
      order_front (self, unit);
  }

  MUSTER_FOR_EACH_ZONE_UNIT (unit, self->battle) {
    if (unit->side == self->side && !muster_box_is_front (unit->box) &&
        unit->box < MUSTER_BOX_RALLY && unit->order != MUSTER_ZONE_ORDER_MOVE)
      order_rear (self, unit);
  }
}

void
muster_zone_command (MusterBattle *battle, MusterBattleDice *dice)
{
  Plan plan = { battle, dice, muster_battle_get_side_to_act (battle) };
  MusterBattleAction last = { MUSTER_ZONE_VERB_NEXT, plan.side };

  if (plan.side != MUSTER_SIDE_NEITHER) {
    survey (&plan);
    last.verb = battle->head.round > 1 && plan.enemy_total >= plan.own_total * HOPELESS_ODDS
                  ? MUSTER_ZONE_VERB_WITHDRAW
                  : MUSTER_ZONE_VERB_READY;
  }

  if (last.verb == MUSTER_ZONE_VERB_READY)
    give_orders (&plan);
  muster_battle_act (battle, &last, dice, NULL);
}
