/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-intake.h"

/* One message as it was sent. One that does not count can be corrected, given to a character and
 * stored. */
#define MUSTER_TYPE_MESSAGE_VIEW (muster_message_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterMessageView, muster_message_view, MUSTER, MESSAGE_VIEW, GtkBox)

/* Corrections that the GM is still making to the same message stay. */
void
muster_message_view_show (MusterMessageView *self, MusterGame *game, const MusterMessage *message);

/* Keeps the correction that is being typed. Returns FALSE, having said why, if it is refused. */
gboolean muster_message_view_finish (MusterMessageView *self);
