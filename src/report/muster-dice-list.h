/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* Verifiable dice: the published list of one month's rolls for one audience, with the seed that
 * made them and a promise of the next month's. See docs/dice.md. */

typedef struct {
  char *key;
  MusterThrow published;
  MusterThrow computed;
  gboolean is_overruled;

  /* Sentences from muster_dice_keys_check(), or NULL. */
  char *fault;
  char *claim;
} MusterListedRoll;

typedef struct {
  MusterMonth month;
  char *audience; /* "everyone" or "player:AdT" */
  MusterSeed seed;
  MusterSeed next; /* the promise of the next month's seed */
  GArray *rolls;   /* of MusterListedRoll */
} MusterDiceList;

/* The SHA-256 of @seed, which binds the GM to it and gives nothing of it away. */
MusterSeed muster_seed_get_promise (const MusterSeed *seed);

/* Reads 64 hexadecimal digits. */
gboolean muster_seed_parse (MusterSeed *seed, const char *text);

/* The list for @player's own rolls, or with NULL for the public ones. NULL if the game does not
 * publish its dice, or if @month is not over and its seeds have still to be used. */
MusterDiceList *muster_dice_list_new (MusterGame *game, MusterMonth month, const char *player);

/* @name stands for the text in messages. */
MusterDiceList *muster_dice_list_parse (const char *text, const char *name, GError **error);
char *muster_dice_list_print (const MusterDiceList *self);

void muster_dice_list_free (MusterDiceList *self);

/* The id in its audience, or NULL for the public list. */
const char *muster_dice_list_get_player (const MusterDiceList *self);

/* Whether the published faces are those that the seed gives. */
gboolean muster_listed_roll_matches (const MusterListedRoll *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterDiceList, muster_dice_list_free)
