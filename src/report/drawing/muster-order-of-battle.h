/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"

/* A month's fighting, read from its events and not from today's army, which may have changed. */

/* The FOUGHT events among @events of the units directly under the one in @superior, in order of
 * number. For NULL, those that had no superior: the forces' heads in order, then lone regiments. */
GPtrArray *
muster_order_of_battle_list (MusterGame *game, GPtrArray *events, const MusterEvent *superior);

/* The deployment of the force that @head led, or MUSTER_N_DEPLOYMENTS for a lone regiment. */
MusterDeployment muster_order_of_battle_get_deployment (GPtrArray *events, const MusterEvent *head);

/* "Field Force 1: Defence", or for a lone regiment "On the frontier". */
char *muster_order_of_battle_dup_title (GPtrArray *events, const MusterEvent *head);

char *muster_force_dup_title (int number, MusterDeployment deployment);
