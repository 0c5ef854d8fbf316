/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-game-private.h"

/* Choosing among events for the Month page. Lists are new arrays of MusterEvent, in order. */

gboolean muster_event_concerns_player (MusterGame *game, const MusterEvent *event);

GPtrArray *muster_events_list_in_step (const GPtrArray *events, const char *step);

/* All of them, with the GM's edits moved to the end. */
GPtrArray *muster_events_list_edits_last (const GPtrArray *events);

/* Those whose sentence, outcome or subjects' ids hold every word of @search. */
GPtrArray *
muster_events_list_matching (MusterGame *game, const GPtrArray *events, const char *search);

/* All but the NPCs' rolls that nothing came of and that the GM left alone. */
GPtrArray *muster_events_list_notable (MusterGame *game, const GPtrArray *events);

/* The decisions, and before each what else befell the man or unit that it is about. */
GPtrArray *muster_events_list_decisions_with_facts (const GPtrArray *events);
