/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-zone-private.h"

#include <math.h>

/* Values are fractions, and one that falls exactly on a threshold must reach it. */
#define SLACK (1 + 1e-9)
#define TENTHS 10

/* How much of a sector's mass is of each kind that the tactical table names. */
typedef struct {
  double all;
  double hidden, square, regular_square, regulars, trained, foot, bows;
  double heavy_horse, light_horse, armoured_foot;
} Masses;

static void
add_if (MusterSum *sum, gboolean applies, MusterPart line)
{
  if (applies && line.value != 0)
    muster_sum_add (sum, line.term, line.value);
}

static gboolean
reaches (double part, double whole, int percent)
{
  return part > 0 && part * MUSTER_PERCENT * SLACK >= whole * percent;
}

double
muster_zone_get_value (const MusterBattle *battle, const MusterZoneUnit *unit)
{
  const MusterZoneTables *tables = muster_zone_get_tables (battle);
  int points = unit->points ? unit->points : tables->points[unit->troop_class].value;
  int pressed = MIN (unit->pressed, unit->men);
  double worth = unit->men - pressed + (double) pressed * tables->pressed / MUSTER_PERCENT;

  /* Losses fall evenly on the sound and the wounded. */
  return points * worth * muster_zone_unit_get_standing (unit) / unit->men;
}

gboolean
muster_zone_is_held (const MusterBattle *battle, MusterSide side, MusterBox zone)
{
  MUSTER_FOR_EACH_ZONE_UNIT (unit, battle) {
    if (unit->side == side && unit->box == zone)
      return TRUE;
  }

  return FALSE;
}

gboolean
muster_zone_is_contested (const MusterBattle *battle, MusterBox zone)
{
  return muster_zone_is_held (battle, MUSTER_SIDE_ATTACKER, zone) &&
         muster_zone_is_held (battle, MUSTER_SIDE_DEFENDER, zone);
}

gboolean
muster_zone_allows (const MusterBattle *battle, MusterBox zone, MusterZoneOrder order)
{
  const MusterZone *place = muster_zone_get_zone (battle, zone);
  const MusterZoneGround *ground = &muster_zone_get_tables (battle)->grounds[place->ground];

  return place->any_orders || ((order != MUSTER_ZONE_ORDER_SHOOT || ground->allows_shooting) &&
                               (order != MUSTER_ZONE_ORDER_CHARGE || ground->allows_charges));
}

gboolean
muster_zone_takes_part (const MusterBattle *battle, const MusterZoneUnit *unit, MusterBox zone)
{
  if (muster_box_is_support (unit->box))
    return muster_box_get_zone (unit->box) == zone &&
           muster_zone_allows (battle, zone, MUSTER_ZONE_ORDER_SHOOT);

  return (unit->flanking ? unit->target : unit->box) == zone;
}

gboolean
muster_zone_stops_charges (const MusterBattle *battle, MusterSide side, MusterBox zone)
{
  MusterSide enemy = muster_side_get_enemy (side);
  double all = 0, pikes = 0;

  if (muster_zone_get_zone (battle, zone)->works[enemy] != MUSTER_WORKS_NONE)
    return TRUE;

  MUSTER_FOR_EACH_ZONE_UNIT (unit, battle) {
    if (unit->side == enemy && muster_zone_takes_part (battle, unit, zone)) {
      double value = muster_zone_get_value (battle, unit);

      all += value;
      pikes += unit->pikes ? value : 0;
    }
  }

  return reaches (pikes, all, muster_zone_get_tables (battle)->bonus_share);
}

