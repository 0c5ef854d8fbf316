/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-page.h"

/* It reveals a club, a lady, a title, a post or a loan by "type:id", and a man by his id. */
#define MUSTER_TYPE_PARIS_PAGE (muster_paris_page_get_type ())
G_DECLARE_FINAL_TYPE (MusterParisPage, muster_paris_page, MUSTER, PARIS_PAGE, MusterPage)
