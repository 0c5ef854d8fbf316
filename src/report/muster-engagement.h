/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"

/* A month's fighting, read from its events and not from today's army, which may have changed.
 * A FOUGHT event has the unit's superior as its `other_unit`, and the deployment as `which`. */

/* The FOUGHT events among @events of the units directly under the one in @superior, in order of
 * number. For NULL, those that had no superior: the heads of the forces, and lone regiments. */
GPtrArray *
muster_engagement_list (MusterGame *game, GPtrArray *events, const MusterEvent *superior);

/* MUSTER_N_DEPLOYMENTS if the event does not say. */
MusterDeployment muster_engagement_get_deployment (const MusterEvent *fought);

/* "1st Division: Defence". */
char *muster_engagement_dup_title (MusterGame *game, const MusterEvent *fought);