double
muster_zone_get_multiplier (const MusterBattle *battle, const MusterZoneUnit *unit)
{
  const MusterZoneTables *tables = muster_zone_get_tables (battle);
  int flank = unit->flanking ? tables->flank : MUSTER_PERCENT;
  int order = MUSTER_PERCENT;

  if (muster_zone_unit_is_shooting (unit))
    order = tables->shoot;
  else if (unit->order == MUSTER_ZONE_ORDER_CHARGE)
    order = muster_zone_stops_charges (battle, unit->side, muster_zone_unit_get_target (unit))
              ? tables->stopped
            : unit->lances ? tables->lances
                           : tables->charge;

  return (double) (flank * order) / (MUSTER_PERCENT * MUSTER_PERCENT);
}

/* It goes by the men at the outset, and so never changes. */
MusterSum
muster_zone_get_strategic (const MusterBattle *battle, MusterSide side)
{
  const MusterZoneTables *tables = muster_zone_get_tables (battle);
  const MusterZoneStrategic *lines = &tables->strategic;
  const MusterZoneArmy *army = muster_zone_get_army (battle, side);
  MusterSide enemy = muster_side_get_enemy (side);
  int foot[MUSTER_N_SIDES] = { 0 }, horse[MUSTER_N_SIDES] = { 0 };
  int trained[MUSTER_N_TRAININGS] = { 0 };
  MusterSum sum = { 0 };
  int men;

  MUSTER_FOR_EACH_ZONE_UNIT (unit, battle) {
    (muster_class_is_cavalry (unit->troop_class) ? horse : foot)[unit->side] += unit->men;
    if (unit->side == side)
      trained[unit->training] += unit->men;
  }
  men = foot[side] + horse[side];

  add_if (&sum, TRUE, lines->commander[army->commander]);
  for (int i = 0; i < MUSTER_N_CIRCUMSTANCES; i++)
    add_if (&sum, TRUE, lines->circumstances[i][army->circumstances[i]]);
  add_if (&sum, reaches (trained[MUSTER_TRAINING_REGULAR], men, tables->army_share),
          lines->regulars);
  add_if (&sum, reaches (trained[MUSTER_TRAINING_IRREGULAR], men, tables->army_share),
          lines->irregulars);
  add_if (&sum, foot[side] > 0 && foot[enemy] == 0, lines->no_infantry);
  add_if (&sum, horse[side] > 0 && horse[enemy] == 0, lines->no_cavalry);

  return sum;
}

static void
add_mass (Masses *self, const MusterZoneUnit *unit, double value)
{
  gboolean is_foot = !muster_class_is_cavalry (unit->troop_class);
  gboolean is_regular = unit->training == MUSTER_TRAINING_REGULAR;

  self->all += value;
  self->hidden += unit->hidden ? value : 0;
  self->square += is_foot && unit->forms_square ? value : 0;
  self->regular_square += is_foot && unit->forms_square && is_regular ? value : 0;
  self->regulars += is_regular ? value : 0;
  self->trained += unit->training != MUSTER_TRAINING_IRREGULAR ? value : 0;
  self->foot += is_foot ? value : 0;
  self->bows += unit->missiles == MUSTER_MISSILES_BOWS ? value : 0;
  self->heavy_horse += unit->troop_class >= MUSTER_CLASS_HC ? value : 0;
  self->light_horse += !is_foot && unit->troop_class < MUSTER_CLASS_HC ? value : 0;
  self->armoured_foot += is_foot && unit->troop_class >= MUSTER_CLASS_HAI ? value : 0;
}

/* Siege gear takes a point off a camp for each percent by which it outweighs the garrison. */
static void
add_works (const MusterBattle *battle,
           MusterSide side,
           MusterWorks works,
           double garrison,
           MusterSum *sum)
{
  MusterPart line = muster_zone_get_tables (battle)->tactical.works[works];
  int gear = muster_zone_get_army (battle, muster_side_get_enemy (side))->siege_gear;
  double excess = floor (gear * SLACK * MUSTER_PERCENT / garrison) - MUSTER_PERCENT;

  add_if (sum, TRUE, line);
  add_if (sum, muster_works_are_camp (works) && excess > 0 && line.value > 0,
          (MusterPart){ "siege-gear", -(int) CLAMP (excess, 0, line.value) });
}

