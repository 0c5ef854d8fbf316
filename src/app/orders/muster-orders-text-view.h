/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-reading.h"

/* A man's orders as text to type or paste over, with its problems listed by line. What is typed
 * is stored on Apply, or when the focus leaves.
 *
 * ::stored (const MusterSheet *man) tells whose orders the text turned out to be. */
#define MUSTER_TYPE_ORDERS_TEXT_VIEW (muster_orders_text_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterOrdersTextView,
                      muster_orders_text_view,
                      MUSTER,
                      ORDERS_TEXT_VIEW,
                      GtkBox)

/* Text that the GM is still typing for the same man stays. */
void
muster_orders_text_view_show (MusterOrdersTextView *self, MusterGame *game, const MusterSheet *man);

/* Stores what has been typed, if anything. Returns FALSE, having said why, if it is refused. */
gboolean muster_orders_text_view_apply (MusterOrdersTextView *self);
