/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-chain-of-command.h"
#include "muster-order.h"

/* Which posts are open, and who may have them (4.2.3, 4.3, 4.5.1). A "bar" is the term that says
 * what stands in the way, or NULL if nothing does. */

/* Whether players may ever apply for @post: not for offices, nor at the Frontier. */
gboolean muster_vacancy_takes_applications (MusterGame *game, const MusterPost *post);

/* Whether commands and staff posts are given afresh in @month. */
gboolean muster_vacancy_renews_in (MusterGame *game, MusterMonth month);

/* Whether applications for @post are heard this month. */
gboolean muster_vacancy_is_open (MusterGame *game, const MusterPost *post);

/* For g_ptr_array_sort_with_data(): posts from the top of the army down. */
int muster_vacancy_compare (gconstpointer a, gconstpointer b, gpointer game);

/* The posts that are open, from the top of the army down. */
GPtrArray *muster_vacancy_list_open (MusterGame *game);

/* What keeps @man from @post, vacant or not. */
const char *
muster_vacancy_find_bar (MusterGame *game, const MusterSheet *man, const MusterPost *post);

/* What keeps @man from the next rank in his own regiment, a vacancy aside. */
const char *muster_vacancy_find_bar_to_rise (MusterGame *game, const MusterSheet *man);

/* What keeps @man from a @rank that needs no post in another @regiment. */
const char *muster_vacancy_find_bar_to_transfer (MusterGame *game,
                                                 const MusterSheet *man,
                                                 const MusterUnitData *regiment,
                                                 MusterRank rank);

/* What keeps an application of @man's for @post from being heard this month. */
const char *muster_vacancy_find_bar_to_hearing (MusterGame *game,
                                                const MusterSheet *man,
                                                const MusterPost *post);

/* The regiment in which @order seeks a @rank, or NULL if it names a post or is no application. */
const MusterUnitData *muster_vacancy_get_rank_sought (MusterGame *game,
                                                      const MusterSheet *man,
                                                      const MusterOrder *order,
                                                      MusterRank *rank);

/* The same, but only for a rank that needs no post, in a regiment that is not his. */
const MusterUnitData *muster_vacancy_get_transfer_sought (MusterGame *game,
                                                          const MusterSheet *man,
                                                          const MusterOrder *order,
                                                          MusterRank *rank);

/* The posts that @order would be content with, vacant or not. */
GPtrArray *
muster_vacancy_list_sought (MusterGame *game, const MusterSheet *man, const MusterOrder *order);

/* Whether @order of @man's is an application for @post. */
gboolean muster_vacancy_is_sought (MusterGame *game,
                                   const MusterSheet *man,
                                   const MusterOrder *order,
                                   const MusterPost *post);
