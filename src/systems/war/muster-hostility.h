/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"
#include "muster-turn.h"

/* The step (4.6.1, 4.6.2): hostility, and the brigades and field forces that it calls for. */
void muster_hostility_resolve (MusterTurn *turn);

/* What next season calls for: as decided, or else as the present hostility would have it. */
int muster_mobilisation_get_wanted (MusterGame *game, int shapes[MUSTER_N_FORCES]);

/* Whether next season is one in which the army takes the field. */
gboolean muster_mobilisation_has_campaign (MusterGame *game);
