/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-attention.h"

/* What the Orders page reveals to go on or back among the things that need the GM; and, followed by
 * its text, to an unread line of the selected man. */
#define MUSTER_MEND_NEXT_ID "mend/next"
#define MUSTER_MEND_PREVIOUS_ID "mend/previous"
#define MUSTER_MEND_LINE_ID "mend/line/"

/* Those things one at a time, each beside the text that it is in. It goes on by itself. */
#define MUSTER_TYPE_MEND_VIEW (muster_mend_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterMendView, muster_mend_view, MUSTER, MEND_VIEW, GtkBox)

void muster_mend_view_update (MusterMendView *self, MusterGame *game);

/* These take the focus, and need an update first. */

/* Goes to @line of @man, or else to the first thing of his, or else to the first of all. Either may
 * be NULL. */
void muster_mend_view_begin (MusterMendView *self, const MusterSheet *man, const char *line);

/* Goes on for a @step of 1 and back for -1. It stays if the GM has only just come back to it. */
void muster_mend_view_move (MusterMendView *self, int step);
