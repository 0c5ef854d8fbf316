/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"
#include "muster-turn.h"

/* Whether any formation is in a field force next season. */
gboolean muster_plan_exists (MusterGame *game);

/* Replaces next season's plan with the Field Marshal's, as one of the GM's edits. */
gboolean muster_plan_suggest (MusterGame *game, GError **error);

/* The steps of a season's second month: deployments and the Field Marshal's plan; and, once the
 * GM has had the chance to change it, its announcement. */
void muster_plan_draw_up (MusterTurn *turn);
void muster_plan_announce (MusterTurn *turn);

/* Whether no field force is called for next season. */
gboolean muster_plan_is_peace (MusterGame *game);
