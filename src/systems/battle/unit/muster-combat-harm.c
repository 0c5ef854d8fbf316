/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* The feet between the parts of a unit. */
#define INTERVAL 10

static void
scatter (MusterCombatUnit *unit)
{
  if (muster_combat_unit_get_branch (unit) == MUSTER_BRANCH_GUNS)
    return;

  unit->formation = MUSTER_FORMATION_SKIRMISH;
  unit->charged_in = 0;
  unit->has_set_bayonets = FALSE;
  if (unit->condition == MUSTER_CONDITION_FORMING)
    unit->condition = MUSTER_CONDITION_STEADY;
}

void
muster_combat_suit_ground (MusterBattle *battle,
                           MusterCombatUnit *unit,
                           MusterTerrains terrains,
                           MusterBattleDice *dice)
{
  MusterTerrain bar = muster_combat_find_bar (battle, terrains, unit->formation);

  if (bar != MUSTER_N_TERRAINS && muster_combat_unit_get_branch (unit) != MUSTER_BRANCH_GUNS) {
    scatter (unit);
    muster_battle_tell (dice, MUSTER_NEWS (COMBAT_DISORDERED, .text = unit->name,
                                           .what = muster_terrain_get_term (bar)));
  }
}

void
muster_combat_suit_all (MusterBattle *battle, MusterBattleDice *dice)
{
  MUSTER_FOR_EACH_COMBAT_UNIT (unit, battle) {
    if (muster_combat_unit_is_fighting (unit))
      muster_combat_suit_ground (battle, unit,
                                 muster_combat_get_terrains (battle, MUSTER_SPOT_OF (unit)), dice);
  }
}

static void
check_morale (MusterBattle *battle,
              int index,
              int attacker,
              MusterShock shock,
              MusterBattleDice *dice)
{
  static const char *const failures[] = { NULL, "nerve-scatters", "nerve-halts", "nerve-flees" };
  MusterCombatUnit *unit = muster_combat_get_unit (battle, index);
  MusterSum morale = muster_combat_get_morale (battle, unit);

  if (muster_combat_pass_check (
        battle, dice,
        MUSTER_NEWS (COMBAT_MORALE_ROLL, .text = unit->name, .key = { index, attacker }), &morale,
        "nerve-holds", failures[shock]))
    return;

  scatter (unit);
  if (shock >= MUSTER_SHOCK_HALTS) {
    unit->verb = 0;
    unit->has_acted = TRUE;
  }

  if (shock == MUSTER_SHOCK_ROUTS) {
    unit->condition = MUSTER_CONDITION_FLEEING;
    unit->fled_in = battle->head.round;
    unit->failed_rallies = 0;
  }
}

/* Part @n of @total, shared as evenly as can be, the larger parts first. */
static int
get_share (int total, int n, int n_parts)
{
  return total / n_parts + (n < total % n_parts ? 1 : 0);
}

static void
place_part (MusterBattle *battle, MusterCombatUnit *part, int n, int n_parts)
{
  double offset =
    (n - (n_parts - 1) / 2.0) * (muster_combat_get_footprint (battle, part).width + INTERVAL);
  MusterSpot spot = muster_spot_step (MUSTER_SPOT_OF (part), part->facing + 90, offset);

  if (muster_combat_find_obstacle (battle, part, MUSTER_SPOT_OF (part), spot, NULL) != NULL)
    return;

  if (muster_combat_unit_get_branch (part) != MUSTER_BRANCH_GUNS ||
      muster_combat_find_bar (battle, muster_combat_get_terrains (battle, spot), part->formation) ==
        MUSTER_N_TERRAINS)
    muster_combat_place (battle, part, (int) lround (spot.x), (int) lround (spot.y));
}

/* Shares @men among new units, side by side. If the battle has no room for them, they leave it. */
static void
split (MusterBattle *battle, int index, int men, int n_parts)
{
  MusterCombatUnit whole = *muster_combat_get_unit (battle, index);

  n_parts = MIN (n_parts, men);
  if (n_parts == 0 || muster_combat_get_n_units (battle) + n_parts > MUSTER_MAX_BATTLE_PARTS)
    return;

  muster_combat_get_unit (battle, index)->detached += men;
  for (int n = 0; n < n_parts; n++) {
    MusterCombatUnit *part = muster_battle_add_part (battle, &muster_combat_unit_type);
    /* Translators: a part of a unit that has split, as in "Picardie/2". */
    g_autofree char *name = g_strdup_printf (C_ ("part of a unit", "%1$s/%2$d"), whole.name, n + 1);

    *part = whole;
    part->name = muster_pool_intern (battle->pool, name);
    part->origin = whole.origin > 0 ? whole.origin : index + 1;
    part->size++;
    part->condition = MUSTER_CONDITION_STEADY;
    part->men = get_share (men, n, n_parts);
    part->guns = part->guns_lost = part->hit_points = part->damage = part->dead = part->wounded =
      part->detached = part->verb = 0;
    part->player_officer = whole.player_officer && n == 0;
    if (whole.condition == MUSTER_CONDITION_BROKEN &&
        muster_combat_unit_get_branch (part) == MUSTER_BRANCH_HORSE)
      scatter (part);
    place_part (battle, part, n, n_parts);
  }
}

