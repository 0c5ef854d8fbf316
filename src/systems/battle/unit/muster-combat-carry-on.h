/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-saved-battle.h"

/* Plays through the quiet rounds of a unit combat, as one entry in the undo list. The GM's units
 * keep to their standing orders. It stops at his first turn after a blow lands, an enemy starts to
 * charge, or a unit of his runs out of orders or gets a shot; and after a few minutes at most. */
gboolean muster_combat_carry_on (MusterGame *game, const MusterSavedBattle *saved, GError **error);
