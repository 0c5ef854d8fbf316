/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-battle-records.h"
#include "muster-ruleset.h"

/* A battle as plain values, apart from any game. Before it starts it is a scenario.
 *
 * It is a head and arrays of *parts*: records of the types that its system lists. Parts refer to
 * each other by index, and have no ids. Their editable fields are the scenario; the others are
 * the state of play. */

#define MUSTER_MAX_PART_TYPES 8
#define MUSTER_MAX_BATTLE_PARTS 999 /* of one type */

typedef struct _MusterBattleSystem MusterBattleSystem;
typedef struct _MusterBattleDice MusterBattleDice;

typedef struct {
  const MusterBattleSystem *system;
  MusterRuleset *rules;
  gpointer tables;  /* the system's own digest of the rules */
  MusterPool *pool; /* for the strings of its parts */
  MusterBattleHead head;
  GArray *parts[MUSTER_MAX_PART_TYPES]; /* in the order of the system's `part_types` */
} MusterBattle;

/* An empty field, with just the parts that every battle of @system has. */
MusterBattle *muster_battle_new (const MusterBattleSystem *system, const MusterRuleset *rules);

/* No parts at all, for a reader to fill. It keeps alive @pool, which may be NULL. */
MusterBattle *muster_battle_new_bare (const MusterBattleSystem *system,
                                      const MusterRuleset *rules,
                                      MusterPool *pool);

/* The copy may go to another thread. */
MusterBattle *muster_battle_copy (const MusterBattle *self);
/* Makes a copy equal to its @original again. */
void muster_battle_reset (MusterBattle *self, const MusterBattle *original);
void muster_battle_free (MusterBattle *self);

/* Parts. Adding or removing one moves the others of its type. */

/* NULL if the system has no such parts. */
GArray *muster_battle_get_parts (const MusterBattle *self, const MusterRecordType *type);
/* NULL if there is none. The head counts as part 0 of its type. */
gpointer
muster_battle_lookup_part (const MusterBattle *self, const MusterRecordType *type, int index);
/* A blank part, after the others. */
gpointer muster_battle_add_part (MusterBattle *self, const MusterRecordType *type);
void muster_battle_remove_part (MusterBattle *self, const MusterRecordType *type, int index);

/* Sets an editable field of the head or of a part. @value is spelt as in a scenario file. */
gboolean muster_battle_set_field (MusterBattle *self,
                                  gpointer part,
                                  const char *name,
                                  const char *value,
                                  GError **error);

/* On failure both set @culprit, which may be NULL, to the part at fault or to the head. */

/* Whether it is safe to show and to keep. A scenario that is half made passes. */
gboolean muster_battle_check (const MusterBattle *self, gconstpointer *culprit, GError **error);
/* Whether it also can start. */
gboolean
muster_battle_check_ready (const MusterBattle *self, gconstpointer *culprit, GError **error);

/* Playing. */

#define MUSTER_MAX_ACTION_VALUES 8

/* Every system has this verb, and numbers its own from 1. */
#define MUSTER_VERB_WITHDRAW 0

/* An order, or a step of the battle. What `unit` and `values` mean depends on the verb. */
typedef struct {
  int verb;
  MusterSide side;
  int unit;
  int values[MUSTER_MAX_ACTION_VALUES];
} MusterBattleAction;

static inline gboolean
muster_battle_has_started (const MusterBattle *self)
{
  return self->head.round > 0;
}

static inline gboolean
muster_battle_is_over (const MusterBattle *self)
{
  return self->head.outcome != MUSTER_OUTCOME_UNDECIDED;
}

gboolean muster_battle_start (MusterBattle *self, MusterBattleDice *dice, GError **error);

/* Whose orders the battle waits for: neither's when only dice are left to roll, or it is over. */
MusterSide muster_battle_get_side_to_act (const MusterBattle *self);

/* Whether @action is legal now. @error says why not. */
gboolean
muster_battle_judge (const MusterBattle *self, const MusterBattleAction *action, GError **error);

/* Judges @action, and does it. A refusal changes nothing. */
gboolean muster_battle_act (MusterBattle *self,
                            const MusterBattleAction *action,
                            MusterBattleDice *dice,
                            GError **error);

/* The computer gives the next orders of the side to act, or with no such side takes one step. */
void muster_battle_command (MusterBattle *self, MusterBattleDice *dice);

/* For systems: moves on to the next round, or ends the battle, and says so. */
void muster_battle_open_round (MusterBattle *self, MusterBattleDice *dice);
void muster_battle_end (MusterBattle *self, MusterOutcome outcome, MusterBattleDice *dice);

/* Counting heads. */

/* The men of one unit, or of one side. Those standing and those lost add up to `men`. */
typedef struct {
  const char *name;
  const char *regiment; /* the game's regiment that they belong to, or NULL */
  MusterSide side;
  int men;
  int standing; /* those who fled included */
  int losses[MUSTER_N_LOSSES];
} MusterTally;

/* An array of MusterTally, one for each unit. */
GArray *muster_battle_list_tallies (const MusterBattle *self);
MusterTally muster_battle_count_side (const MusterBattle *self, MusterSide side);

void muster_tally_add (MusterTally *self, const MusterTally *other);

static inline int
muster_tally_get_lost (const MusterTally *self)
{
  return self->men - self->standing;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterBattle, muster_battle_free)
