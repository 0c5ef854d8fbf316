/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-generated-player.h"

/* A generated player's orders about discipline. These two return whether there was a matter. */
gboolean muster_discipline_simulate_defence (const MusterPlayer *self);
gboolean muster_discipline_simulate_report (const MusterPlayer *self, const MusterSheet *man);

void muster_discipline_simulate_theft (const MusterPlayer *self);
