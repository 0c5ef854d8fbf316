/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"
#include "muster-vacancy.h"

/* Whether a man may give an order about posts. */

MusterJudge muster_appointments_judge_application, muster_appointments_judge_request,
  muster_appointments_judge_gift, muster_appointments_judge_resignation,
  muster_appointments_judge_leaving_post, muster_appointments_judge_removal,
  muster_appointments_judge_promotion, muster_appointments_judge_reassignment,
  muster_appointments_judge_choice;

/* Whether @order asks for the rank of Subaltern, which needs no vacancy, in his own regiment. */
gboolean muster_authority_seeks_first_rank (const MusterSheet *man, const MusterOrder *order);

/* Where a colonel's promotion would put @man: a vacancy, else an NPC's post, else NULL. */
const MusterPost *muster_authority_find_next_post (MusterGame *game, const MusterSheet *man);

/* Whether @order is about an office or an aide's post, which the rules of society fill. */
gboolean muster_authority_is_for_court (MusterGame *game, const MusterOrder *order);
