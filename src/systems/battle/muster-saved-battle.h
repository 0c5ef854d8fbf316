/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-battle-system.h"

/* Battles kept in a game, and played with its dice. Each change is one entry in the undo list.
 *
 * A view calls muster_saved_battle_load() whenever the game changes, and reads the battle that it
 * gets. */

/* A game keeps each battle at three moments. */
typedef enum {
  MUSTER_MOMENT_NOW,
  MUSTER_MOMENT_OUTSET, /* the scenario */
  MUSTER_MOMENT_BEFORE_LAST_TURN,
  MUSTER_N_MOMENTS,
} MusterMoment;

/* An array of MusterSavedBattle, oldest first. */
GPtrArray *muster_saved_battle_list (MusterGame *game);
/* NULL if @id is NULL or unknown. */
const MusterSavedBattle *muster_saved_battle_lookup (MusterGame *game, const char *id);

/* Its name, round and outcome, without loading it. */
const MusterBattleHead *muster_saved_battle_get_head (MusterGame *game,
                                                      const MusterSavedBattle *self);

MusterBattle *
muster_saved_battle_load (MusterGame *game, const MusterSavedBattle *self, MusterMoment moment);

/* Its rolls and news, oldest first: an array of MusterEvent, for use until the game changes. */
GPtrArray *muster_saved_battle_list_events (MusterGame *game, const MusterSavedBattle *self);
GPtrArray *muster_saved_battle_list_last_events (MusterGame *game, const MusterSavedBattle *self);
/* All of them, the latest first, except that those of one turn and round keep their order. */
GPtrArray *muster_saved_battle_list_latest_first (MusterGame *game, const MusterSavedBattle *self);

/* The battle that @event belongs to, or NULL for an event of the journal. */
const MusterSavedBattle *muster_saved_battle_lookup_for_event (MusterGame *game,
                                                               const MusterEvent *event);

/* For a game just read. On failure sets @culprit to the record at fault. */
gboolean muster_saved_battle_check_all (MusterGame *game, gconstpointer *culprit, GError **error);

/* Setting up. */

/* Keeps a copy of @scenario. The GM attacks, and the computer defends. */
const MusterSavedBattle *
muster_saved_battle_add (MusterGame *game, const MusterBattle *scenario, GError **error);
gboolean
muster_saved_battle_remove (MusterGame *game, const MusterSavedBattle *self, GError **error);

/* To edit a scenario: load it, change it, and put it back under a @name for the undo menu. It is
 * refused once the battle has begun. */
gboolean muster_saved_battle_set_scenario (MusterGame *game,
                                           const MusterSavedBattle *self,
                                           const MusterBattle *scenario,
                                           const char *name,
                                           GError **error);

gboolean muster_saved_battle_set_computer (MusterGame *game,
                                           const MusterSavedBattle *self,
                                           MusterSide side,
                                           gboolean by_computer,
                                           GError **error);

/* Goes back to the scenario, with new dice. */
gboolean
muster_saved_battle_restart (MusterGame *game, const MusterSavedBattle *self, GError **error);

/* Whether it may still change: not once a month has taken its result, unless that is rewound. */
gboolean
muster_saved_battle_check_open (MusterGame *game, const MusterSavedBattle *self, GError **error);

/* Playing. Each call is one *turn*. */

/* How far the computer plays. Before the battle has begun, any of these begins it. */
typedef enum {
  MUSTER_ADVANCE_STEP,  /* begins it, or else does one muster_battle_command(), for either side */
  MUSTER_ADVANCE_TO_GM, /* until a side that the GM commands must act */
  MUSTER_ADVANCE_ROUND, /* to the end of the round, for both sides */
  MUSTER_ADVANCE_END,   /* to the end of the battle, for both sides */
  MUSTER_N_ADVANCES,
} MusterAdvance;

gboolean muster_saved_battle_act (MusterGame *game,
                                  const MusterSavedBattle *self,
                                  const MusterBattleAction *action,
                                  GError **error);
gboolean muster_saved_battle_advance (MusterGame *game,
                                      const MusterSavedBattle *self,
                                      MusterAdvance advance,
                                      GError **error);

/* The rolls of the last turn can be overruled. */
gboolean muster_saved_battle_can_overrule (MusterGame *game,
                                           const MusterSavedBattle *self,
                                           const MusterEvent *roll);

/* Gives @roll the GM's dice, or with NULL gives it back to the dice, and plays the turn again. */
gboolean muster_saved_battle_overrule (MusterGame *game,
                                       const MusterSavedBattle *self,
                                       const MusterEvent *roll,
                                       const MusterThrow *throw,
                                       GError **error);
