/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-order-picker.h"

#include <glib/gi18n.h>

#include "muster-offers.h"

void
muster_order_picker_fill (MusterPicker *picker,
                          MusterOrderDraft *draft,
                          const GPtrArray *infos,
                          int week)
{
  for (int topic = 0; topic < muster_offers_count_topics (); topic++) {
    muster_picker_set_heading (picker, muster_offers_get_heading (topic));

    MUSTER_FOR_EACH (MusterOrderInfo, info, infos) {
      g_autofree char *note = NULL;

      if (muster_offers_get_topic (info) != topic)
        continue;

      note = muster_order_draft_dup_note (draft, info, week);
      muster_picker_add (picker, info, _ (info->title), note, FALSE);
    }
  }
}
