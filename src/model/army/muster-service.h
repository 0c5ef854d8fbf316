/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"

/* Where men serve. These functions alone change a man's posts and a post's men, and so keep the
 * two in step. They run within a transaction, judge nothing, and record no events. */

/* The post in which he serves now: at the Frontier if he is there. May be NULL. */
const MusterPost *muster_service_get_post (MusterGame *game, const MusterSheet *man);

/* The unit with which he serves now. NULL for civilians, ministers and unattached officers. */
const MusterUnitData *muster_service_get_unit (MusterGame *game, const MusterSheet *man);

/* Whether his leave keeps him in Paris while his company or battalion is at the front (4.6.4). */
gboolean muster_service_is_on_leave (MusterGame *game, const MusterSheet *man);

MusterStatus muster_service_get_status (MusterGame *game, const MusterSheet *man);

/* Whether he is in Paris for the first week, even if his unit marches this month. */
gboolean muster_service_starts_in_paris (MusterGame *game, const MusterSheet *man);

/* The regiment with which he serves now, or NULL. */
const MusterUnitData *muster_service_get_regiment (MusterGame *game, const MusterSheet *man);

/* The men who stand in @company without a post, senior first. */
GPtrArray *muster_service_list_ranks (MusterGame *game, const MusterUnitData *company);

/* Seniority (4.2.4): rank, regiment, MA, SL. For g_ptr_array_sort_with_data(), senior first. */
int muster_service_compare_seniority (gconstpointer a, gconstpointer b, gpointer game);

/* The lowest social level for @rank in @regiment, which may be NULL for generals. */
int muster_service_get_lowest_sl (const MusterRuleset *rules,
                                  const MusterUnitData *regiment,
                                  MusterRank rank);

/* A post of @rank in @regiment's chain of command that is vacant, or failing that, if @over_npc,
 * held by an NPC. NULL if there is none. */
const MusterPost *muster_service_find_place (MusterGame *game,
                                             const MusterUnitData *regiment,
                                             MusterRank rank,
                                             gboolean over_npc);

/* Whether men of @rank hold a post in their regiment: Captain to Colonel. */
gboolean muster_rank_needs_post (MusterRank rank);

/* Empties @post. A player stays in his regiment without a post; an NPC retires. */
void muster_service_vacate (MusterGame *game, const MusterPost *post);

/* Puts @man in @post, vacating it and his former post. A regimental post brings him into its
 * regiment. His rank stays as it is. */
void muster_service_appoint (MusterGame *game, const MusterSheet *man, const MusterPost *post);

/* Takes @man out of his post, and leaves him in the game even if he is an NPC. */
void muster_service_step_down (MusterGame *game, const MusterSheet *man);

/* The same, but he stands in no company: he stays on his regiment's roll, and waits in Paris. */
void muster_service_leave_unattached (MusterGame *game, const MusterSheet *man);

/* Puts @man in the ranks of @company, giving up his post. */
void
muster_service_stand_in (MusterGame *game, const MusterSheet *man, const MusterUnitData *company);

/* Enters @man in @regiment at @rank, in @post or, if that is NULL, in the ranks of a company. */
void muster_service_enlist (MusterGame *game,
                            const MusterSheet *man,
                            const MusterUnitData *regiment,
                            MusterRank rank,
                            const MusterPost *post);

void muster_service_set_rank (MusterGame *game,
                              const MusterSheet *man,
                              MusterRank rank,
                              gboolean brevet);

/* Makes him a civilian. He keeps a civil office. */
void muster_service_discharge (MusterGame *game, const MusterSheet *man);

/* Lets @man, or nobody, act in @post. */
void muster_service_set_acting (MusterGame *game, const MusterPost *post, const MusterSheet *man);

/* Sends a volunteer to a frontier @regiment: to @post, or if that is NULL to its ranks. He stays
 * on his own regiment's roll. */
void muster_service_go_to_frontier (MusterGame *game,
                                    const MusterSheet *man,
                                    const MusterUnitData *regiment,
                                    const MusterPost *post);
void muster_service_leave_frontier (MusterGame *game, const MusterSheet *man);

/* The dead and the retired lose every post; a captive player keeps his own regiment's (4.2.1). */
void muster_service_set_fate (MusterGame *game, const MusterSheet *man, MusterFate fate);
