/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-private.h"

#include <glib/gi18n-lib.h>

/* Only what falls on an area can touch a unit: a spell for one man is lost on a crowd. */

MusterBattleAction
muster_area_effect_to_action (const MusterAreaEffect *self)
{
  return (MusterBattleAction){ MUSTER_COMBAT_VERB_AREA_EFFECT,
                               .values = { (int) self->kind, self->x, self->y, self->radius,
                                           self->n_dice, self->bonus } };
}

static MusterAreaEffect
read_action (const MusterBattleAction *action)
{
  const int *values = action->values;

  return (MusterAreaEffect){ values[0], values[1], values[2], values[3], values[4], values[5] };
}

static const MusterEffectRules *
get_rules (const MusterAreaEffect *self, const MusterBattle *battle)
{
  return &muster_combat_get_tables (battle)->effects[self->kind];
}

void
muster_area_effect_set_kind (MusterAreaEffect *self, const MusterBattle *battle, MusterEffect kind)
{
  self->kind = kind;
  self->radius = get_rules (self, battle)->radius;
  self->n_dice = get_rules (self, battle)->n_dice;
}

gboolean
muster_area_effect_catches (const MusterAreaEffect *self, const MusterBattle *battle, int target)
{
  const MusterEffectRules *rules = get_rules (self, battle);
  const MusterCombatUnit *unit = muster_combat_lookup_unit (battle, target);
  MusterPatch patch = muster_combat_get_target_patch (battle, target);
  MusterSpot centre = MUSTER_SPOT_OF (self);

  if (muster_spot_get_distance (centre, muster_patch_get_nearest (&patch, centre)) >=
      self->radius + 0.5)
    return FALSE;
  if (unit != NULL)
    return muster_combat_unit_is_on_field (unit) && (!rules->heals || unit->damage > 0);

  return rules->harms_structures && !rules->heals &&
         muster_combat_get_strength (battle, muster_combat_lookup_structure (battle, target)) > 0;
}

static gboolean
catches_anything (const MusterAreaEffect *self, const MusterBattle *battle)
{
  for (int i = 0; i < muster_combat_get_n_units (battle); i++)
    if (muster_area_effect_catches (self, battle, i))
      return TRUE;

  for (int i = MUSTER_FIRST_STRUCTURE_TARGET; muster_combat_lookup_structure (battle, i); i++)
    if (muster_area_effect_catches (self, battle, i))
      return TRUE;

  return FALSE;
}

gboolean
muster_combat_judge_effect (const MusterBattle *battle,
                            const MusterBattleAction *action,
                            GError **error)
{
  MusterAreaEffect self = read_action (action);

  if ((guint) self.kind >= MUSTER_N_EFFECTS || self.radius < 1 ||
      self.radius > MUSTER_LARGEST_FIELD || self.n_dice < 1 || self.n_dice > MUSTER_MAX_DICE ||
      self.bonus < 0 || self.bonus > MUSTER_LARGEST_EFFECT_BONUS)
    return muster_combat_refuse_nonsense (error);
  if (!muster_combat_is_on_field (battle, self.x, self.y))
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("That is off the field"));

  return catches_anything (&self, battle) ||
         muster_fail (error, MUSTER_ERROR_REFUSED, _ ("Nothing in that area would be affected"));
}

static void
heal (MusterCombatUnit *unit, int amount, MusterBattleDice *dice)
{
  amount = MIN (amount, unit->damage);
  unit->damage -= amount;
  muster_battle_tell (dice, MUSTER_NEWS (COMBAT_HEALED, .text = unit->name, .number = amount));
}

/* What is left of a wall that is cut comes later in the list, and so gets its turn. */
static void
strike_structures (const MusterAreaEffect *self,
                   MusterBattle *battle,
                   int damage,
                   MusterBattleDice *dice)
{
  for (int target = MUSTER_FIRST_STRUCTURE_TARGET; muster_combat_lookup_structure (battle, target);
       target++) {
    MusterCombatStructure *structure;

    if (!muster_area_effect_catches (self, battle, target))
      continue;

    muster_combat_cut_section (battle, target, MUSTER_SPOT_OF (self));
    structure = muster_combat_lookup_structure (battle, target);
    muster_combat_harm_structure (battle, structure, damage, dice);
    if (get_rules (self, battle)->ignites)
      muster_combat_ignite (battle, structure, dice);
  }
}

void
muster_combat_let_loose (MusterBattle *battle,
                         const MusterBattleAction *action,
                         MusterBattleDice *dice)
{
  MusterAreaEffect self = read_action (action);
  MusterCombatField *field = muster_combat_get_field (battle);
  int key = MUSTER_FIRST_STRUCTURE_TARGET + field->n_effects;
  g_autoptr (GArray) caught = g_array_new (FALSE, FALSE, sizeof (int));
  MusterSum bonus = { 1, { { "effect-bonus", self.bonus } } };
  MusterRoll roll = { self.n_dice, muster_combat_get_tables (battle)->damage_die,
                      .bonus = self.bonus > 0 ? &bonus : NULL };
  int amount =
    muster_battle_roll (battle, dice,
                        MUSTER_NEWS (COMBAT_EFFECT_ROLL, .what = muster_effect_terms[self.kind],
                                     .number = self.radius, .key = { key }),
                        &roll)
      .total;

  field->n_effects = (field->n_effects + 1) % MUSTER_MAX_AMOUNT;

  /* It strikes all at once: what breaks or scatters under it is not caught anew. */
  for (int i = 0; i < muster_combat_get_n_units (battle); i++)
    if (muster_area_effect_catches (&self, battle, i))
      g_array_append_val (caught, i);

  for (guint i = 0; i < caught->len; i++) {
    int index = g_array_index (caught, int, i);

    if (get_rules (&self, battle)->heals)
      heal (muster_combat_get_unit (battle, index), amount, dice);
    else
      muster_combat_harm_by_effect (battle, index, self.kind, key, amount, dice);
  }

  strike_structures (&self, battle, amount, dice);
  muster_combat_suit_all (battle, dice);
  muster_combat_decide (battle, dice);
}
