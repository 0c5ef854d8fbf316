/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-document.h"
#include "muster-saved-battle.h"

/* A unit combat has a hundred rounds, so its story keeps to the turning points: what befell the
 * units that took the field, and not each volley or each remnant. @events are those of @battle. */
void
muster_combat_add_story (MusterDocument *document, const MusterBattle *battle, GPtrArray *events);
