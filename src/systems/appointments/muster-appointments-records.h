/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-sheet.h"

/* 4.3: how a general's brevet stands. */
typedef struct {
  MUSTER_RECORD_HEAD;
  gboolean on_probation; /* it lasts only as long as his appointment */
} MusterBrevet;

extern const MusterRecordType muster_brevet_type;

static inline const MusterBrevet *
muster_brevet_get (MusterGame *game, const MusterSheet *man)
{
  return muster_game_lookup (game, &muster_brevet_type, man->id);
}
