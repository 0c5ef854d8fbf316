/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-sheet.h"

/* One man's orders: the text as sent beside the form that shows how it was read. */
#define MUSTER_TYPE_ORDERS_EDITOR (muster_orders_editor_get_type ())
G_DECLARE_FINAL_TYPE (MusterOrdersEditor, muster_orders_editor, MUSTER, ORDERS_EDITOR, GtkBox)

void muster_orders_editor_show (MusterOrdersEditor *self, MusterGame *game, const MusterSheet *man);

/* Stores what is being typed. Returns FALSE, having said why, if it is refused. */
gboolean muster_orders_editor_finish (MusterOrdersEditor *self);
