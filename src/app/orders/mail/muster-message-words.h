/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-message.h"
#include "muster-status-row.h"

/* How the window speaks of a message. */

/* Its character's name, else its subject, its sender or its file. */
const char *muster_message_get_title (MusterGame *game, const MusterMessage *message);

/* Its sender, whoever forwarded it, its date in local time and its file. */
char *muster_message_dup_origin (const MusterMessage *message);

/* Whether it counts, waits or is ignored, and why. */
char *
muster_message_dup_status (MusterGame *game, const MusterMessage *message, MusterRowStatus *status);
