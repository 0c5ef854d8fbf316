/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-discipline-records.h"
#include "muster-order-handler.h"

/* Offences are the terms "embezzlement", "missed-duty", "insubordination" and "spying". */

/* 4.4: the man who looks into the accounts of @man, or NULL if that post is empty. */
const MusterSheet *muster_charges_get_auditor (MusterGame *game, const MusterSheet *man);

/* Tells the proper authority of @offence. An NPC brings a charge at once; a player has until next
 * month's orders to choose. */
void muster_charges_report (MusterTurn *turn, const MusterSheet *man, const char *offence);

/* Carries out the orders to punish, charge and overlook, and settles last month's reports. */
void muster_charges_resolve (MusterTurn *turn);

/* Adds to the weeks of barracks duty that @man owes. */
void muster_charges_add_duty (MusterTurn *turn, const MusterSheet *man, int weeks);

/* 4.2.1: whether `who` is a player's man in the regiment that he rules. */
MusterJudge muster_charges_judge_superior;
MusterJudge muster_charges_judge_report, muster_charges_judge_accuser;
MusterAction muster_charges_punish, muster_charges_bring, muster_charges_overlook;
