/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-warnings.h"

/* The army as it stood in a finished month, and what had changed since the month before. */

/* Its subject is a unit, a post or a man of the past game. */
typedef MusterWarning MusterArmyChange;

typedef struct {
  MusterGame *game;   /* to be read, and never saved */
  GPtrArray *changes; /* of MusterArmyChange, from the top of the army down */
} MusterPastArmy;

MusterPastArmy *muster_past_army_new (MusterGame *game, MusterMonth month, GError **error);
void muster_past_army_free (MusterPastArmy *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterPastArmy, muster_past_army_free)

/* The changes of @subject, one a line, or NULL. */
char *muster_past_army_dup_changes (const MusterPastArmy *self, gconstpointer subject);
