/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-sheet.h"

/* What is held against a man. */
typedef struct {
  MUSTER_RECORD_HEAD;
  const char *charges; /* a word list of the offences that he awaits trial for */
  MusterMonth charged;
  const char *accuser;     /* the player who brought the last of them */
  const char *reported;    /* a word list of offences on which a player's superior has yet to act */
  const char *reported_to; /* that superior */
  int embezzled;           /* the crowns that were noticed, and that a court may take back */
  int extra_duty;          /* weeks of barracks duty owed as a punishment; the weeks work it off */
  int new_duty; /* given this month, after he wrote his orders, and so owed from the next */
} MusterDiscipline;

extern const MusterRecordType muster_discipline_type;

static inline const MusterDiscipline *
muster_discipline_get (MusterGame *game, const MusterSheet *man)
{
  return muster_game_lookup (game, &muster_discipline_type, man->id);
}
