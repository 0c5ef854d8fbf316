/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-battle-system.h"

/* Battles kept in a game, and played with its dice. Each change is one entry in the undo list.
 *
 * A view calls muster_fight_load() whenever the game changes, and reads the battle that it gets. */

/* A game keeps each battle at three moments. */
typedef enum {
  MUSTER_MOMENT_NOW,
  MUSTER_MOMENT_OUTSET, /* the scenario */
  MUSTER_MOMENT_BEFORE_LAST_TURN,
  MUSTER_N_MOMENTS,
} MusterMoment;

/* An array of MusterFight, oldest first. */
GPtrArray *muster_fight_list (MusterGame *game);
/* NULL if @id is NULL or unknown. */
const MusterFight *muster_fight_lookup (MusterGame *game, const char *id);

/* Its name, round and outcome, without loading it. */
const MusterBattleHead *muster_fight_get_head (MusterGame *game, const MusterFight *self);

MusterBattle *muster_fight_load (MusterGame *game, const MusterFight *self, MusterMoment moment);

/* Its rolls and news, oldest first: an array of MusterEvent, for use until the game changes. */
GPtrArray *muster_fight_list_events (MusterGame *game, const MusterFight *self);
GPtrArray *muster_fight_list_last_events (MusterGame *game, const MusterFight *self);
/* All of them, the latest first, except that those of one turn and round keep their order. */
GPtrArray *muster_fight_list_latest_first (MusterGame *game, const MusterFight *self);

/* The battle that @event belongs to, or NULL for an event of the journal. */
const MusterFight *muster_fight_lookup_for_event (MusterGame *game, const MusterEvent *event);

/* For a game just read. On failure sets @culprit to the record at fault. */
gboolean muster_fight_check_all (MusterGame *game, gconstpointer *culprit, GError **error);

/* Setting up. */

/* Keeps a copy of @scenario. The GM attacks, and the computer defends. */
const MusterFight *
muster_fight_add (MusterGame *game, const MusterBattle *scenario, GError **error);
gboolean muster_fight_remove (MusterGame *game, const MusterFight *self, GError **error);

/* To edit a scenario: load it, change it, and put it back under a @name for the undo menu. It is
 * refused once the battle has begun. */
gboolean muster_fight_set_scenario (MusterGame *game,
                                    const MusterFight *self,
                                    const MusterBattle *scenario,
                                    const char *name,
                                    GError **error);

gboolean muster_fight_set_computer (MusterGame *game,
                                    const MusterFight *self,
                                    MusterSide side,
                                    gboolean by_computer,
                                    GError **error);

/* Goes back to the scenario, with new dice. */
gboolean muster_fight_restart (MusterGame *game, const MusterFight *self, GError **error);

/* Whether it may still change: not once a month has taken its result, unless that is rewound. */
gboolean muster_fight_check_open (MusterGame *game, const MusterFight *self, GError **error);

/* Playing. Each call is one *turn*. */

/* How far the computer plays. Before the battle has begun, any of these begins it. */
typedef enum {
  MUSTER_ADVANCE_STEP,  /* begins it, or else does one muster_battle_command(), for either side */
  MUSTER_ADVANCE_TO_GM, /* until a side that the GM commands must act */
  MUSTER_ADVANCE_ROUND, /* to the end of the round, for both sides */
  MUSTER_ADVANCE_END,   /* to the end of the battle, for both sides */
  MUSTER_N_ADVANCES,
} MusterAdvance;

gboolean muster_fight_act (MusterGame *game,
                           const MusterFight *self,
                           const MusterBattleAction *action,
                           GError **error);
gboolean muster_fight_advance (MusterGame *game,
                               const MusterFight *self,
                               MusterAdvance advance,
                               GError **error);

/* The rolls of the last turn can be overruled. */
gboolean
muster_fight_can_overrule (MusterGame *game, const MusterFight *self, const MusterEvent *roll);

/* Gives @roll the GM's dice, or with NULL gives it back to the dice, and plays the turn again. */
gboolean muster_fight_overrule (MusterGame *game,
                                const MusterFight *self,
                                const MusterEvent *roll,
                                const MusterThrow *throw,
                                GError **error);
