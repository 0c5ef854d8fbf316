/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-steps.h"

/* What the Month page shows. */
typedef struct {
  MusterMonth month;
  const MusterStep *step; /* NULL for the checklist and for the whole month */
  gboolean is_checklist;
} MusterMonthPlace;

/* The Month page's sidebar: a choice of month, and its steps, ticked as they run.
 *
 * ::chosen (const MusterMonthPlace *place) is emitted when the GM picks a month or a row. */
#define MUSTER_TYPE_STEP_LIST (muster_step_list_get_type ())
G_DECLARE_FINAL_TYPE (MusterStepList, muster_step_list, MUSTER, STEP_LIST, GtkBox)

void
muster_step_list_update (MusterStepList *self, MusterGame *game, const MusterMonthPlace *place);
