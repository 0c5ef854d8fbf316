/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order-handler.h"
#include "muster-post.h"

/* A player's character who seeks a place this month, or holds one that is given afresh. */
typedef struct {
  const MusterSheet *man;
  GPtrArray *orders;      /* his applications that still stand */
  GPtrArray *admitted_to; /* the regiments whose entry he has passed */
  const MusterOrder *gift;
  gboolean gift_given;
  const MusterPost *lost; /* the first post that went to another */
  const MusterOrder *lost_order;
  gboolean placed;
} MusterApplicant;

/* Judges his applications, and tells him of those that are barred. */
MusterApplicant *muster_applicant_new (MusterTurn *turn, const MusterSheet *man);
void muster_applicant_free (MusterApplicant *self);

/* His application of this month for @post, if it can be heard; or NULL. */
const MusterOrder *
muster_applicant_find_order (MusterGame *game, const MusterApplicant *self, const MusterPost *post);

/* Whether he seeks @post, by such an order or as an announced applicant. */
gboolean
muster_applicant_claims (MusterGame *game, const MusterApplicant *self, const MusterPost *post);

/* Whether he seeks it and is fit for it, and if he is an outsider the regiment will have him. He is
 * told why not. */
gboolean
muster_applicant_stands_for (MusterTurn *turn, MusterApplicant *self, const MusterPost *post);

/* What his gift to the colonel adds. He gives it only if he can still pay for the rank. */
int muster_applicant_give_gift (MusterTurn *turn, MusterApplicant *self, const MusterPost *post);

/* Notes that he has his place, by @order if that is not NULL. */
void muster_applicant_place (MusterGame *game, MusterApplicant *self, const MusterOrder *order);

/* Hears his applications for ranks that need no post in other regiments, until one succeeds. */
void muster_applicant_seek_transfer (MusterTurn *turn, MusterApplicant *self);

/* Tells him of what came to nothing. */
void muster_applicant_explain_outcome (MusterGame *game, const MusterApplicant *self);
