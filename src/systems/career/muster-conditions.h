/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"

/* What may follow "if". */
MusterCondition muster_condition_accepted, muster_condition_rank, muster_condition_cash,
  muster_condition_sl, muster_condition_wounded, muster_condition_at_front;
