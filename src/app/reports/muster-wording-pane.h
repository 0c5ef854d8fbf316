/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-gazette-lines.h"

/* The lines of one gazette, to reword or hide, headed by the GM's own paragraphs. */
#define MUSTER_TYPE_WORDING_PANE (muster_wording_pane_get_type ())
G_DECLARE_FINAL_TYPE (MusterWordingPane, muster_wording_pane, MUSTER, WORDING_PANE, AdwBin)

/* @gazette is that of @month. */
void muster_wording_pane_update (MusterWordingPane *self,
                                 MusterGame *game,
                                 MusterMonth month,
                                 MusterDocument *gazette);
