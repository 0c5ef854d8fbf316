/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-reading.h"

/* A form for one man's orders of one scope, made wholly from a table of orders.
 *
 * It works on a copy, in which an order may be unfinished. ::changed is emitted when the finished
 * orders have changed. */
#define MUSTER_TYPE_ORDER_FORM (muster_order_form_get_type ())
G_DECLARE_FINAL_TYPE (MusterOrderForm, muster_order_form, MUSTER, ORDER_FORM, GtkBox)

/* If these are the orders that it shows already, unfinished ones and the focus stay. */
void muster_order_form_show (MusterOrderForm *self,
                             MusterGame *game,
                             const MusterReading *reading,
                             MusterOrderScope scope);

/* The finished orders, none of them rivals, as an array of MusterOrder. */
GPtrArray *muster_order_form_list_orders (MusterOrderForm *self);
