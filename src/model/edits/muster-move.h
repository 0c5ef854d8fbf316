/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-service.h"

/* "May this go there?", answered in one place for drags, menus and scripts. */

typedef struct {
  gconstpointer what;  /* a MusterUnitData or a MusterSheet */
  gconstpointer where; /* a MusterUnitData, a MusterPost, a MusterSheet, or NULL for Paris */
  MusterSeason season;
} MusterMove;

typedef enum {
  MUSTER_VERDICT_FINE,
  MUSTER_VERDICT_IRREGULAR, /* allowed, and shown as a warning afterwards */
  MUSTER_VERDICT_IMPOSSIBLE,
} MusterVerdict;

typedef struct {
  MusterVerdict verdict;
  char *effect; /* what would happen; NULL if impossible */
  char *reason; /* why it is irregular or impossible; NULL if fine */
} MusterJudgement;

void muster_judgement_clear (MusterJudgement *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MusterJudgement, muster_judgement_clear)

/* A regiment goes to a brigade or to Paris, or changes places with another regiment. A formation
 * goes only to Paris. A man goes to a post, to a unit (its command, or its ranks), to another
 * man's place, or to Paris from the staff or the Frontier. Nobody holds two commands: he gives up
 * the one that he had, and changes places with an officer of the same standing. */
MusterJudgement muster_move_judge (MusterGame *game, const MusterMove *move);

/* One named transaction. An impossible move is refused with its reason. */
gboolean muster_move_make (MusterGame *game, const MusterMove *move, GError **error);
