/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

/* What the window shows while it has no game. */
#define MUSTER_TYPE_START_PAGE (muster_start_page_get_type ())
G_DECLARE_FINAL_TYPE (MusterStartPage, muster_start_page, MUSTER, START_PAGE, AdwBin)
