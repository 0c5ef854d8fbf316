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

/* Whether @order of @man's is an application for @post. */
gboolean muster_vacancy_is_sought (MusterGame *game,
                                   const MusterSheet *man,
                                   const MusterOrder *order,
                                   const MusterPost *post);