static void
add_bonuses (const MusterBattle *battle,
             MusterSide side,
             const MusterZone *zone,
             const Masses *masses,
             MusterSum *sum)
{
  const MusterZoneTactical *lines = &muster_zone_get_tables (battle)->tactical;
  int share = muster_zone_get_tables (battle)->bonus_share;
  gboolean attacks_by_night = side == MUSTER_SIDE_ATTACKER && muster_zone_is_night (battle);

  add_if (sum, zone->high_ground[side], lines->higher);
  add_if (sum, reaches (masses->hidden, masses->all, share), lines->hidden);
  add_if (sum, reaches (masses->square, masses->all, share),
          reaches (masses->regular_square, masses->all, share) ? lines->regular_square
                                                               : lines->square);
  add_works (battle, side, zone->works[side], masses->all, sum);
  add_if (sum, attacks_by_night && reaches (masses->trained, masses->all, share),
          reaches (masses->regulars, masses->all, share) ? lines->night_regulars
                                                         : lines->night_semi_regulars);
  add_if (sum, zone->ground == MUSTER_GROUND_TOWN && reaches (masses->foot, masses->all, share),
          zone->knows_town[side] ? lines->familiar_town : lines->town);
}

static void
add_penalties (const MusterBattle *battle,
               MusterSide side,
               const MusterZone *zone,
               const Masses *masses,
               MusterSum *sum)
{
  const MusterZoneTables *tables = muster_zone_get_tables (battle);
  const MusterZoneGround *ground = &tables->grounds[zone->ground];
  gboolean is_wet = muster_zone_get_field (battle)->heavy_rain;
  int share = tables->penalty_share;

  /* A town hinders all cavalry alike, under one line of the table. */
  if (zone->ground == MUSTER_GROUND_TOWN) {
    add_if (sum, reaches (masses->heavy_horse + masses->light_horse, masses->all, share),
            masses->heavy_horse >= masses->light_horse ? ground->heavy_horse : ground->light_horse);
  } else {
    add_if (sum, reaches (masses->heavy_horse, masses->all, share), ground->heavy_horse);
    add_if (sum, reaches (masses->light_horse, masses->all, share), ground->light_horse);
  }

  add_if (sum, reaches (masses->armoured_foot, masses->all, share), ground->armoured_foot);
  add_if (sum, is_wet && reaches (masses->bows, masses->all, share), tables->tactical.wet_bows);
  add_if (sum, TRUE, tables->tactical.room[zone->room[side]]);
  if (muster_sum_get_total (sum) < tables->floor)
    muster_sum_clamp (sum, "tactical-floor", tables->floor, G_MAXINT);
}

MusterZoneSector
muster_zone_get_sector (const MusterBattle *battle, MusterSide side, MusterBox zone)
{
  MusterZoneSector sector = { 0 };
  Masses masses = { 0 };

  MUSTER_FOR_EACH_ZONE_UNIT (unit, battle) {
    if (unit->side == side && muster_zone_takes_part (battle, unit, zone)) {
      double value = muster_zone_get_value (battle, unit);

      add_mass (&masses, unit, value);
      sector.ordered += value * muster_zone_get_multiplier (battle, unit);
      sector.has_melee |= unit->box == zone && !muster_zone_unit_is_shooting (unit);
    }
  }

  sector.mass = masses.all;
  if (sector.mass > 0) {
    add_bonuses (battle, side, muster_zone_get_zone (battle, zone), &masses, &sector.tactical);
    add_penalties (battle, side, muster_zone_get_zone (battle, zone), &masses, &sector.tactical);
  }
  sector.value =
    sector.ordered * (MUSTER_PERCENT + muster_sum_get_total (&sector.tactical)) / MUSTER_PERCENT;

  return sector;
}

