/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order.h"
#include "muster-society.h"

/* 11: who may hold an office or an aide's post, and when it is to be had. */

/* The offices from the highest down, and then the aides' posts; none that is abolished. */
GPtrArray *muster_office_list (MusterGame *game);

/* His office or his post as an aide, or NULL. */
const MusterPost *muster_office_of (MusterGame *game, const MusterSheet *man);

/* The holder of the office with this id, or NULL. */
const MusterSheet *muster_office_get_holder (MusterGame *game, const char *id);

/* Who fills @post. NULL stands for the King, and for an appointer's post that is empty. */
const MusterSheet *muster_office_get_appointer (MusterGame *game, const MusterPost *post);

/* The rows of the table of influence for whoever fills it, and for whoever holds it. */
const char *muster_office_get_appointers_weight (MusterGame *game, const MusterPost *post);
const char *muster_office_get_holders_weight (MusterGame *game, const MusterPost *post);

/* Whether a new term begins in @month. */
gboolean muster_office_renews_in (MusterGame *game, const MusterPost *post, MusterMonth month);

/* Whether it is filled this month. */
gboolean muster_office_is_open (MusterGame *game, const MusterPost *post);

/* Why @man could not have it even if it were open, as a term; or NULL. */
const char *
muster_office_find_bar (MusterGame *game, const MusterSheet *man, const MusterPost *post);

/* The same, or else that it is not open. */
const char *muster_office_judge (MusterGame *game, const MusterSheet *man, const MusterPost *post);

/* Whether he holds the office with this id, or before the month could yet win it. */
gboolean muster_office_may_wield (MusterGame *game, const MusterSheet *man, const char *id);

/* The order of @kind that a player who holds that office has given about @who, or about anything
 * for NULL; or NULL. */
const MusterOrder *
muster_office_find_order (MusterGame *game, const char *id, MusterOrderKind kind, const char *who);

/* The level of the favour that each season brings him by his office, or 0. */
int muster_office_get_favour (MusterGame *game, const MusterSheet *man);
