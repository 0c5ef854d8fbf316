/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-sheet.h"

/* What a man did before his game came to Muster: dated lines, in the GM's words. */

/* His lines, and then all that the journal has of him: an array of MusterEvent, oldest first. */
GPtrArray *muster_sheet_list_history (MusterGame *game, const MusterSheet *man);

/* Adds a line, within a transaction. One that he has already only becomes public or private.
 * Returns whether anything changed. */
gboolean muster_earlier_add (MusterGame *game,
                             const MusterSheet *man,
                             MusterMonth month,
                             const char *text,
                             gboolean is_public);

/* One transaction. */
gboolean muster_earlier_remove (MusterGame *game, const MusterEvent *line, GError **error);
