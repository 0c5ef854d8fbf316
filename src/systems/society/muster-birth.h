/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-society.h"

/* 1: what a man is born to. */

typedef enum {
  MUSTER_BIRTH_CLASS,
  MUSTER_BIRTH_RANK,
  MUSTER_BIRTH_ORPHAN, /* counts only for a first son */
  MUSTER_BIRTH_FATHER,
  MUSTER_BIRTH_TITLE, /* counts only for a noble */
  MUSTER_N_BIRTH_DICE,
} MusterBirthDie;

typedef struct {
  int dice[MUSTER_N_BIRTH_DICE];

  /* What muster_birth_read() makes of them. The first three are terms. */
  const char *birth_class;
  const char *rank;
  const char *father;
  gboolean is_orphan;
  const MusterTitle *title; /* his father's, and an orphan's own */
  int sl;
  int cash;
  int allowance;
  int inheritance; /* still to come */
} MusterBirth;

/* The dice depend on the game's month and @key. */
MusterBirth muster_birth_roll (MusterGame *game, const char *key);

/* Works out the rest from the dice, which the GM may have changed. */
void muster_birth_read (MusterBirth *self, MusterGame *game);

/* Whether that die has any bearing on this birth. */
gboolean muster_birth_uses_die (const MusterBirth *self, MusterBirthDie die);

/* What that die came to, such as "Gentleman" or "His father lives". It must have a bearing. */
const char *muster_birth_describe_die (const MusterBirth *self, MusterBirthDie die);

/* Gives @model the SL, cash and allowance of this birth. */
void muster_birth_endow (const MusterBirth *self, MusterSheet *model);

/* Adds a player's character as muster_edit_add_character() does, with this birth. The SL and money
 * are those of @model. */
const MusterSheet *muster_birth_add_character (const MusterBirth *self,
                                               MusterGame *game,
                                               const MusterSheet *model,
                                               GError **error);

/* Whether he is a first son whose father lives. */
gboolean muster_birth_is_heir (MusterGame *game, const MusterSheet *man);

/* The GM's edit: the father of an heir dies. */
gboolean muster_birth_inherit (MusterGame *game, const MusterSheet *man, GError **error);

/* His birth in a sentence, or NULL if it was not rolled. */
char *muster_birth_dup_summary (MusterGame *game, const MusterSheet *man);

/* The same for a man who is not yet in the game. */
char *muster_birth_to_string (const MusterBirth *self);
