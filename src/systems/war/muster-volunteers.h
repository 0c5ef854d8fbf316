/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"
#include "muster-order.h"
#include "muster-turn.h"

/* 4.6.4 */

/* The player's man who answers for @unit: a colonel wherever he is (4.2.1), or else whoever
 * commands it now. NULL if that is an NPC. */
const MusterSheet *muster_volunteers_get_player (MusterGame *game, const MusterUnitData *unit);

/* What a colonel volunteers this month. */
typedef struct {
  const MusterOrder *order; /* NULL if he does not */
  int battalions_home;
  int march;
} MusterOffer;

MusterOffer muster_volunteers_get_offer (MusterGame *game, const MusterUnitData *regiment);

/* Settles which battalions go if @regiment marches in @season. With no offer, all go as a relief,
 * and an earlier choice for next season stands. */
void muster_volunteers_note_offer (MusterGame *game,
                                   const MusterUnitData *regiment,
                                   MusterSeason season);

static inline gboolean
muster_volunteers_has_regiment (MusterGame *game, const MusterUnitData *regiment)
{
  return muster_volunteers_get_offer (game, regiment).order != NULL;
}

gboolean muster_volunteers_has_formation (MusterGame *game, const MusterUnitData *formation);

/* The season that reliefs are made against: the next, in the last month of this one. */
MusterSeason muster_volunteers_get_season (MusterGame *game);

/* One of the four lists of regiments that could be sent as a relief. Dragoons are cavalry. */
GPtrArray *muster_volunteers_list (MusterGame *game, gboolean cavalry, gboolean volunteered);

/* Whether @regiment's brigadier has ordered it relieved or exchanged this month. */
gboolean muster_volunteers_is_relief_asked (MusterGame *game, const MusterUnitData *regiment);
