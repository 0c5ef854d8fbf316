/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-reading.h"

/* One man's orders of one scope while the form edits them. Some may be unfinished, or clash with
 * others, and those do not count. */
typedef struct {
  MusterGame *game;
  MusterReading *reading; /* holds them as the month's, whatever their scope */

  /*< private >*/
  GPtrArray *barred; /* those that were edited into a clash with one that counts */
} MusterOrderDraft;

/* A copy of @scope of @reading. */
MusterOrderDraft *
muster_order_draft_new (MusterGame *game, const MusterReading *reading, MusterOrderScope scope);
void muster_order_draft_free (MusterOrderDraft *self);

static inline const MusterOrderInfo *
muster_order_draft_get_info (const MusterOrderDraft *self, const MusterOrder *order)
{
  return &self->reading->table->entries[order->kind];
}

/* Whether @order needs this argument and has no value for it. */
gboolean muster_argument_is_missing (const MusterArgument *argument, const MusterOrder *order);

/* Of MusterOrder: all that count; and all of @week, or for 0 of @section. */
GPtrArray *muster_order_draft_list_counting (MusterOrderDraft *self);
GPtrArray *muster_order_draft_list (MusterOrderDraft *self, MusterOrderSection section, int week);

/* Of MusterOrderInfo: the kinds that could be added there; and the extras that @action could. */
GPtrArray *
muster_order_draft_list_offers (MusterOrderDraft *self, MusterOrderSection section, int week);
GPtrArray *muster_order_draft_list_extras (MusterOrderDraft *self, const MusterOrder *action);

/* What to know before adding such an order, or NULL. */
char *muster_order_draft_dup_note (MusterOrderDraft *self, const MusterOrderInfo *info, int week);

/* Each returns the new order, which is blank. */
const MusterOrder *
muster_order_draft_add (MusterOrderDraft *self, const MusterOrderInfo *info, int week);
const MusterOrder *muster_order_draft_add_extra (MusterOrderDraft *self,
                                                 const MusterOrderInfo *info,
                                                 const MusterOrder *action);

/* An action takes its extras with it. */
void muster_order_draft_remove (MusterOrderDraft *self, const MusterOrder *order);

/* To be called after any change. @edited may be NULL. */
void muster_order_draft_review (MusterOrderDraft *self, const MusterOrder *edited);

/* How @order follows on in its week's chain, such as "Else", or else its proviso; or NULL. */
char *muster_order_draft_dup_link (MusterOrderDraft *self, const MusterOrder *order);

/* Why it does not count, or may not work; or NULL. */
char *muster_order_draft_dup_warning (MusterOrderDraft *self, const MusterOrder *order);
