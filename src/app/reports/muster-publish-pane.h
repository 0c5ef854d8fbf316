/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-publish.h"

/* The deadline, the GM's address and what is public, over the buttons that publish. */
#define MUSTER_TYPE_PUBLISH_PANE (muster_publish_pane_get_type ())
G_DECLARE_FINAL_TYPE (MusterPublishPane, muster_publish_pane, MUSTER, PUBLISH_PANE, AdwBin)

void muster_publish_pane_update (MusterPublishPane *self,
                                 MusterGame *game,
                                 MusterMonth month,
                                 MusterPaper paper);
