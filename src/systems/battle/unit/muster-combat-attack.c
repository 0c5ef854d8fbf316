/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-private.h"

typedef struct {
  MusterBattle *battle;
  MusterBattleDice *dice;
  int attacker;
  MusterAttack weapon;
  int n_targets;
} Attack;

static MusterBattleNews
describe (const Attack *self, MusterEventKind kind, int target)
{
  const MusterCombatStructure *structure = muster_combat_lookup_structure (self->battle, target);

  return (MusterBattleNews){
    kind, muster_combat_get_unit (self->battle, self->attacker)->name,
    structure ? NULL : muster_combat_get_target_name (self->battle, target),
    structure ? muster_structure_terms[structure->kind] : muster_attack_terms[self->weapon],
    .key = { self->attacker, target }
  };
}

static gboolean
roll_to_hit (const Attack *self, const MusterBattleNews *about, const MusterAim *aim)
{
  return muster_combat_pass_check (self->battle, self->dice, about, &aim->target_number,
                                   "attack-hits", "attack-misses");
}

static int
roll_damage (const Attack *self, int target, const MusterAim *aim)
{
  MusterBattleNews about = describe (self, MUSTER_EVENT_COMBAT_DAMAGE_ROLL, target);
  MusterSum bonus = { 1, { { "damage-bonus", aim->bonus } } };
  MusterRoll roll = { aim->n_dice, muster_combat_get_tables (self->battle)->damage_die,
                      .bonus = &bonus };
  int rolled = muster_battle_roll (self->battle, self->dice, &about, &roll).total;

  for (int i = 0; i < aim->factors.n_parts; i++)
    muster_battle_tell (self->dice, MUSTER_NEWS (COMBAT_FACTOR, .what = aim->factors.parts[i].term,
                                                 .number = aim->factors.parts[i].value));

  return muster_aim_get_damage (aim, rolled);
}

static MusterShock
get_shock (const Attack *self, int target, const MusterAim *aim)
{
  const MusterCombatUnit *enemy = muster_combat_get_unit (self->battle, target);
  gboolean is_wedge =
    self->weapon == MUSTER_ATTACK_MELEE &&
    muster_combat_get_unit (self->battle, self->attacker)->formation == MUSTER_FORMATION_WEDGE;

  if (aim->is_automatic)
    return MUSTER_SHOCK_ROUTS;
  if (muster_combat_get_tables (self->battle)->weapons[self->weapon].forces_morale)
    return MUSTER_SHOCK_HALTS;
  if (is_wedge && muster_combat_unit_get_branch (enemy) == MUSTER_BRANCH_FOOT &&
      (enemy->formation == MUSTER_FORMATION_LINE || enemy->formation == MUSTER_FORMATION_COLUMN))
    return MUSTER_SHOCK_SCATTERS;

  return MUSTER_SHOCK_NONE;
}

static MusterAim
aim_at (const Attack *self, int target)
{
  return muster_combat_aim (self->battle, muster_combat_get_unit (self->battle, self->attacker),
                            self->weapon, target, self->n_targets);
}

static void
strike_unit (const Attack *self, int target, const MusterAim *aim)
{
  MusterBattleNews about = describe (
    self, aim->is_automatic ? MUSTER_EVENT_COMBAT_POINT_BLANK : MUSTER_EVENT_COMBAT_ATTACK_ROLL,
    target);

  if (aim->is_automatic)
    muster_battle_tell (self->dice, &about);
  else if (!roll_to_hit (self, &about, aim))
    return;

  muster_combat_harm (self->battle, target, self->attacker, roll_damage (self, target, aim),
                      get_shock (self, target, aim), self->dice);
}

static gboolean
is_occupant (const Attack *self, int target, const MusterCombatUnit *other)
{
  return muster_combat_is_occupant (self->battle,
                                    muster_combat_get_unit (self->battle, self->attacker),
                                    muster_combat_lookup_structure (self->battle, target), other);
}

/* Guns aim at the part of a wall that hides the nearest enemy. Other blows fall where it is
 * nearest. */
static MusterSpot
find_mark (const Attack *self, int target)
{
  const MusterPatch *wall = &muster_combat_lookup_structure (self->battle, target)->patch;
  MusterSpot own = MUSTER_SPOT_OF (muster_combat_get_unit (self->battle, self->attacker)),
             mark = own;
  double least = G_MAXDOUBLE;

  MUSTER_FOR_EACH_COMBAT_UNIT (other, self->battle) {
    MusterSpot spot = MUSTER_SPOT_OF (other);
    double distance = muster_spot_get_distance (own, spot),
           entry = muster_patch_find_entry (wall, own, spot);

    if (self->weapon >= MUSTER_ATTACK_BALL && distance < least &&
        is_occupant (self, target, other)) {
      least = distance;
      mark = entry < 0 ? spot : muster_spot_blend (own, spot, entry);
    }
  }

  return mark;
}

