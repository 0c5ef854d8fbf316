/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-dice-list.h"

/* Gives each roll of @list its `fault` or its `claim`. Whoever could choose a roll's key could
 * choose its dice, so a key must be the only one that the facts allow. */
void muster_dice_keys_check (MusterDiceList *list, const MusterRuleset *rules);
