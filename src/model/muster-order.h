/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-sheet.h"

typedef enum {
#define MUSTER_ORDER(NAME, ...) MUSTER_ORDER_##NAME,
#include "orders/muster-orders.h"
#undef MUSTER_ORDER
  MUSTER_N_ORDER_KINDS,
} MusterOrderKind;

typedef enum {
  MUSTER_SECTION_FRONT,
} MusterOrderSection;

typedef struct {
  const char *id;
  MusterOrderSection section;
  const char *title;
  const char *pattern;
  const char *words;
  int min;
  int max;
  const char *rule;
} MusterOrderInfo;

/* One order. Its id starts "1630-03|AdT|". */
typedef struct {
  MUSTER_RECORD_HEAD;
  MusterOrderKind kind;
  const char *word;
  int number;
} MusterOrder;

extern const MusterRecordType muster_order_type;

const MusterOrderInfo *muster_order_kind_get_info (MusterOrderKind kind);

/* The orders that @man follows this month, in the order given. */
GPtrArray *muster_orders_list (MusterGame *game, const MusterSheet *man);

/* The last of them that is of @kind, or NULL. */
const MusterOrder *
muster_orders_find (MusterGame *game, const MusterSheet *man, MusterOrderKind kind);

/* Adds a copy of @order to his orders for this month, within a transaction. */
void muster_orders_add (MusterGame *game, const MusterSheet *man, const MusterOrder *order);
