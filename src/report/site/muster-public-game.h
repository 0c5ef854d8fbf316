/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* A game as far as its players may know it: see "The web site" in docs/publishing.md. */
typedef struct {
  /* A copy, taken back to just after `last` or as near to that as rewinding reaches. */
  MusterGame *game;
  gboolean is_ahead; /* it did not reach, so the sheets and the army tell of later months */

  MusterMonth first;  /* of the game */
  MusterMonth last;   /* the latest that is shown, or before `first` if none is */
  GHashTable *months; /* those that are shown */
} MusterPublicGame;

/* Adds sentences to @warnings that tell the GM what is kept back, and why. */
MusterPublicGame *muster_public_game_new (MusterGame *game, GPtrArray *warnings);
void muster_public_game_free (MusterPublicGame *self);

gboolean muster_public_game_shows_month (const MusterPublicGame *self, MusterMonth month);

/* Whether @event is of such a month, or is one of the GM's edits that follow the last directly. */
gboolean muster_public_game_shows_event (const MusterPublicGame *self, const MusterEvent *event);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterPublicGame, muster_public_game_free)
