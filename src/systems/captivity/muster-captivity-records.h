/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-sheet.h"

/* What prisons have made of a man, as a prisoner or a rescuer. */
typedef struct {
  MUSTER_RECORD_HEAD;
  int failed_escapes;
  int renown; /* SP a month for a rescue */
  MusterMonth renown_until;
} MusterCaptivity;

extern const MusterRecordType muster_captivity_type;

static inline const MusterCaptivity *
muster_captivity_get (MusterGame *game, const MusterSheet *man)
{
  return muster_game_lookup (game, &muster_captivity_type, man->id);
}
