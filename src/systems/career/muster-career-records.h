/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-sheet.h"

/* A man's training, and how far his month in Paris has got. */
typedef struct {
  MUSTER_RECORD_HEAD;
  int practice[MUSTER_N_WEAPONS]; /* weeks towards the next point of expertise */
  int lessons;                    /* since his last exam */
  int duty_done;                  /* weeks this month */
  int joined_week;                /* when he joined a regiment this month, or 0 */
  MusterMonth raised;             /* when he last bought or was given a rank */
  MusterMonth ma_gained;
} MusterCareer;

extern const MusterRecordType muster_career_type;

static inline const MusterCareer *
muster_career_get (MusterGame *game, const MusterSheet *man)
{
  return muster_game_lookup (game, &muster_career_type, man->id);
}
