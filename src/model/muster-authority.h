/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-vacancy.h"

/* Whether a man may give an order about posts or discipline. The same judgement warns when the
 * order is read and explains when it is run. */

/* The term for what stands in the way of @order as things are, or NULL. */
const char *
muster_authority_find_bar (MusterGame *game, const MusterSheet *man, const MusterOrder *order);

/* The same as a sentence. */
char *
muster_authority_dup_warning (MusterGame *game, const MusterSheet *man, const MusterOrder *order);

/* Whether @order asks for the rank of Subaltern, which needs no vacancy, in his own regiment. */
gboolean muster_authority_seeks_first_rank (const MusterSheet *man, const MusterOrder *order);

/* Where a colonel's promotion would put @man: a vacancy, else an NPC's post, else NULL. */
const MusterPost *muster_authority_find_next_post (MusterGame *game, const MusterSheet *man);
