/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-birth.h"

#define MUSTER_N_CANDIDATES 3

/* A man who has been rolled, and is not in the game. */
typedef struct {
  MusterBirth birth;
  MusterSheet sheet;
} MusterCandidate;

/* The men from whom a player chooses. "chosen" (const MusterCandidate *) is emitted when the GM
 * picks another of them. */
#define MUSTER_TYPE_CANDIDATES (muster_candidates_get_type ())
G_DECLARE_FINAL_TYPE (MusterCandidates, muster_candidates, MUSTER, CANDIDATES, GtkBox)

/* Shows MUSTER_N_CANDIDATES @men, with the first one chosen. NULL hides the list. */
void muster_candidates_offer (MusterCandidates *self, const MusterCandidate *men);

/* Replaces the one who is chosen. */
void muster_candidates_amend (MusterCandidates *self, const MusterCandidate *man);
