/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-battle-system.h"

/* Scripted dice, and the checks that hold for every system of battle. */

/* Dice that fall as told, and keep the events. */
typedef struct {
  MusterBattleDice dice;
  GStrv faces;
  int n_used;
  GArray *events; /* of MusterEvent */
  MusterPool *pool;
} FixtureScript;

/* @faces is a word list, in the order of rolling. The test fails if it runs out. */
FixtureScript *fixture_script_new (const char *faces);
/* Fails the test if faces are left over. */
void fixture_script_free (FixtureScript *self);

/* Event @n, from 0, of @kind, or NULL. */
const MusterEvent *fixture_script_find (FixtureScript *self, MusterEventKind kind, int n);

/* Fights a copy of @scenario to its end, checking after each action that the battle is sound and
 * its men are conserved. A side gives random legal orders if it is in the mask @random_sides. */
MusterOutcome fixture_battle_play (const MusterBattle *scenario, guint random_sides, guint32 seed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FixtureScript, fixture_script_free)
