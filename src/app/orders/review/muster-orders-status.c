/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-orders-status.h"

#include <glib/gi18n.h>

gboolean
muster_orders_are_in (MusterGame *game, const MusterSheet *man)
{
  return muster_orders_have_arrived (game, man) &&
         !muster_dispatch_is_partial (game, muster_dispatch_lookup (game, man, MUSTER_SCOPE_MONTH));
}

char *
muster_orders_review_dup_fault (const MusterOrdersReview *review, MusterRowStatus *status)
{
  if (review->n_unread > 0) {
    *status = MUSTER_ROW_PROBLEM;
    return g_strdup_printf (ngettext ("%d unread line", "%d unread lines", review->n_unread),
                            review->n_unread);
  }
  if (review->has_held_press) {
    *status = MUSTER_ROW_FLAGGED;
    return g_strdup (_ ("Words kept from print"));
  }
  if (review->n_warnings > 0) {
    *status = MUSTER_ROW_FLAGGED;
    return g_strdup_printf (ngettext ("%d warning", "%d warnings", review->n_warnings),
                            review->n_warnings);
  }
  if (review->is_partial) {
    *status = MUSTER_ROW_FLAGGED;
    return g_strdup (_ ("Only press or duels"));
  }

  return NULL;
}

static gboolean
has_bounce (MusterGame *game, const MusterSheet *man)
{
  g_autoptr (GPtrArray) bounces = muster_message_list_bounces (game);

  MUSTER_FOR_EACH (MusterMessage, bounce, bounces) {
    if (muster_same (bounce->who, man->id))
      return TRUE;
  }

  return FALSE;
}

static char *
dup_absence (const MusterOrdersReview *review, const MusterSheet *man)
{
  if (review->n_orders > 0)
    return g_strdup (_ ("None sent; earlier orders hold"));
  if (man->missed > 0)
    return g_strdup_printf (
      ngettext ("No orders; %d month missed", "No orders; %d months missed", man->missed),
      man->missed);

  return g_strdup (_ ("No orders"));
}

char *
muster_orders_dup_status (MusterGame *game, const MusterSheet *man, MusterRowStatus *status)
{
  MusterOrdersReview review = muster_orders_review (game, man);
  char *fault;

  if (review.n_waiting > 0) {
    *status = MUSTER_ROW_WAITING;
    return g_strdup_printf (ngettext ("%d message waits", "%d messages wait", review.n_waiting),
                            review.n_waiting);
  }
  if (has_bounce (game, man)) {
    *status = MUSTER_ROW_PROBLEM;
    return g_strdup (_ ("Letter not delivered"));
  }

  *status = review.has_arrived ? MUSTER_ROW_DONE : MUSTER_ROW_IDLE;
  if (!review.has_arrived)
    return dup_absence (&review, man);

  fault = muster_orders_review_dup_fault (&review, status);
  if (fault != NULL)
    return fault;

  return g_strdup_printf (ngettext ("%u order", "%u orders", review.n_orders),
                          (guint) review.n_orders);
}
