/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"

/* News of regiments on the road. It comes from comparing where each was with where it is, so it is
 * true whatever moved it: a new season, a relief or the GM. */

typedef struct {
  const MusterUnitData *regiment;
  const char *brigade; /* NULL unless that brigade is in a field force */
  int battalions_home;
} MusterQuarters;

MusterQuarters muster_marching_get_quarters (MusterGame *game, const MusterUnitData *regiment);

/* The same for every regiment, as an array of MusterQuarters. */
GArray *muster_marching_list_quarters (MusterGame *game);

/* Records how a regiment has moved since @former. Returns FALSE if it has gone nowhere. */
gboolean muster_marching_tell (MusterGame *game, const MusterQuarters *former);
void muster_marching_tell_all (MusterGame *game, const GArray *former);
