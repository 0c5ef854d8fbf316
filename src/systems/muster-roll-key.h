/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-event.h"
#include "muster-ruleset.h"

/* A roll's key, read by the forms that its kind declares. See docs/dice.md. */

/* What a form can name in braces. */
typedef enum {
  MUSTER_KEY_PLAYER,
  MUSTER_KEY_MAN, /* a player's or an NPC */
  MUSTER_KEY_OPPONENT,
  MUSTER_KEY_FORMATION,
  MUSTER_KEY_BRIGADE,
  MUSTER_KEY_REGIMENT,
  MUSTER_KEY_RELIEF,
  MUSTER_KEY_BATTALION,
  MUSTER_KEY_POST,
  MUSTER_KEY_OFFICE,
  MUSTER_KEY_FORCE,
  MUSTER_KEY_BATTLE,
  MUSTER_KEY_WEEK,
  MUSTER_KEY_ROUND,
  MUSTER_KEY_TRY,
  MUSTER_KEY_RANK,
  MUSTER_KEY_ATTRIBUTE,
  MUSTER_KEY_DIRECTION,
  MUSTER_KEY_SIDE,
  MUSTER_N_KEY_PARTS,
} MusterKeyPart;

typedef struct {
  MusterEventKind kind;
  const MusterKeyForm *form;
  char *parts[MUSTER_N_KEY_PARTS]; /* NULL for those that the form lacks */
} MusterRollKey;

/* NULL unless @subject and @which fit a form of @kind. */
MusterRollKey *muster_roll_key_new (const MusterRuleset *rules,
                                    MusterEventKind kind,
                                    const char *subject,
                                    const char *which);

/* The same for "subject|purpose|which". */
MusterRollKey *muster_roll_key_parse (const MusterRuleset *rules, const char *text);

void muster_roll_key_free (MusterRollKey *self);

/* Whether its kind of roll is made with dice such as those of @throw. */
gboolean muster_roll_key_takes (const MusterRollKey *self, const MusterThrow *throw);

/* The player's character whose seed makes the roll, or NULL if the public seed does. */
const char *muster_roll_key_get_owner (const MusterRollKey *self);

/* What the key says that only a report can confirm, or NULL. */
char *muster_roll_key_dup_claim (const MusterRollKey *self, const MusterThrow *throw);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterRollKey, muster_roll_key_free)
