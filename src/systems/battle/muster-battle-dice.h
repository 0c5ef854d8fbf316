/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-battle.h"
#include "muster-turn.h"

/* Where a battle's dice come from, and where its events go. A source starts with this struct. */
struct _MusterBattleDice {
  /* Fills the faces of @throw, and may mark @roll as overruled. Both are NULL in silent dice. */
  void (*throw) (MusterBattleDice *self, MusterEvent *roll, MusterThrow *throw);
  /* The event's strings last only for the call. */
  void (*record) (MusterBattleDice *self, const MusterEvent *event);

  /*< private >*/
  guint64 state;
};

/* Fast dice that tell nothing, for trials. They are the same on every machine. */
MusterBattleDice muster_battle_dice_silent (guint64 seed, guint64 trial);

/* Whether to skip work that only serves to explain. */
static inline gboolean
muster_battle_dice_are_silent (const MusterBattleDice *self)
{
  return self->record == NULL;
}

/* What a battle's event says: the members of MusterEvent that have the same names. */
typedef struct {
  MusterEventKind kind;
  const char *text;
  const char *other_text;
  const char *what;
  int number;

  /* Tells apart the rolls of one kind in one round, by things that other dice cannot shift, such
   * as the indexes of a unit and of its target. */
  int key[3];
} MusterBattleNews;

#define MUSTER_NEWS(KIND, ...) (&(MusterBattleNews){ .kind = MUSTER_EVENT_##KIND, __VA_ARGS__ })

void muster_battle_tell (MusterBattleDice *dice, const MusterBattleNews *news);

/* Rolls and records, as muster_turn_roll() does for a month. */
MusterRollResult muster_battle_roll (const MusterBattle *battle,
                                     MusterBattleDice *dice,
                                     const MusterBattleNews *about,
                                     const MusterRoll *roll);
