/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-sheet.h"

/* The players' characters, marked by whether their orders are in.
 *
 * ::chosen (const MusterSheet *man) is emitted when the GM picks one. */
#define MUSTER_TYPE_SENDER_LIST (muster_sender_list_get_type ())
G_DECLARE_FINAL_TYPE (MusterSenderList, muster_sender_list, MUSTER, SENDER_LIST, GtkBox)

/* @selected may be NULL. */
void
muster_sender_list_update (MusterSenderList *self, MusterGame *game, const MusterSheet *selected);
