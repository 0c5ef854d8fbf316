/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-order.h"

#include <glib/gi18n-lib.h>

static const MusterOrderInfo kinds[] = {
#define MUSTER_ORDER(NAME, id, section, ...) { id, MUSTER_SECTION_##section, __VA_ARGS__ },
#include "orders/muster-orders.h"
#undef MUSTER_ORDER
};

static const char *const kind_ids[] = {
#define MUSTER_ORDER(NAME, id, ...) id,
#include "orders/muster-orders.h"
#undef MUSTER_ORDER
  NULL,
};

static const MusterField fields[] = {
  MUSTER_FIELD (CHOICE, "kind", MusterOrder, kind, .choices = kind_ids),
  MUSTER_FIELD (WORD, "word", MusterOrder, word),
  MUSTER_FIELD (NUMBER, "number", MusterOrder, number, MUSTER_ANY_AMOUNT),
};

MUSTER_DEFINE_RECORD_TYPE (muster_order_type, "order", MusterOrder, fields, .is_input = TRUE);

const MusterOrderInfo *
muster_order_kind_get_info (MusterOrderKind kind)
{
  return &kinds[kind];
}

static char *
dup_prefix (MusterGame *game, const MusterSheet *man)
{
  return g_strjoin ("|", muster_month_get_code (muster_game_get_month (game)).text, man->id, "",
                    NULL);
}

GPtrArray *
muster_orders_list (MusterGame *game, const MusterSheet *man)
{
  g_autofree char *prefix = dup_prefix (game, man);

  return muster_game_list (game, &muster_order_type, prefix);
}

const MusterOrder *
muster_orders_find (MusterGame *game, const MusterSheet *man, MusterOrderKind kind)
{
  g_autoptr (GPtrArray) orders = muster_orders_list (game, man);
  const MusterOrder *found = NULL;

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (order->kind == kind)
      found = order;
  }

  return found;
}

void
muster_orders_add (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  g_autoptr (GPtrArray) orders = muster_orders_list (game, man);
  g_autofree char *prefix = dup_prefix (game, man);
  g_autofree char *id = g_strdup_printf ("%s%03u", prefix, orders->len + 1);
  MusterOrder *added = muster_game_add (game, &muster_order_type, id);

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    muster_field_copy (&fields[i], added, order);
}