int
muster_zone_get_ratio_bonus (const MusterBattle *battle, double stronger, double weaker)
{
  const MusterTable *table = muster_zone_get_tables (battle)->ratio;
  double tenths = weaker > 0 ? stronger * TENTHS * SLACK / weaker : G_MAXINT;

  return muster_table_get_cell (table, muster_table_row_for (table, (int) MIN (tenths, G_MAXINT)),
                                0)
    ->value;
}

MusterZoneClash
muster_zone_get_clash (const MusterBattle *battle, MusterBox zone)
{
  MusterZoneClash clash;

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++) {
    clash.sectors[side] = muster_zone_get_sector (battle, side, zone);
    clash.bonuses[side] = muster_zone_get_strategic (battle, side);
  }

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++) {
    double own = clash.sectors[side].value;
    double enemy = clash.sectors[muster_side_get_enemy (side)].value;

    add_if (&clash.bonuses[side], own > enemy && enemy > 0,
            (MusterPart){ "odds-ratio", muster_zone_get_ratio_bonus (battle, own, enemy) });
  }

  return clash;
}

double
muster_zone_get_chance (const MusterBattle *battle, const MusterZoneClash *clash, MusterSide side)
{
  int sides = muster_zone_get_tables (battle)->combat_die;
  int lead = muster_sum_get_total (&clash->bonuses[side]) -
             muster_sum_get_total (&clash->bonuses[muster_side_get_enemy (side)]);
  int n_wins = 0;

  for (int face = 1; face <= sides; face++)
    n_wins += CLAMP (face + lead - 1, 0, sides);

  return (double) n_wins / sides / sides;
}

MusterSum
muster_zone_get_morale (const MusterBattle *battle, const MusterZoneUnit *unit)
{
  const MusterZoneMorale *lines = &muster_zone_get_tables (battle)->morale;
  const MusterZoneArmy *army = muster_zone_get_army (battle, unit->side);
  MusterSum sum = { 0 };

  muster_sum_add (&sum, "commander", army->commander);
  add_if (&sum, TRUE, lines->grade[unit->grade]);
  add_if (&sum, TRUE, lines->training[unit->training]);
  add_if (&sum, unit->elite, lines->elite);
  add_if (&sum, unit->fanatic, lines->fanatic);
  add_if (&sum, unit->steadfast, lines->steadfast);
  add_if (&sum, army->circumstances[MUSTER_CIRCUMSTANCE_HOMELAND], lines->homeland);

  return sum;
}

static MusterPart
get_pace (const MusterZoneMovement *lines, MusterTroopClass troop_class)
{
  if (muster_class_is_cavalry (troop_class))
    return troop_class == MUSTER_CLASS_LC ? lines->light_horse : lines->heavy_horse;

  return troop_class == MUSTER_CLASS_LI ? lines->light_foot : lines->heavy_foot;
}

MusterSum
muster_zone_get_move (const MusterBattle *battle, const MusterZoneUnit *unit, MusterBox target)
{
  const MusterZoneTables *tables = muster_zone_get_tables (battle);
  const MusterZoneMovement *lines = &tables->movement;
  MusterSum sum = { 0 };

  add_if (&sum, TRUE, lines->training[unit->training]);
  add_if (&sum, TRUE, get_pace (lines, unit->troop_class));
  add_if (&sum, TRUE, lines->grade[unit->grade]);
  add_if (&sum, unit->elite, lines->elite);
  add_if (&sum, muster_box_is_front (unit->box) && muster_zone_is_contested (battle, unit->box),
          lines->engaged);

  if (muster_box_is_front (target) || muster_box_is_support (target)) {
    const MusterZone *zone = muster_zone_get_zone (battle, muster_box_get_zone (target));

    add_if (&sum, TRUE, tables->grounds[zone->ground].rounds);
    add_if (&sum, zone->crossing && muster_box_is_front (target), lines->crossing);
  }

  muster_sum_clamp (&sum, "shortest-move", tables->shortest_move, G_MAXINT);

  return sum;
}
