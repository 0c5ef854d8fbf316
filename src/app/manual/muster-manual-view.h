/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-manual-page.h"

#define MUSTER_TYPE_MANUAL_VIEW (muster_manual_view_get_type ())

/* Shows a page of the manual. A link activates the action manual.go with its target. */
G_DECLARE_FINAL_TYPE (MusterManualView, muster_manual_view, MUSTER, MANUAL_VIEW, AdwBin)

/* Shows @page, scrolled to the passage at @position. */
void muster_manual_view_show (MusterManualView *self, const MusterManualPage *page, int position);

/* The position of the first passage in sight. */
int muster_manual_view_get_position (MusterManualView *self);
