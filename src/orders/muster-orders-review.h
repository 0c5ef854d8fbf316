/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-message.h"

/* How one man's orders for this month stand. */
typedef struct {
  gboolean has_arrived;
  gboolean is_partial; /* only press or duelling orders have */
  gboolean has_held_press;
  int n_orders;   /* that he will follow, lasting ones included */
  int n_unread;   /* lines */
  int n_warnings; /* about orders that cannot work */
  int n_waiting;  /* messages that are proposed for him */
} MusterOrdersReview;

MusterOrdersReview muster_orders_review (MusterGame *game, const MusterSheet *man);

/* The lines that he sent for @month and that were not understood, as he typed them. */
GStrv muster_orders_list_unread (MusterGame *game, const MusterSheet *man, MusterMonth month);

/* Why orders that he sent for this month cannot work as things stand. */
GStrv muster_orders_list_warnings (MusterGame *game, const MusterSheet *man);
