/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"
#include "muster-history.h"

/* Shared by the files that make up MusterGame, and no others. */
struct _MusterGame {
  GObject parent_instance;

  MusterPool *pool;
  MusterStore *store;
  MusterJournal *journal;
  MusterHistory *history;

  MusterRuleset *built_in_rules;
  MusterRuleset *base_rules;
  MusterRuleset *rules;
  GPtrArray *house_rules; /* the ids and values that those two were made from */
  GPtrArray *former_rules;

  const char *causes; /* the orders that events are now put down to */

  MusterOccasion occasion;

  GHashTable *entities; /* by live record */
  guint saved_revision;
  guint announced_revision;
  MusterState announced_state;
  gboolean announced_modified;
};

/* Tells views and scripts of whatever has changed, once no transaction is open. */
void muster_game_announce (MusterGame *self);
