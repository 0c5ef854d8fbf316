/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"

/* Makes handlers of a system's entries. Its muster-NAME-orders.c includes this, and then its list.
 *
 * The middle line of an entry has one from each of these three groups, or it does not compile. */

/* clang-format off */

/* JUDGE (function), with `.refuse =` and `.advise =` if it has them; or ANYONE, or ADVISED (function). */
#define MUSTER_JUDGE_JUDGE(...) .judge = __VA_ARGS__
#define MUSTER_JUDGE_ADVISED(function) .advise = (function)
#define MUSTER_JUDGE_ANYONE .judge = NULL

/* COST (function), CREDIT (function) or FREE. */
#define MUSTER_COST_CREDIT(function) .credit = (function)
#define MUSTER_COST_COST(function) .cost = (function)
#define MUSTER_COST_FREE .cost = NULL

/* PERFORMED (PHASE, function) for an order that is a deed; HEEDED (PHASE, function) for one that
 * guides a rule, and in its phase is only judged; or TESTED (function) for a condition. */
#define MUSTER_ACTION_PERFORMED(PHASE, ...) .phase = MUSTER_PHASE_##PHASE, .perform = __VA_ARGS__
#define MUSTER_ACTION_HEEDED(PHASE, ...) .phase = MUSTER_PHASE_##PHASE, .heeded_by = (GCallback) __VA_ARGS__
#define MUSTER_ACTION_TESTED(function) .phase = MUSTER_PHASE_WEEK, .holds = (function)

#define MUSTER_PHASE(NAME)
#define MUSTER_ORDER(NAME, id, section, title, rule, judge, cost, action, ...) \
  const MusterOrderHandler muster_order_handler_##NAME = { MUSTER_JUDGE_##judge, MUSTER_COST_##cost, MUSTER_ACTION_##action };
