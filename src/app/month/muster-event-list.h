/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-game-private.h"

/* A scrolling column of event cards. */
#define MUSTER_TYPE_EVENT_LIST (muster_event_list_get_type ())
G_DECLARE_FINAL_TYPE (MusterEventList, muster_event_list, MUSTER, EVENT_LIST, AdwBin)

/* The list stays scrolled to where it was. With @by_step, each step's events get a heading. */
void muster_event_list_set_events (MusterEventList *self,
                                   MusterGame *game,
                                   GPtrArray *events,
                                   gboolean by_step);

/* Goes back to the top. Set the events next. */
void muster_event_list_reset (MusterEventList *self);

/* Brings the first decision that waits for the GM into view, and gives it the focus. */
void muster_event_list_focus_question (MusterEventList *self);
