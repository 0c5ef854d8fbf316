/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-battle-system.h"

#include <glib/gi18n-lib.h>

#include "muster-xml-reader.h"

MusterBattle *
muster_battle_new_bare (const MusterBattleSystem *system,
                        const MusterRuleset *rules,
                        MusterPool *pool)
{
  MusterBattle *self = g_new0 (MusterBattle, 1);

  self->system = system;
  self->rules = muster_ruleset_ref ((MusterRuleset *) rules);
  self->tables = g_malloc0 (system->tables_size);
  self->pool = muster_pool_new (pool);
  self->head.type = &muster_battle_head_type;
  /* With room reserved, even an empty array has an address to loop from. */
  for (int i = 0; system->part_types[i] != NULL; i++)
    self->parts[i] = g_array_sized_new (FALSE, TRUE, system->part_types[i]->size, 1);

  system->read_tables (rules, self->tables);

  return self;
}

MusterBattle *
muster_battle_new (const MusterBattleSystem *system, const MusterRuleset *rules)
{
  MusterBattle *self = muster_battle_new_bare (system, rules, NULL);

  self->head.name = _ ("New Battle");
  self->head.side_names[MUSTER_SIDE_ATTACKER] = _ ("France");
  self->head.side_names[MUSTER_SIDE_DEFENDER] = _ ("Spain");
  system->lay_out (self);

  return self;
}

MusterBattle *
muster_battle_copy (const MusterBattle *self)
{
  MusterBattle *copy = muster_battle_new_bare (self->system, self->rules, self->pool);

  muster_battle_reset (copy, self);

  return copy;
}

void
muster_battle_reset (MusterBattle *self, const MusterBattle *original)
{
  self->head = original->head;
  for (int i = 0; self->system->part_types[i] != NULL; i++) {
    g_array_set_size (self->parts[i], 0);
    g_array_append_vals (self->parts[i], original->parts[i]->data, original->parts[i]->len);
  }
}

void
muster_battle_free (MusterBattle *self)
{
  for (int i = 0; self->system->part_types[i] != NULL; i++)
    g_array_unref (self->parts[i]);
  muster_pool_unref (self->pool);
  muster_ruleset_unref (self->rules);
  g_free (self->tables);
  g_free (self);
}

GArray *
muster_battle_get_parts (const MusterBattle *self, const MusterRecordType *type)
{
  for (int i = 0; self->system->part_types[i] != NULL; i++)
    if (self->system->part_types[i] == type)
      return self->parts[i];

  return NULL;
}

gpointer
muster_battle_lookup_part (const MusterBattle *self, const MusterRecordType *type, int index)
{
  GArray *parts = muster_battle_get_parts (self, type);

  if (type == &muster_battle_head_type && index == 0)
    return (gpointer) &self->head;
  if (parts == NULL || index < 0 || (guint) index >= parts->len)
    return NULL;

  return parts->data + type->size * index;
}

gpointer
muster_battle_add_part (MusterBattle *self, const MusterRecordType *type)
{
  GArray *parts = muster_battle_get_parts (self, type);
  MusterRecord *part;

  g_array_set_size (parts, parts->len + 1);
  part = muster_battle_lookup_part (self, type, (int) parts->len - 1);
  part->type = type;

  return part;
}

void
muster_battle_remove_part (MusterBattle *self, const MusterRecordType *type, int index)
{
  g_array_remove_index (muster_battle_get_parts (self, type), index);
}

gboolean
muster_battle_set_field (MusterBattle *self,
                         gpointer part,
                         const char *name,
                         const char *value,
                         GError **error)
{
  const MusterRecordType *type = ((MusterRecord *) part)->type;
  const MusterField *field = muster_record_type_lookup_field (type, name);
  g_autofree char *clean = muster_text_clean (value ? value : "");
  MusterRecordBuffer changed = { .bytes = { 0 } };

  if (field == NULL || !(field->flags & MUSTER_FIELD_EDITABLE))
    return muster_xml_refuse_attribute (type->name, name, error);
  if (!muster_field_parse (field, &changed, clean, self->pool, error) ||
      !muster_field_check (field, &changed, error))
    return FALSE;

  muster_field_copy (field, part, &changed);

  return TRUE;
}

static gboolean
check_fields (gconstpointer part, gconstpointer *culprit, GError **error)
{
  const MusterRecordType *type = ((const MusterRecord *) part)->type;

  *culprit = part;
  for (guint i = 0; i < type->n_fields; i++)
    if (!muster_field_check (&type->fields[i], part, error))
      return FALSE;

  return TRUE;
}

