/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-page.h"

/* Hosts one view for each kind of battle, and one for duels. A view is a MusterPage of its own,
 * built when it is first shown. This page reveals "VIEW", or "VIEW/ID" to have that view reveal ID.
 */
#define MUSTER_TYPE_BATTLES_PAGE (muster_battles_page_get_type ())
G_DECLARE_FINAL_TYPE (MusterBattlesPage, muster_battles_page, MUSTER, BATTLES_PAGE, MusterPage)