void
muster_combat_dissolve (MusterBattle *battle, int index, MusterBattleDice *dice)
{
  MusterCombatUnit *unit = muster_combat_get_unit (battle, index);
  int hit_points = muster_combat_get_hit_points (battle, unit);
  int first = muster_combat_get_n_units (battle);
  int n_parts;

  unit->condition = MUSTER_CONDITION_DISSOLVED;
  muster_battle_tell (dice, MUSTER_NEWS (COMBAT_DISSOLVED, .text = unit->name));
  split (battle, index, muster_combat_unit_get_standing (unit),
         muster_combat_get_n_parts (battle, unit));

  n_parts = muster_combat_get_n_units (battle) - first;
  for (int n = 0; n < n_parts; n++) {
    MusterCombatUnit *part = muster_combat_get_unit (battle, first + n);
    int full = muster_combat_get_full_hit_points (battle, part);
    int share = get_share (hit_points, n, n_parts);

    part->damage = full - CLAMP (share, 1, full);
  }
}

static void
strew (MusterBattle *battle, const MusterCombatUnit *unit)
{
  int debris = muster_combat_get_size (battle, unit)->debris;
  MusterCombatArea *area;

  if (battle->parts[MUSTER_COMBAT_PART_AREA]->len >= MUSTER_MAX_BATTLE_PARTS ||
      (debris == 0 && muster_combat_unit_get_branch (unit) != MUSTER_BRANCH_FOOT))
    return;

  area = muster_battle_add_part (battle, &muster_combat_area_type);
  area->is_round = debris > 0;
  area->terrain = debris > 0 ? MUSTER_TERRAIN_DEAD_HORSE : MUSTER_TERRAIN_DEAD_FOOT;
  area->patch = debris > 0 ? (MusterPatch){ unit->x, unit->y, 0, debris, debris }
                           : muster_combat_get_footprint (battle, unit);
}

static void
abandon_guns (MusterBattle *battle,
              const MusterCombatUnit *unit,
              int n_parts,
              int attacker,
              MusterBattleDice *dice)
{
  int kept = n_parts > 0
               ? n_parts * muster_combat_get_tables (battle)->sizes[MUSTER_SIZE_GUN_SQUAD].most_guns
               : 1;
  const MusterCombatUnit *captor = muster_combat_lookup_unit (battle, attacker);
  MusterBattleNews news = { MUSTER_EVENT_COMBAT_GUNS_ABANDONED, unit->name,
                            .number = muster_combat_get_guns (battle, unit) - kept };

  if (captor == NULL || muster_combat_unit_get_branch (captor) == MUSTER_BRANCH_GUNS)
    news.kind = MUSTER_EVENT_COMBAT_GUNS_DESTROYED;
  if (news.number > 0)
    muster_battle_tell (dice, &news);
}

static void
break_up (MusterBattle *battle, int index, int attacker, MusterBattleDice *dice)
{
  MusterCombatUnit *unit = muster_combat_get_unit (battle, index);
  const MusterSizeRules *size = muster_combat_get_size (battle, unit);
  int men = muster_combat_unit_get_standing (unit);
  int n_whole = muster_combat_get_n_parts (battle, unit);
  int n_left = MIN (size->break_parts, n_whole);
  int survivors = n_whole > 0 ? men * n_left / n_whole : MIN (size->survivors, men);
  int lost = men - survivors;
  int first = muster_combat_get_n_units (battle);

  unit->condition = MUSTER_CONDITION_BROKEN;
  unit->dead += lost / 2;
  unit->wounded += lost - lost / 2;
  muster_battle_tell (dice, MUSTER_NEWS (COMBAT_BROKEN, .text = unit->name, .number = lost));
  abandon_guns (battle, unit, n_left, attacker, dice);
  strew (battle, unit);
  split (battle, index, survivors, n_left);

  for (int i = first; i < muster_combat_get_n_units (battle); i++)
    check_morale (battle, i, attacker, MUSTER_SHOCK_ROUTS, dice);
}

/* @attacker is a unit's index, or the key of an area effect. */
static void
suffer (MusterBattle *battle,
        int index,
        int attacker,
        int damage,
        MusterShock shock,
        MusterBattleDice *dice)
{
  MusterCombatUnit *unit = muster_combat_get_unit (battle, index);
  int before = muster_combat_get_hit_points (battle, unit);
  int half = muster_combat_get_full_hit_points (battle, unit) / 2;

  unit->damage += MIN (damage, before);

  if (before > half && before - damage <= half)
    shock = MUSTER_SHOCK_ROUTS;

  if (damage >= before)
    break_up (battle, index, attacker, dice);
  else if (shock != MUSTER_SHOCK_NONE && unit->condition != MUSTER_CONDITION_FLEEING)
    check_morale (battle, index, attacker, shock, dice);
}

void
muster_combat_harm (MusterBattle *battle,
                    int index,
                    int attacker,
                    int damage,
                    MusterShock shock,
                    MusterBattleDice *dice)
{
  muster_battle_tell (dice, &(MusterBattleNews){ attacker == index ? MUSTER_EVENT_COMBAT_HARMED
                                                                   : MUSTER_EVENT_COMBAT_STRUCK,
                                                 muster_combat_get_unit (battle, index)->name,
                                                 muster_combat_get_unit (battle, attacker)->name,
                                                 .number = damage });
  suffer (battle, index, attacker, damage, shock, dice);
}

void
muster_combat_harm_by_effect (MusterBattle *battle,
                              int index,
                              MusterEffect effect,
                              int key,
                              int damage,
                              MusterBattleDice *dice)
{
  gboolean shocks = muster_combat_get_tables (battle)->effects[effect].forces_morale;

  muster_battle_tell (dice, MUSTER_NEWS (COMBAT_CAUGHT,
                                         .text = muster_combat_get_unit (battle, index)->name,
                                         .what = muster_effect_terms[effect], .number = damage));
  suffer (battle, index, key, damage, shocks ? MUSTER_SHOCK_HALTS : MUSTER_SHOCK_NONE, dice);
}
