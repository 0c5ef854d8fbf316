/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"

/* 8: the orders by which men borrow, lend, repay and demand. */

MusterJudge muster_lending_judge_borrowing, muster_lending_judge_partner,
  muster_lending_judge_repayment, muster_lending_judge_demand;
MusterAction muster_lending_borrow, muster_lending_lend, muster_lending_await, muster_lending_repay,
  muster_lending_demand;
MusterAdvice muster_lending_advise_borrowing;
