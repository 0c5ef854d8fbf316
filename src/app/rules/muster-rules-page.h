/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-page.h"

/* Every rule table, and the game's house rules. It reveals a table by its id. */

#define MUSTER_TYPE_RULES_PAGE (muster_rules_page_get_type ())
G_DECLARE_FINAL_TYPE (MusterRulesPage, muster_rules_page, MUSTER, RULES_PAGE, MusterPage)
