/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-orders-review.h"
#include "muster-reading.h"
#include "muster-views.h"

/* All that he follows, as one month's orders, and the press that will be printed. */
static MusterReading *
read_in_force (const MusterShowing *showing)
{
  const MusterSheet *man = muster_sheet_lookup (showing->game, showing->id);
  MusterReading *reading = muster_reading_new (showing->game, man->id);
  g_autoptr (GPtrArray) orders = NULL;
  const MusterDispatch *sent;

  if (showing->month != MUSTER_MONTH_NONE)
    reading->month = showing->month;

  orders = muster_orders_list_for_month (showing->game, man, reading->month);
  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    muster_reading_add (reading, MUSTER_SCOPE_MONTH, order);
  }

  sent = muster_dispatch_lookup_sent (showing->game, man, MUSTER_SCOPE_MONTH, reading->month);
  reading->press = sent != NULL ? sent->press : NULL;

  return reading;
}

static void
write_text (const MusterShowing *showing, MusterColumns *columns)
{
  g_autoptr (MusterReading) reading = read_in_force (showing);
  g_autofree char *text = muster_reading_print (reading, showing->game);

  g_print ("%s", text);
}

static void
write_json (const MusterShowing *showing, JsonBuilder *json)
{
  g_autoptr (MusterReading) reading = read_in_force (showing);
  g_auto (GStrv) unread = muster_orders_list_unread (
    showing->game, muster_sheet_lookup (showing->game, showing->id), reading->month);

  json_builder_begin_object (json);
  muster_json_add_string (json, "character", reading->who);
  muster_json_add_string (json, "month", muster_month_get_code (reading->month).text);
  muster_json_begin_array (json, "orders");
  MUSTER_FOR_EACH (MusterOrder, order, reading->orders[MUSTER_SCOPE_MONTH]) {
    g_autofree char *text = muster_order_print (order, showing->game);

    json_builder_begin_object (json);
    muster_json_add_int (json, "week", order->week);
    muster_json_add_string (json, "text", text);
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
  muster_json_add_string (json, "press", reading->press);
  muster_json_add_strings (json, "unread", unread);
  json_builder_end_object (json);
}

const MusterView muster_view_orders = {
  .name = "orders",
  .summary = N_ ("A man’s orders that count, and his press that will be printed"),
  .needs_id = TRUE,
  .takes_month = TRUE,
  .is_of_orders = TRUE,
  .write_text = write_text,
  .write_json = write_json,
};
