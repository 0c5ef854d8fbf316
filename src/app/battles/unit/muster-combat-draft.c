/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-draft.h"

#include <math.h>

#define DRAFT_KEY "muster-combat-draft"

struct _MusterCombatDraft {
  GObject parent_instance;

  MusterBattleBoard *board; /* which owns this */
  MusterVolley volley;
  MusterBattleAction march;
  gboolean has_march;
  MusterAreaEffect effect;
  gboolean has_effect;
};

static guint reset_signal;
static guint aimed_signal;
static guint changed_signal;

G_DEFINE_FINAL_TYPE (MusterCombatDraft, muster_combat_draft, G_TYPE_OBJECT)

static const MusterBattle *
get_battle (MusterCombatDraft *self)
{
  return muster_battle_board_get_battle (self->board);
}

static void
choose_volley (MusterCombatDraft *self, const MusterCombatUnit *unit)
{
  const MusterBattle *battle = get_battle (self);
  const MusterCombatUnit *nearest = muster_combat_find_nearest_enemy (battle, unit);
  MusterBattleAction attack;

  /* Every unit has something to shoot with. */
  self->volley.weapon = MUSTER_ATTACK_SMALL_ARMS;
  while (self->volley.weapon < MUSTER_ATTACK_ROCKETS &&
         !muster_combat_has_weapon (battle, unit, self->volley.weapon))
    self->volley.weapon++;

  if (!muster_combat_awaits_order (battle, unit))
    return;

  attack = muster_combat_get_standing_order (battle, unit);
  if (attack.verb == MUSTER_COMBAT_VERB_ATTACK) {
    self->volley = (MusterVolley){ attack.values[0], attack.values[1] };
    memcpy (self->volley.targets, attack.values + 2, sizeof self->volley.targets);
  } else if (muster_combat_choose_attack (battle, unit, &attack) > 0) {
    self->volley = (MusterVolley){ attack.values[0], 1, { attack.values[2] } };
  } else if (nearest != NULL) {
    self->volley.targets[self->volley.n_targets++] = muster_combat_get_index (battle, nearest);
  }
}

static void
reset_cb (MusterCombatDraft *self)
{
  const MusterCombatUnit *unit = muster_combat_draft_get_unit (self);

  self->volley = (MusterVolley){ 0 };
  self->has_march = self->has_effect = FALSE;
  if (unit != NULL)
    choose_volley (self, unit);

  g_signal_emit (self, reset_signal, 0);
  g_signal_emit (self, changed_signal, 0);
}

/* On the GM's turn, a unit that awaits his order is always to hand. */
static void
board_changed_cb (MusterCombatDraft *self)
{
  MusterSide side =
    get_battle (self) ? muster_battle_get_side_to_act (get_battle (self)) : MUSTER_SIDE_NEITHER;

  if (side != MUSTER_SIDE_NEITHER &&
      !muster_battle_board_get_record (self->board)->by_computer[side] &&
      muster_combat_draft_get_ready_unit (self) == NULL)
    muster_combat_draft_select_next (self, 1);
  else
    reset_cb (self);
}

