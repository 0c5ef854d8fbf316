/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-saved-battle.h"

/* A battle in place of a unit's Battle Result die. See docs/battles.md. */

#define MUSTER_MIN_ENEMY_PERCENT 10
#define MUSTER_MAX_ENEMY_PERCENT 1000

typedef struct {
  const MusterUnitData *unit;
  MusterSide side; /* the unit's */

  /* The field and the enemy. The unit takes the place of the scenario's troops on its side. */
  const MusterBattle *scenario;
  /* Or, with no scenario: an open field, and an enemy like the unit with this share of its men. */
  int enemy_percent;
} MusterFightOut;

/* An even fight, which the unit defends if that is its deployment. */
MusterFightOut muster_fight_out_suggest (MusterGame *game, const MusterUnitData *unit);

/* The side that @scenario calls France, or MUSTER_SIDE_NEITHER. */
MusterSide muster_fight_out_find_french (const MusterBattle *scenario);

/* A unit above or below @unit, or @unit itself, that has a battle in @month. NULL if none has. */
const MusterUnitData *
muster_fight_out_find_kin (MusterGame *game, const MusterUnitData *unit, MusterMonth month);

/* Whether @unit can be given a battle this month. */
gboolean muster_fight_out_judge (MusterGame *game, const MusterUnitData *unit, GError **error);

/* Whether @scenario is of the system for a @unit that can fight. */
gboolean muster_fight_out_judge_scenario (const MusterUnitData *unit,
                                          const MusterBattle *scenario,
                                          GError **error);

/* One transaction. The GM commands the French, and may edit the scenario before he begins. */
const MusterSavedBattle *
muster_fight_out_add (MusterGame *game, const MusterFightOut *wanted, GError **error);

/* The battle of the unit @id in @month, or NULL. */
const MusterSavedBattle *
muster_fight_out_lookup (MusterGame *game, const char *id, MusterMonth month);

/* The Battle Result that a finished @battle gives @side. */
int muster_fight_out_get_result (const MusterBattle *battle, MusterSide side);
/* The same, for a caller who has the @tallies of both sides. */
int
muster_fight_out_weigh (const MusterBattle *battle, MusterSide side, const MusterTally *tallies);

/* The step of the Battle Results, in which a unit that has a battle takes its result and losses. */
void muster_fight_out_resolve_results (MusterTurn *turn);

/* For the month's close: the wounded and the invalids who are due return, and Paris recruits. */
void muster_fight_out_recover (MusterTurn *turn);
