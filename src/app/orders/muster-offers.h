/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-draft.h"
#include "muster-picker.h"

/* What the form's pickers list, and in what order. */

/* Fills @picker with @infos, of MusterOrderInfo, for @week of @draft or for 0. A long list goes
 * under headings. */
void muster_offers_add_orders (MusterPicker *picker,
                               MusterOrderDraft *draft,
                               const GPtrArray *infos,
                               int week);

/* The records of @type that an order may name. */
GPtrArray *muster_offers_list_records (MusterGame *game, const MusterRecordType *type);

/* What helps to choose one of those, or NULL. */
char *muster_offers_dup_detail (MusterGame *game, const MusterRecord *record);

/* What it means for @order to leave out an optional @argument. */
const char *muster_offers_get_blank_label (const MusterArgument *argument,
                                           const MusterOrder *order);

/* Whether @argument is left out and could say nothing new, so that the form need not ask. */
gboolean muster_offers_is_needless (const MusterArgument *argument, const MusterOrder *order);
