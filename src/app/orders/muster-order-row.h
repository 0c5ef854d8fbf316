/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-order-draft.h"

/* One order or condition in the form, with an editor for each argument.
 *
 * ::changed follows an edit; ::remove asks for the order to be taken out; ::extend asks for
 * an extra, a MusterOrderInfo, to be added to it. */
#define MUSTER_TYPE_ORDER_ROW (muster_order_row_get_type ())
G_DECLARE_FINAL_TYPE (MusterOrderRow, muster_order_row, MUSTER, ORDER_ROW, GtkListBoxRow)

/* @order belongs to @draft, and is edited in place. */
GtkWidget *muster_order_row_new (MusterOrderDraft *draft, MusterOrder *order);

MusterOrder *muster_order_row_get_order (MusterOrderRow *self);

/* NULL for none. */
void muster_order_row_set_warning (MusterOrderRow *self, const char *warning);

/* Asks for the first argument that is missing, as soon as the row is laid out. */
void muster_order_row_prompt (MusterOrderRow *self);
