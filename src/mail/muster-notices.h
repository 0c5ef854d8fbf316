/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-message.h"

/* What the GM is told of a message. */

/* In a few words, why it waits or is ignored; or that it counts. */
const char *muster_message_get_reason (MusterGame *game, const MusterMessage *self);

/* The same in sentences. There are none for a message that simply counts. */
GStrv muster_message_list_notices (MusterGame *game, const MusterMessage *self);
