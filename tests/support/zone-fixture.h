/* SPDX-License-Identifier: MIT */

#pragma once

#include "battle-fixture.h"
#include "muster-zone-battle.h"

/* Builders for zone battles. @fields is a word list such as "class=HC men=40 lances". */

/* An open field with no troops. Both commanders are of value 3, which is worth nothing. */
MusterBattle *zone_battle (void);

void zone_set (MusterBattle *battle, gpointer part, const char *fields);

/* Unless @fields says otherwise: 100 semi-regular heavy foot of grade C, worth 900, with no
 * missile weapons. Returns its index. */
int zone_unit (MusterBattle *battle, MusterSide side, MusterBox box, const char *fields);

/* Each of these fails the test if it is refused. */
void zone_start (MusterBattle *battle);
void zone_order (MusterBattle *battle, int unit, MusterZoneOrder order, MusterBox target);
/* Closes the orders. The zones fight from left to right. */
void zone_ready (MusterBattle *battle);
/* Takes the next step, which must use exactly the dice @faces. */
void zone_next (MusterBattle *battle, const char *faces);

/* Checks dead, wounded, fit, invalids and prisoners against "7/3/2/0/0". */
void zone_assert_losses (MusterBattle *battle, int unit, const char *expected);

#define ATTACKER MUSTER_SIDE_ATTACKER
#define DEFENDER MUSTER_SIDE_DEFENDER
#define LEFT MUSTER_BOX_LEFT
#define CENTRE MUSTER_BOX_CENTRE
#define RIGHT MUSTER_BOX_RIGHT
