/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-mend.h"
#include "muster-remembered.h"

/* The words that @remedy changes, and what it makes of them: "the Kennel" and "Hunter's". Returns
 * FALSE if there is nothing that could be read by itself another time. */
gboolean muster_mend_find_wording (const MusterMend *self,
                                   const MusterRemedy *remedy,
                                   char **wording,
                                   char **meaning);

/* Each is one transaction, in which this month's texts that have the wording are read again. */

/* @man is NULL for everybody. */
gboolean muster_mend_remember (MusterGame *game,
                               const MusterSheet *man,
                               const char *wording,
                               const char *meaning,
                               GError **error);
gboolean muster_mend_forget (MusterGame *game, const MusterRemembered *remembered, GError **error);
