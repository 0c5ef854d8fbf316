/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-page.h"

/* The open affairs, the duels that have been fought, and a stage for trying one. */
#define MUSTER_TYPE_DUELS_VIEW (muster_duels_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterDuelsView, muster_duels_view, MUSTER, DUELS_VIEW, MusterPage)
