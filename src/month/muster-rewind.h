/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-steps.h"

/* The runner's work on the log. Each runs within a group transaction. */

/* Whether the log reaches back to @step of @month. */
gboolean muster_rewind_reaches (MusterGame *game, MusterMonth month, const char *step);

/* Reverses everything from @step of @month on. The GM's edits since then wait. It fails
 * if the log came from a damaged file, and the transaction must then be rolled back. */
gboolean
muster_rewind_before (MusterGame *game, MusterMonth month, const char *step, GError **error);

/* Applies again the waiting edits whose point in the month has come. */
void muster_rewind_apply_waiting (MusterGame *game);

/* Drops from the log all that came before @month's first step, but for results whose correction
 * has yet to be published. */
void muster_rewind_forget_before (MusterGame *game, MusterMonth month);
