/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-zone-private.h"

#include <math.h>

/* One zone's fight, as its dice decide it. */
typedef struct {
  MusterBattle *battle;
  MusterBattleDice *dice;
  MusterBox zone;
  MusterZoneClash clash;

  MusterSide victor; /* neither in a tie */
  int row;           /* of the victory matrix */
  MusterSide ousted; /* who lost the ground: neither if it is contested */
} Fight;

static const char *
get_side_name (const Fight *self, MusterSide side)
{
  return self->battle->head.side_names[side];
}

static int
get_matrix (const Fight *self, const char *column)
{
  return muster_table_get_int (muster_zone_get_tables (self->battle)->matrix, self->row, column);
}

/* Adds the part that brings @sum to @value, so that rounding never adds up. */
static void
add_up_to (MusterSum *sum, const char *term, double value)
{
  muster_sum_add (sum, term,
                  (int) lround (CLAMP (value, 0, MUSTER_MAX_AMOUNT)) - muster_sum_get_total (sum));
}

static void
explain_sector (const MusterZoneSector *sector, MusterSum *sum)
{
  int percent = MUSTER_PERCENT;

  add_up_to (sum, "point-value", sector->mass);
  add_up_to (sum, "zone-orders", sector->ordered);
  for (int i = 0; i < sector->tactical.n_parts; i++) {
    percent += sector->tactical.parts[i].value;
    add_up_to (sum, sector->tactical.parts[i].term, sector->ordered * percent / MUSTER_PERCENT);
  }
}

static int
roll_combat (const Fight *self, MusterSide side)
{
  MusterSum value = { 0 };
  MusterRoll roll = { 1, muster_zone_get_tables (self->battle)->combat_die, &value,
                      &self->clash.bonuses[side] };

  if (!muster_battle_dice_are_silent (self->dice))
    explain_sector (&self->clash.sectors[side], &value);

  return muster_battle_roll (self->battle, self->dice,
                             MUSTER_NEWS (ZONE_COMBAT_ROLL, .text = get_side_name (self, side),
                                          .what = muster_box_terms[self->zone],
                                          .key = { (int) self->zone, (int) side }),
                             &roll)
    .total;
}

static void
find_victor (Fight *self)
{
  int attack = roll_combat (self, MUSTER_SIDE_ATTACKER);
  int lead = attack - roll_combat (self, MUSTER_SIDE_DEFENDER);
  const char *zone = muster_box_terms[self->zone];

  self->victor = lead > 0   ? MUSTER_SIDE_ATTACKER
                 : lead < 0 ? MUSTER_SIDE_DEFENDER
                            : MUSTER_SIDE_NEITHER;
  self->row = muster_table_row_for (muster_zone_get_tables (self->battle)->matrix, ABS (lead));

  if (lead == 0)
    muster_battle_tell (self->dice, MUSTER_NEWS (ZONE_TIE, .what = zone));
  else
    muster_battle_tell (self->dice,
                        MUSTER_NEWS (ZONE_VICTOR, .text = get_side_name (self, self->victor),
                                     .what = zone, .number = ABS (lead)));
}

static gboolean
lost_roll (const Fight *self, MusterSide side)
{
  return self->victor == muster_side_get_enemy (side);
}

static int
roll_percent_lost (const Fight *self, MusterSide side)
{
  gboolean lost = lost_roll (self, side);
  MusterSum plus = muster_sum_from_table (get_matrix (self, lost ? "loser-plus" : "victor-plus"));
  MusterRoll roll = { get_matrix (self, lost ? "loser-dice" : "victor-dice"),
                      get_matrix (self, lost ? "loser-sides" : "victor-sides"), .bonus = &plus };
  MusterBattleNews about = { MUSTER_EVENT_ZONE_LOSS_ROLL, get_side_name (self, side),
                             .what = muster_box_terms[self->zone],
                             .key = { (int) self->zone, (int) side } };
  int percent = roll.n_dice > 0 ? muster_battle_roll (self->battle, self->dice, &about, &roll).total
                                : muster_sum_get_total (&plus);

  return MIN (percent, MUSTER_PERCENT);
}

static MusterSide
roll_ousted (const Fight *self)
{
  int victor_holds = get_matrix (self, "victor-holds");
  int loser_holds = get_matrix (self, "loser-holds");
  MusterBands bands = { 0 };
  int total;

  if (self->victor == MUSTER_SIDE_NEITHER || muster_zone_is_night (self->battle))
    return MUSTER_SIDE_NEITHER;
  if (victor_holds >= MUSTER_PERCENT)
    return muster_side_get_enemy (self->victor);

  muster_bands_add (&bands, 1, "victor-holds");
  if (loser_holds > victor_holds)
    muster_bands_add (&bands, victor_holds + 1, "loser-holds");
  muster_bands_add (&bands, MAX (victor_holds, loser_holds) + 1, "contested");

  total = muster_battle_roll (self->battle, self->dice,
                              MUSTER_NEWS (ZONE_FIELD_ROLL, .what = muster_box_terms[self->zone],
                                           .key = { (int) self->zone }),
                              &(MusterRoll){ 1, MUSTER_PERCENT, .bands = &bands })
            .total;
  if (total <= victor_holds)
    return muster_side_get_enemy (self->victor);

  return total <= loser_holds ? self->victor : MUSTER_SIDE_NEITHER;
}

static gboolean
is_exposed (const Fight *self, const MusterZoneUnit *unit)
{
  return muster_zone_takes_part (self->battle, unit, self->zone) &&
         !(muster_zone_unit_is_shooting (unit) && self->clash.sectors[unit->side].has_melee);
}

