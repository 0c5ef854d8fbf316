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
  char *effect;      /* what would happen; NULL if impossible */
  char *reason;      /* why it is irregular or impossible; NULL if fine */
  gboolean is_there; /* it is impossible only because it is made already */
} MusterJudgement;

void muster_judgement_clear (MusterJudgement *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MusterJudgement, muster_judgement_clear)

/* A regiment goes to a brigade or to Paris, or changes places with another regiment. A formation
 * goes under a larger one, or leaves its field force for Paris. A man goes to a post, to a unit
 * (its command, or its ranks), to another man's place, or to Paris from the staff or the Frontier.
 * Nobody holds two commands: he gives up the one that he had, and changes places with an officer of
 * the same standing. */
MusterJudgement muster_move_judge (MusterGame *game, const MusterMove *move);

/* One named transaction. An impossible move is refused with its reason. */
gboolean muster_move_make (MusterGame *game, const MusterMove *move, GError **error);

/* Several units or men, all to one place. */
typedef struct {
  const GPtrArray *what;
  gconstpointer where;
  MusterSeason season;
} MusterMoves;

/* The same two. Whatever is there already, or goes with a formation that is moved, is left out; the
 * rest all go, or none. */
MusterJudgement muster_moves_judge (MusterGame *game, const MusterMoves *moves);
gboolean muster_moves_make (MusterGame *game, const MusterMoves *moves, GError **error);