static gboolean
check_parts (const MusterBattle *self,
             const MusterRecordType *type,
             gconstpointer *culprit,
             GError **error)
{
  gconstpointer part;

  for (int i = 0; (part = muster_battle_lookup_part (self, type, i)) != NULL; i++) {
    if (!check_fields (part, culprit, error))
      return FALSE;
    if (i == MUSTER_MAX_BATTLE_PARTS)
      return muster_fail (error, MUSTER_ERROR_LIMIT, _ ("A battle may have at most %1$d of <%2$s>"),
                          MUSTER_MAX_BATTLE_PARTS, type->name);
  }

  return TRUE;
}

gboolean
muster_battle_check (const MusterBattle *self, gconstpointer *culprit, GError **error)
{
  gconstpointer ignored;

  if (culprit == NULL)
    culprit = &ignored;

  for (int i = 0; self->system->part_types[i] != NULL; i++)
    if (!check_parts (self, self->system->part_types[i], culprit, error))
      return FALSE;

  return check_fields (&self->head, culprit, error) && self->system->check (self, culprit, error);
}

gboolean
muster_battle_check_ready (const MusterBattle *self, gconstpointer *culprit, GError **error)
{
  gconstpointer ignored;

  if (culprit == NULL)
    culprit = &ignored;
  if (!muster_battle_check (self, culprit, error))
    return FALSE;

  *culprit = &self->head;
  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    if (muster_battle_count_side (self, side).men == 0)
      /* Translators: %s is the name of a side in a battle. */
      return muster_fail (error, MUSTER_ERROR_INVALID, _ ("%s has no troops"),
                          self->head.side_names[side]);

  return self->system->check_ready (self, culprit, error);
}

gboolean
muster_battle_start (MusterBattle *self, MusterBattleDice *dice, GError **error)
{
  if (muster_battle_has_started (self))
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("The battle has already begun"));
  if (!muster_battle_check_ready (self, NULL, error))
    return FALSE;

  self->system->start (self, dice);

  return TRUE;
}

static gboolean
is_under_way (const MusterBattle *self)
{
  return muster_battle_has_started (self) && !muster_battle_is_over (self);
}

MusterSide
muster_battle_get_side_to_act (const MusterBattle *self)
{
  return is_under_way (self) ? self->system->get_side_to_act (self) : MUSTER_SIDE_NEITHER;
}

gboolean
muster_battle_judge (const MusterBattle *self, const MusterBattleAction *action, GError **error)
{
  if (!muster_battle_has_started (self))
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("The battle has not begun"));
  if (muster_battle_is_over (self))
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("The battle is over"));

  return self->system->judge (self, action, error);
}

gboolean
muster_battle_act (MusterBattle *self,
                   const MusterBattleAction *action,
                   MusterBattleDice *dice,
                   GError **error)
{
  if (!muster_battle_judge (self, action, error))
    return FALSE;

  self->system->apply (self, action, dice);

  return TRUE;
}

void
muster_battle_command (MusterBattle *self, MusterBattleDice *dice)
{
  if (is_under_way (self))
    self->system->command (self, dice);
}

void
muster_battle_open_round (MusterBattle *self, MusterBattleDice *dice)
{
  self->head.round++;
  muster_battle_tell (dice, MUSTER_NEWS (BATTLE_ROUND, .number = self->head.round));
}

void
muster_battle_end (MusterBattle *self, MusterOutcome outcome, MusterBattleDice *dice)
{
  MusterSide victor =
    outcome == MUSTER_OUTCOME_ATTACKER_WINS ? MUSTER_SIDE_ATTACKER : MUSTER_SIDE_DEFENDER;

  self->head.outcome = outcome;
  if (outcome == MUSTER_OUTCOME_DRAW)
    muster_battle_tell (dice, MUSTER_NEWS (BATTLE_DRAWN, .number = self->head.round));
  else
    muster_battle_tell (dice, MUSTER_NEWS (BATTLE_WON, .text = self->head.side_names[victor],
                                           .number = self->head.round));
}

GArray *
muster_battle_list_tallies (const MusterBattle *self)
{
  GArray *tallies = g_array_new (FALSE, FALSE, sizeof (MusterTally));

  self->system->count (self, tallies);

  return tallies;
}

MusterTally
muster_battle_count_side (const MusterBattle *self, MusterSide side)
{
  g_autoptr (GArray) tallies = muster_battle_list_tallies (self);
  MusterTally sum = { .name = self->head.side_names[side], .side = side };

  for (guint i = 0; i < tallies->len; i++)
    if (g_array_index (tallies, MusterTally, i).side == side)
      muster_tally_add (&sum, &g_array_index (tallies, MusterTally, i));

  return sum;
}

void
muster_tally_add (MusterTally *self, const MusterTally *other)
{
  self->men += other->men;
  self->standing += other->standing;
  for (MusterLoss loss = 0; loss < MUSTER_N_LOSSES; loss++)
    self->losses[loss] += other->losses[loss];
}