static MusterZoneArm
get_arm (const MusterZoneUnit *unit)
{
  if (!muster_class_is_cavalry (unit->troop_class))
    return MUSTER_ZONE_ARM_FOOT;

  return unit->chivalry || unit->training == MUSTER_TRAINING_REGULAR ? MUSTER_ZONE_ARM_REGULAR_HORSE
                                                                     : MUSTER_ZONE_ARM_OTHER_HORSE;
}

/* By largest remainders, with ties in the order of the columns. A house rule's shares need not
 * add up to a hundred. */
static void
share_out (int men, const int *shares, int *losses)
{
  int remainders[MUSTER_N_LOSSES];
  int whole = 0, left = men;

  for (MusterLoss loss = 0; loss < MUSTER_N_LOSSES; loss++)
    whole += shares[loss];
  whole = MAX (whole, 1);

  for (MusterLoss loss = 0; loss < MUSTER_N_LOSSES; loss++) {
    losses[loss] += men * shares[loss] / whole;
    left -= men * shares[loss] / whole;
    remainders[loss] = men * shares[loss] % whole;
  }

  for (; left > 0; left--) {
    MusterLoss largest = 0;

    for (MusterLoss loss = 1; loss < MUSTER_N_LOSSES; loss++)
      if (remainders[loss] > remainders[largest])
        largest = loss;
    losses[largest]++;
    remainders[largest] = -1;
  }
}

static void
take_losses (const Fight *self, MusterSide side, int percent)
{
  const MusterZoneTables *tables = muster_zone_get_tables (self->battle);
  int total = 0;

  MUSTER_FOR_EACH_ZONE_UNIT (unit, self->battle) {
    if (unit->side == side && is_exposed (self, unit)) {
      int men =
        (muster_zone_unit_get_standing (unit) * percent + MUSTER_PERCENT / 2) / MUSTER_PERCENT;

      share_out (men,
                 tables->breakdown[get_arm (unit)][lost_roll (self, side)][self->ousted == side],
                 unit->losses);
      unit->contact = (int) self->zone + 1;
      total += men;
    }
  }

  if (total > 0)
    muster_battle_tell (
      self->dice, MUSTER_NEWS (ZONE_LOSSES, .text = get_side_name (self, side), .number = total));
}

gboolean
muster_zone_test_morale (const MusterBattle *battle,
                         const MusterZoneUnit *unit,
                         MusterEventKind kind,
                         MusterBattleDice *dice)
{
  int needed = muster_zone_get_tables (battle)->morale_target;
  MusterSum target = muster_sum_from_table (needed);
  MusterSum bonus = muster_zone_get_morale (battle, unit);
  MusterBands bands = kind == MUSTER_EVENT_ZONE_RALLY_ROLL
                        ? muster_bands_for_target (needed, "zone-runs-on", "zone-rallies")
                        : muster_bands_for_target (needed, "zone-breaks", "zone-stands");
  MusterBattleNews about = { kind, unit->name, .key = { muster_zone_get_index (battle, unit) } };

  return muster_battle_roll (battle, dice, &about, &(MusterRoll){ 1, 6, &target, &bonus, &bands })
           .total >= needed;
}

static void
shake (const Fight *self, MusterZoneUnit *unit)
{
  if (muster_zone_unit_get_standing (unit) == 0) {
    muster_zone_unit_place (unit, MUSTER_BOX_GONE);
    muster_battle_tell (self->dice, MUSTER_NEWS (ZONE_DESTROYED, .text = unit->name));
  } else if (lost_roll (self, unit->side) &&
             !muster_zone_test_morale (self->battle, unit, MUSTER_EVENT_ZONE_MORALE_ROLL,
                                       self->dice)) {
    muster_zone_unit_place (unit, MUSTER_BOX_RALLY);
    unit->routed_in = self->battle->head.round;
    unit->failed_rallies = 0;
    muster_battle_tell (self->dice, MUSTER_NEWS (ZONE_ROUTED, .text = unit->name));
  }
}

/* Those who attacked the flank keep their own zone. */
static void
give_ground (const Fight *self)
{
  MUSTER_FOR_EACH_ZONE_UNIT (unit, self->battle) {
    if (unit->side == self->ousted &&
        (unit->box == self->zone || unit->box == self->zone + MUSTER_BOX_LEFT_SUPPORT))
      muster_zone_unit_place (unit, MUSTER_BOX_RESERVE_1);
  }

  muster_battle_tell (self->dice,
                      MUSTER_NEWS (ZONE_DRIVEN_BACK, .text = get_side_name (self, self->ousted)));
}

void
muster_zone_fight (MusterBattle *battle, MusterBox zone, MusterBattleDice *dice)
{
  Fight self = { battle, dice, zone, muster_zone_get_clash (battle, zone) };
  int percents[MUSTER_N_SIDES];
  MusterSide first, second;

  find_victor (&self);
  first = self.victor == MUSTER_SIDE_DEFENDER ? MUSTER_SIDE_DEFENDER : MUSTER_SIDE_ATTACKER;
  second = muster_side_get_enemy (first);
  percents[first] = roll_percent_lost (&self, first);
  percents[second] = roll_percent_lost (&self, second);
  self.ousted = roll_ousted (&self);

  take_losses (&self, first, percents[first]);
  take_losses (&self, second, percents[second]);
  MUSTER_FOR_EACH_ZONE_UNIT (unit, battle) {
    if (is_exposed (&self, unit))
      shake (&self, unit);
  }

  if (self.ousted != MUSTER_SIDE_NEITHER)
    give_ground (&self);
}
