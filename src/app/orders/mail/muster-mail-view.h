/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-message.h"

/* The month's messages, those that need the GM first, beside the selected one. */
#define MUSTER_TYPE_MAIL_VIEW (muster_mail_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterMailView, muster_mail_view, MUSTER, MAIL_VIEW, AdwBin)

/* Selects @wanted; for NULL it keeps its place, or moves on from a message just dealt with. */
void muster_mail_view_update (MusterMailView *self, MusterGame *game, const MusterMessage *wanted);

/* As muster_message_view_finish(). */
gboolean muster_mail_view_finish (MusterMailView *self);
