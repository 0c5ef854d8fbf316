/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-page.h"

/* The army and Paris as two trees or as a chart, with an inspector. It reveals a unit, a post or
 * a character by id. */
/* The page reveals next season's plan for this id, and a unit in it if the unit's id follows. */
#define MUSTER_ARMY_PLAN_ID "plan/"

#define MUSTER_TYPE_ARMY_PAGE (muster_army_page_get_type ())
G_DECLARE_FINAL_TYPE (MusterArmyPage, muster_army_page, MUSTER, ARMY_PAGE, MusterPage)
