/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-reading.h"

/* A later message replaces the weeks and sections that it gives. An order with no heading over it
 * replaces only its like. */

static gboolean
is_like (const MusterReading *self, const MusterOrder *a, const MusterOrder *b)
{
  return muster_orders_are_rivals (self->table, a, b) ||
         (a->week == 0 && a->kind == b->kind && muster_same (a->who, b->who) &&
          muster_same (a->unit, b->unit) && muster_same (a->post, b->post) &&
          muster_same (a->word, b->word));
}

static gboolean
is_replaced (const MusterReading *self, const GPtrArray *later, const MusterOrder *order)
{
  MUSTER_FOR_EACH (MusterOrder, other, later) {
    if (is_like (self, order, other))
      return TRUE;
  }

  return (self->given & muster_reading_get_place (self, order)) != 0;
}

static gboolean
underlay_orders (MusterReading *self, const MusterReading *earlier, MusterOrderScope scope)
{
  g_autoptr (GPtrArray) later = g_steal_pointer (&self->orders[scope]);
  gboolean stands = FALSE;

  if (later == NULL)
    later = g_ptr_array_new ();
  self->orders[scope] = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterOrder, order, earlier->orders[scope]) {
    if (!is_replaced (self, later, order) &&
        self->orders[scope]->len + later->len < MUSTER_MAX_ORDERS) {
      muster_reading_add (self, scope, order);
      stands = TRUE;
    }
  }
  MUSTER_FOR_EACH (MusterOrder, order, later) {
    muster_reading_add (self, scope, order);
  }

  return stands;
}

static gboolean
underlay_unread (MusterReading *self, const MusterReading *earlier, MusterOrderScope scope)
{
  guint n_added = 0;

  for (guint i = 0; i < earlier->unread->len; i++) {
    MusterUnreadLine line = g_array_index (earlier->unread, MusterUnreadLine, i);

    if (line.scope == scope && (line.places == 0 || (line.places & ~self->given) != 0)) {
      line.text = muster_pool_intern (self->pool, line.text);
      g_array_insert_val (self->unread, n_added++, line);
    }
  }

  return n_added > 0;
}

static gboolean
underlay_prose (MusterReading *self, const MusterReading *earlier)
{
  gboolean keeps_press = !(self->given & MUSTER_PLACE_PRESS) && (earlier->press || earlier->held);
  gboolean keeps_notes = earlier->notes != NULL && !muster_same (earlier->notes, self->notes);

  if (keeps_press) {
    self->press = muster_pool_intern (self->pool, earlier->press);
    self->held = muster_reading_join (self, earlier->held, "\n\n", self->held);
  }
  if (keeps_notes)
    self->notes = muster_reading_join (self, earlier->notes, "\n", self->notes);

  return keeps_press || keeps_notes;
}

gboolean
muster_reading_underlay (MusterReading *self, const MusterReading *earlier, MusterOrderScope scope)
{
  gboolean stands;

  if (self->replaces_all || earlier->orders[scope] == NULL)
    return FALSE;

  stands = underlay_orders (self, earlier, scope);
  stands |= underlay_unread (self, earlier, scope);
  if (scope != MUSTER_SCOPE_MONTH) {
    self->replaces_all = TRUE;
    return TRUE;
  }

  stands |= underlay_prose (self, earlier);
  stands |= (earlier->given & ~self->given) != 0 || (earlier->replaces_all && self->given == 0);
  self->given |= earlier->given;
  self->replaces_all = earlier->replaces_all;

  return stands;
}