static void
strike_occupants (const Attack *self, int target, int damage)
{
  int n_units = muster_combat_get_n_units (self->battle);

  for (int i = 0; i < n_units; i++) {
    const MusterCombatUnit *occupant = muster_combat_get_unit (self->battle, i);
    MusterBattleNews about;
    MusterAim aim;

    if (!is_occupant (self, target, occupant))
      continue;

    aim = muster_combat_aim_through (
      self->battle, muster_combat_get_unit (self->battle, self->attacker), self->weapon, i,
      muster_combat_lookup_structure (self->battle, target));
    about = describe (self, MUSTER_EVENT_COMBAT_ATTACK_ROLL, i);
    about.key[2] = target;
    if (roll_to_hit (self, &about, &aim))
      muster_combat_harm (self->battle, i, self->attacker, damage, get_shock (self, i, &aim),
                          self->dice);
  }
}

static void
strike_structure (const Attack *self, int target, const MusterAim *aim)
{
  const MusterCombatTables *tables = muster_combat_get_tables (self->battle);
  MusterCombatStructure *structure;
  MusterBattleNews about = describe (self, MUSTER_EVENT_COMBAT_STRUCTURE_ROLL, target);
  int damage;

  if (!roll_to_hit (self, &about, aim))
    return;

  muster_combat_cut_section (self->battle, target, find_mark (self, target));
  structure = muster_combat_lookup_structure (self->battle, target);

  /* The occupants come first, since they have the cover that there was before the hit. */
  damage = roll_damage (self, target, aim);
  if (self->weapon >= MUSTER_ATTACK_BALL)
    strike_occupants (self, target, damage);
  muster_combat_harm_structure (self->battle, structure, damage, self->dice);
  if (tables->weapons[self->weapon].ignites)
    muster_combat_ignite (self->battle, structure, self->dice);
}

static void
spend_shot (MusterBattle *battle, MusterCombatUnit *unit, MusterAttack weapon)
{
  const MusterVariantRules *variant = muster_combat_get_variant (battle, unit);

  unit->fired_in = battle->head.round;
  unit->reloading = variant->reload;
  unit->volleys = MIN (unit->volleys + 1, MUSTER_MAX_ROUNDS);
  if (weapon == MUSTER_ATTACK_HEATED_BALL || weapon == MUSTER_ATTACK_ARCED_HEATED_BALL)
    unit->has_heated_shot = FALSE;

  if (variant->makes_smoke && unit->formation != MUSTER_FORMATION_SKIRMISH) {
    unit->has_smoke = TRUE;
    unit->smoke_x = unit->x;
    unit->smoke_y = unit->y;
  }
}

static void
risk_misfire (const Attack *self)
{
  const MusterCombatTables *tables = muster_combat_get_tables (self->battle);
  const MusterAttackRules *weapon = &tables->weapons[self->weapon];
  MusterCombatUnit *unit = muster_combat_get_unit (self->battle, self->attacker);
  MusterBands bands = muster_bands_for_target (weapon->misfire + 1, "shot-misfires", "shot-sound");
  MusterBattleNews about = describe (self, MUSTER_EVENT_COMBAT_MISFIRE_ROLL, self->attacker);
  int damage;

  if (muster_battle_roll (self->battle, self->dice, &about,
                          &(MusterRoll){ 1, tables->check_die, .bands = &bands })
        .total > weapon->misfire)
    return;

  about.kind = MUSTER_EVENT_COMBAT_BURST_ROLL;
  damage = muster_battle_roll (self->battle, self->dice, &about,
                               &(MusterRoll){ tables->misfire_dice, tables->damage_die })
             .total;
  if (weapon->bursts_gun) {
    unit->guns_lost++;
    muster_battle_tell (self->dice,
                        MUSTER_NEWS (COMBAT_GUNS_DESTROYED, .text = unit->name, .number = 1));
    if (muster_combat_get_guns (self->battle, unit) == 0)
      damage = MAX (damage, muster_combat_get_hit_points (self->battle, unit));
  }

  muster_combat_harm (self->battle, self->attacker, self->attacker, damage, MUSTER_SHOCK_NONE,
                      self->dice);
}

void
muster_combat_attack (MusterBattle *battle,
                      int index,
                      MusterAttack weapon,
                      const int *targets,
                      int n_targets,
                      MusterBattleDice *dice)
{
  Attack self = { battle, dice, index, weapon, n_targets };
  MusterAim aims[MUSTER_MAX_TARGETS];
  MusterCombatUnit *unit;

  /* The blows fall together, so none changes the odds of another. */
  for (int i = 0; i < n_targets; i++)
    aims[i] = aim_at (&self, targets[i]);

  for (int i = 0; i < n_targets; i++) {
    if (targets[i] >= MUSTER_FIRST_STRUCTURE_TARGET)
      strike_structure (&self, targets[i], &aims[i]);
    else if (muster_combat_unit_is_on_field (muster_combat_get_unit (battle, targets[i])))
      strike_unit (&self, targets[i], &aims[i]);
  }

  unit = muster_combat_get_unit (battle, index);
  if (weapon == MUSTER_ATTACK_GRENADES)
    unit->has_thrown_grenades = TRUE;
  else if (weapon != MUSTER_ATTACK_MELEE)
    spend_shot (battle, unit, weapon);

  if (muster_combat_get_tables (battle)->weapons[weapon].misfire > 0)
    risk_misfire (&self);

  /* Whatever has fallen is in the way at once. */
  muster_combat_suit_all (battle, dice);
}
