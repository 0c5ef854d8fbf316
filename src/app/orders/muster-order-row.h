/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-reading.h"

/* One order or condition in the form, with an editor for each argument.
 *
 * ::changed follows an edit; ::remove asks for the order to be taken out. */
#define MUSTER_TYPE_ORDER_ROW (muster_order_row_get_type ())
G_DECLARE_FINAL_TYPE (MusterOrderRow, muster_order_row, MUSTER, ORDER_ROW, GtkListBoxRow)

/* @order belongs to @reading, and is edited in place. @link, such as "Else", may be NULL. */
GtkWidget *muster_order_row_new (MusterGame *game,
                                 const MusterReading *reading,
                                 MusterOrder *order,
                                 const char *link);

MusterOrder *muster_order_row_get_order (MusterOrderRow *self);

/* NULL for none. */
void muster_order_row_set_warning (MusterOrderRow *self, const char *warning);

/* Asks for the first argument that is missing, as soon as the row is laid out. */
void muster_order_row_prompt (MusterOrderRow *self);
