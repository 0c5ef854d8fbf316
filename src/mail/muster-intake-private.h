/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-correspondence.h"
#include "muster-intake.h"

/* Within a transaction, lets @message count as from its own man, unless its stamp makes it wait. */
void muster_message_place (MusterGame *game,
                           MusterCorrespondence *correspondence,
                           const MusterMessage *message);

/* Says of each of @arrivals that is not KNOWN what has become of it. */
void muster_intake_update_kinds (MusterGame *game, GPtrArray *arrivals);
