/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-turn.h"

/* The step (4.6.3, 4.6.4): regiments are volunteered, and brigadiers in random order swap or
 * relieve one regiment each. In a season's last month this changes next season's plan; otherwise
 * the regiments change places when the month ends. */
void muster_reliefs_resolve (MusterTurn *turn);
