/* SPDX-License-Identifier: MIT */

/* clang-format off */

/* Every kind of event, as
 *
 *   MUSTER_EVENT (NAME, "id", TOPIC, AUDIENCE, { wordings }, further members of MusterEventInfo)
 *
 * One that a step rolls has among those members
 *
 *   ROLLS (dice, sides, { "subject", "which", claim }, any other forms of its key)
 *
 * Saved games hold the ids, so a released id never changes or goes away. */

#include "muster-events-edits.h"
#include "muster-events-orders.h"
#include "muster-events-army.h"
#include "muster-events-commission.h"
#include "muster-events-paris.h"
#include "muster-events-front.h"
#include "muster-events-battle.h"
#include "muster-events-duel.h"
#include "muster-events-zone.h"
#include "muster-events-combat.h"
#include "muster-events-influence.h"
#include "muster-events-appointments.h"
#include "muster-events-discipline.h"
#include "muster-events-war.h"
#include "muster-events-merit.h"
#include "muster-events-frontier.h"
#include "muster-events-captivity.h"
