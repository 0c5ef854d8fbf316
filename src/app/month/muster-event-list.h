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

void muster_event_list_scroll_to_top (MusterEventList *self);

/* Call this before setting events that have nothing to do with those on show. */
void muster_event_list_start_afresh (MusterEventList *self);

/* Brings the first decision that waits for the GM into view, and gives it the focus. */
void muster_event_list_focus_question (MusterEventList *self);
