/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-sheet.h"

#define MUSTER_MAX_STRATEGY 999

typedef enum {
  MUSTER_ETHOS_LAWFUL_GOOD,
  MUSTER_ETHOS_NEUTRAL_GOOD,
  MUSTER_ETHOS_CHAOTIC_GOOD,
  MUSTER_ETHOS_LAWFUL_NEUTRAL,
  MUSTER_ETHOS_TRUE_NEUTRAL,
  MUSTER_ETHOS_CHAOTIC_NEUTRAL,
  MUSTER_ETHOS_LAWFUL_EVIL,
  MUSTER_ETHOS_NEUTRAL_EVIL,
  MUSTER_ETHOS_CHAOTIC_EVIL,
} MusterEthos;

extern const char *const muster_ethos_terms[];

/* What promotion by merit asks about a man. An attribute is 0 until it is rolled. */
typedef struct {
  MUSTER_RECORD_HEAD;
  int intelligence;
  int wisdom;
  int charisma;
  int strategy;
  int usual_strategy; /* for his rank and Intelligence, when `strategy` last followed them */
  MusterEthos alignment;
  gboolean is_knight;
  gboolean meets_sex_prejudice;
  int race_prejudice;
  int status_bonus;
  int status_score;
} MusterMerit;

extern const MusterRecordType muster_merit_type;

static inline const MusterMerit *
muster_merit_get (MusterGame *game, const MusterSheet *man)
{
  return muster_game_lookup (game, &muster_merit_type, man->id);
}
