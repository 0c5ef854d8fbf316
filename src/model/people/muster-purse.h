/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-tell.h"

/* What costs nothing is within anyone's means, even a debtor's. */
static inline gboolean
muster_purse_can_afford (const MusterSheet *man, int crowns)
{
  return crowns <= 0 || man->cash >= crowns;
}

/* Records @line, whose `crowns` are negative, as a charge that its man cannot decline. The GM is
 * told if it leaves him in debt. */
void muster_purse_charge (MusterGame *game, const MusterEvent *line);

/* The GM's own line in a man's ledger, as one transaction. */
gboolean muster_purse_add_line (MusterGame *game,
                                const MusterSheet *man,
                                int crowns,
                                int sp,
                                const char *text,
                                GError **error);
