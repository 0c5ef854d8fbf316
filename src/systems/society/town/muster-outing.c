/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-outing.h"

#include "muster-week.h"

MusterOuting *
muster_outing_new (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MusterOuting *self = g_new (MusterOuting, 1);

  *self = (MusterOuting){ turn,
                          man,
                          order->id ? order : &self->unordered,
                          muster_week_list_extras (turn->game, man, order),
                          order->week,
                          .unordered = *order };

  return self;
}

void
muster_outing_free (MusterOuting *self)
{
  g_ptr_array_unref (self->extras);
  g_free (self);
}

const MusterOrder *
muster_outing_find (const MusterOuting *self, MusterOrderKind kind)
{
  const MusterOrder *found = NULL;

  MUSTER_FOR_EACH (MusterOrder, extra, self->extras) {
    if (extra->kind == kind)
      found = extra;
  }

  return found;
}

MusterCause
muster_outing_begin_cause (const MusterOuting *self)
{
  MusterCause cause = muster_cause_begin (self->turn->game, self->order->id ? self->order : NULL);

  MUSTER_FOR_EACH (MusterOrder, extra, self->extras) {
    if (extra->kind != MUSTER_ORDER_CAROUSE && extra->kind != MUSTER_ORDER_GAMBLE &&
        extra->kind != MUSTER_ORDER_ESCORT)
      muster_cause_add (&cause, extra);
  }

  return cause;
}

int
muster_outing_get_figure (const MusterOuting *self, const char *row)
{
  return muster_ruleset_get_figure (self->turn->rules, "town", row);
}

int
muster_outing_get_bill (const MusterOuting *self)
{
  return self->man->sl * muster_outing_get_figure (self, "drink");
}

int
muster_outing_carouse (const MusterOuting *self, const MusterOrder *order, int means)
{
  int bill = muster_outing_get_bill (self);
  MUSTER_UNDER_ORDER (self->turn->game, order);

  if (order == NULL)
    return 0;

  if (bill > MAX (means, 0)) {
    muster_order_refuse (self->turn->game, self->man, order, MUSTER_CANNOT_PAY);
    return 0;
  }

  MUSTER_TELL_OF_OUTING (self, CAROUSED, .crowns = -bill,
                         .sp = muster_outing_get_figure (self, "drink-sp"));

  return bill;
}

void
muster_outing_give_company (const MusterOuting *self)
{
  MUSTER_EDIT (self->turn->game, muster_standing_get (self->turn->game, self->man))->had_company =
    TRUE;
}
