/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-attention.h"
#include "muster-marked-view.h"
#include "muster-mend.h"

/* Shows in @view the text that @thing is in, and points to its lines. @mend is that of @thing, or
 * NULL. Returns the message that the text came as, or NULL. */
const MusterMessage *muster_mend_context_show (MusterMarkedView *view,
                                               MusterGame *game,
                                               const MusterAttention *thing,
                                               const MusterMend *mend);
