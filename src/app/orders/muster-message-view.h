/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-delivery.h"

/* One message as it was sent. One that does not count can be corrected, given to a character and
 * stored. */
#define MUSTER_TYPE_MESSAGE_VIEW (muster_message_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterMessageView, muster_message_view, MUSTER, MESSAGE_VIEW, GtkBox)

/* Corrections that the GM is still making to the same message stay. */
void
muster_message_view_show (MusterMessageView *self, MusterGame *game, const MusterMessage *message);

/* Its character's name, else its subject, its sender or its file. */
const char *muster_message_get_title (MusterGame *game, const MusterMessage *message);

/* Its sender, its date in local time and its file. */
char *muster_message_dup_origin (const MusterMessage *message);
