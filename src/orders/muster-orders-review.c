/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-orders-review.h"

#include "muster-order-handler.h"

GStrv
muster_orders_list_unread (MusterGame *game, const MusterSheet *man, MusterMonth month)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (MusterOrderScope scope = 0; scope < MUSTER_N_SCOPES; scope++) {
    const MusterDispatch *sent = muster_dispatch_lookup_sent (game, man, scope, month);
    g_auto (GStrv) lines = g_strsplit (sent && sent->unread ? sent->unread : "", "\n", -1);

    g_strv_builder_addv (builder, (const char **) lines);
  }

  return g_strv_builder_end (builder);
}

static void
add_warning (GPtrArray *warnings, char *warning)
{
  if (warning != NULL && !g_ptr_array_find_with_equal_func (warnings, warning, g_str_equal, NULL))
    g_ptr_array_add (warnings, warning);
  else
    g_free (warning);
}

/* Lasting orders are meant to lie idle at times, so they get none. */
GStrv
muster_orders_list_warnings (MusterGame *game, const MusterSheet *man)
{
  g_autoptr (GPtrArray) orders =
    muster_dispatch_list_orders (game, muster_dispatch_lookup (game, man, MUSTER_SCOPE_MONTH));
  GPtrArray *warnings = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    const MusterOrderInfo *info = muster_order_kind_get_info (order->kind);

    add_warning (warnings, muster_order_section_dup_warning (info->section, game, man));
    add_warning (warnings,
                 muster_order_dup_warning (&muster_order_table, game, man, order, orders));
  }

  return (GStrv) g_ptr_array_free (warnings, FALSE);
}

MusterOrdersReview
muster_orders_review (MusterGame *game, const MusterSheet *man)
{
  const MusterDispatch *sent = muster_dispatch_lookup (game, man, MUSTER_SCOPE_MONTH);
  g_autoptr (GPtrArray) orders = muster_orders_list (game, man);
  g_autoptr (GPtrArray) waiting = muster_message_list_held (game);
  g_auto (GStrv) unread = muster_orders_list_unread (game, man, muster_game_get_month (game));
  g_auto (GStrv) warnings = muster_orders_list_warnings (game, man);
  MusterOrdersReview review = {
    .has_arrived = muster_orders_have_arrived (game, man),
    .is_partial = muster_dispatch_is_partial (game, sent),
    .has_held_press = sent != NULL && sent->held != NULL,
    .n_orders = (int) orders->len,
    .n_unread = (int) g_strv_length (unread),
    .n_warnings = (int) g_strv_length (warnings),
  };

  MUSTER_FOR_EACH (MusterMessage, message, waiting) {
    review.n_waiting += muster_same (message->who, man->id);
  }

  return review;
}
