/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"

/* The step (4.2.1, 4.2.3, 4.5.1): resignations, player colonels' arrangements, first commissions,
 * the applications for every open post, and the returns from the Frontier that waited on them. */
void muster_appointments_resolve (MusterTurn *turn);

MusterAction muster_appointments_resign, muster_appointments_leave_post, muster_appointments_remove,
  muster_appointments_promote, muster_appointments_reassign;
