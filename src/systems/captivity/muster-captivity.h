/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"

/* 4.7.4.2 */

MusterCondition muster_captivity_holds;
MusterJudge muster_captivity_judge_prisoner, muster_captivity_judge_seduction, muster_rescue_judge;
MusterRefusal muster_captivity_refuse_ransom;
MusterCost muster_captivity_get_ransom;
MusterAction muster_captivity_pay_ransom, muster_captivity_try_trickery,
  muster_captivity_dig_tunnel, muster_captivity_try_seduction, muster_rescue_join;

/* The step: rescue parties strike, and then each man still in prison makes his own attempt. */
void muster_captivity_resolve (MusterTurn *turn);