static void
muster_combat_draft_class_init (MusterCombatDraftClass *klass)
{
  reset_signal = g_signal_new ("reset", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
  aimed_signal = g_signal_new ("aimed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_combat_draft_init (MusterCombatDraft *self)
{
}

MusterCombatDraft *
muster_combat_draft_of (MusterBattleBoard *board)
{
  MusterCombatDraft *self = g_object_get_data (G_OBJECT (board), DRAFT_KEY);

  if (self != NULL)
    return self;

  self = g_object_new (MUSTER_TYPE_COMBAT_DRAFT, NULL);
  self->board = board;
  g_object_set_data_full (G_OBJECT (board), DRAFT_KEY, self, g_object_unref);

  /* Coming last, these also reach a panel that the same signal has just made. */
  g_signal_connect_object (board, "changed", G_CALLBACK (board_changed_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (board, "selected", G_CALLBACK (reset_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  return self;
}

const MusterCombatUnit *
muster_combat_draft_get_unit (MusterCombatDraft *self)
{
  if (get_battle (self) == NULL)
    return NULL;

  return muster_combat_lookup_unit (
    get_battle (self), muster_battle_board_get_selected (self->board, &muster_combat_unit_type));
}

const MusterCombatUnit *
muster_combat_draft_get_ready_unit (MusterCombatDraft *self)
{
  const MusterCombatUnit *unit = muster_combat_draft_get_unit (self);

  return unit != NULL && muster_combat_awaits_order (get_battle (self), unit) ? unit : NULL;
}

const MusterVolley *
muster_combat_draft_get_volley (MusterCombatDraft *self)
{
  return &self->volley;
}

static int
find_target (const MusterVolley *self, int target)
{
  int i = 0;

  while (i < self->n_targets && self->targets[i] != target)
    i++;

  return i;
}

gboolean
muster_volley_has_target (const MusterVolley *self, int target)
{
  return find_target (self, target) < self->n_targets;
}

MusterBattleAction
muster_combat_draft_get_attack (MusterCombatDraft *self)
{
  MusterBattleAction attack =
    MUSTER_COMBAT_ORDER (get_battle (self), muster_combat_draft_get_unit (self), ATTACK,
                         self->volley.weapon, self->volley.n_targets);

  memcpy (attack.values + 2, self->volley.targets, self->volley.n_targets * sizeof (int));

  return attack;
}

void
muster_combat_draft_set_weapon (MusterCombatDraft *self, MusterAttack weapon)
{
  self->volley.weapon = weapon;
  g_signal_emit (self, changed_signal, 0);
}

void
muster_combat_draft_aim (MusterCombatDraft *self, int target)
{
  const MusterCombatUnit *unit = muster_combat_draft_get_unit (self);

  for (MusterAttack other = 0;
       other < MUSTER_N_ATTACKS &&
       !muster_combat_judge_attack (get_battle (self), unit, self->volley.weapon, target, NULL);
       other++)
    if (muster_combat_judge_attack (get_battle (self), unit, other, target, NULL))
      self->volley.weapon = other;

  self->volley = (MusterVolley){ self->volley.weapon, 1, { target } };
  g_signal_emit (self, aimed_signal, 0);
  g_signal_emit (self, changed_signal, 0);
}

void
muster_combat_draft_toggle (MusterCombatDraft *self, int target)
{
  MusterVolley *volley = &self->volley;
  int most =
    muster_combat_get_size (get_battle (self), muster_combat_draft_get_unit (self))->n_targets;
  int place = find_target (volley, target);

  if (place < volley->n_targets) {
    volley->targets[place] = volley->targets[--volley->n_targets];
  } else {
    volley->n_targets = MIN (volley->n_targets + 1, most);
    volley->targets[volley->n_targets - 1] = target;
  }

  g_signal_emit (self, aimed_signal, 0);
  g_signal_emit (self, changed_signal, 0);
}

const MusterBattleAction *
muster_combat_draft_get_march (MusterCombatDraft *self)
{
  return self->has_march ? &self->march : NULL;
}

void
muster_combat_draft_set_march (MusterCombatDraft *self, const MusterBattleAction *march)
{
  if (march == NULL && !self->has_march)
    return;

  self->has_march = march != NULL;
  if (march != NULL)
    self->march = *march;

  g_signal_emit (self, changed_signal, 0);
}

const MusterAreaEffect *
muster_combat_draft_get_effect (MusterCombatDraft *self)
{
  return self->has_effect ? &self->effect : NULL;
}

void
muster_combat_draft_set_effect (MusterCombatDraft *self, const MusterAreaEffect *effect)
{
  self->has_march = FALSE;
  self->has_effect = effect != NULL;
  if (effect != NULL)
    self->effect = *effect;

  g_signal_emit (self, changed_signal, 0);
}

void
muster_combat_draft_place_effect (MusterCombatDraft *self, MusterSpot spot)
{
  const MusterCombatField *field = muster_combat_get_field (get_battle (self));
  MusterAreaEffect effect = self->effect;

  if (effect.radius == 0)
    muster_area_effect_set_kind (&effect, get_battle (self), effect.kind);
  effect.x = (int) lround (CLAMP (spot.x, 0, field->width));
  effect.y = (int) lround (CLAMP (spot.y, 0, field->depth));
  muster_combat_draft_set_effect (self, &effect);
}

static gboolean
is_worth_selecting (const MusterBattle *battle, int kind, int index)
{
  if (!muster_battle_has_started (battle))
    return TRUE;
  if (kind != MUSTER_COMBAT_PART_UNIT)
    return FALSE;
  if (muster_battle_get_side_to_act (battle) == MUSTER_SIDE_NEITHER)
    return muster_combat_unit_is_on_field (muster_combat_get_unit (battle, index));

  return muster_combat_awaits_order (battle, muster_combat_get_unit (battle, index));
}

void
muster_combat_draft_select_next (MusterCombatDraft *self, int step)
{
  static const int kinds[] = { MUSTER_COMBAT_PART_UNIT, MUSTER_COMBAT_PART_STRUCTURE,
                               MUSTER_COMBAT_PART_AREA };
  typedef struct {
    const MusterRecordType *type;
    int index;
  } Piece;
  const MusterBattle *battle = get_battle (self);
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  int next = step > 0 ? 0 : -1;

  for (gsize k = 0; k < G_N_ELEMENTS (kinds); k++) {
    for (Piece piece = { battle->system->part_types[kinds[k]] };
         piece.index < (int) battle->parts[kinds[k]]->len; piece.index++) {
      if (muster_battle_board_get_selected (self->board, piece.type) == piece.index)
        next = (int) pieces->len - (step > 0 ? 0 : 1);
      else if (is_worth_selecting (battle, kinds[k], piece.index))
        g_array_append_val (pieces, piece);
    }
  }

  if (pieces->len > 0) {
    Piece piece = g_array_index (pieces, Piece, (next + (int) pieces->len) % (int) pieces->len);

    muster_battle_board_select (self->board, piece.type, piece.index);
  }
}
