/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-draft.h"
#include "muster-picker.h"

/* Fills @picker with @infos, of MusterOrderInfo, for @week of @draft or for 0. A long list goes
 * under headings. */
void muster_order_picker_fill (MusterPicker *picker,
                               MusterOrderDraft *draft,
                               const GPtrArray *infos,
                               int week);
