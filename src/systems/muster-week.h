/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"

/* A man in Paris does the first of a week's alternatives that can be done. Returns that, or NULL.
 */
const MusterOrder *muster_week_follow_orders (MusterTurn *turn, const MusterSheet *man, int week);

/* What adds to @action, which is one of the orders that he follows this month. */
GPtrArray *
muster_week_list_extras (MusterGame *game, const MusterSheet *man, const MusterOrder *action);

/* What the rules have told of @man himself this month with events of @kind, oldest first. */
GPtrArray *muster_week_list_told (MusterGame *game, const MusterSheet *man, MusterEventKind kind);

/* An event of a week holds its number. */
#define MUSTER_TELL_OF_WEEK(game, man, order, KIND, ...) \
  MUSTER_TELL (game, KIND, .who = (man)->id, .number = (order)->week, __VA_ARGS__)
