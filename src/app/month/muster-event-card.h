/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-game-private.h"

/* One event on the Month page: a sentence, a roll to overrule, or a decision to answer. */
#define MUSTER_TYPE_EVENT_CARD (muster_event_card_get_type ())
G_DECLARE_FINAL_TYPE (MusterEventCard, muster_event_card, MUSTER, EVENT_CARD, GtkBox)

/* @heading, unless NULL, stands above the card. */
void muster_event_card_set_event (MusterEventCard *self,
                                  MusterGame *game,
                                  const MusterEvent *event,
                                  const char *heading);

/* Takes the focus if it shows a decision that waits for the GM. */
gboolean muster_event_card_focus_question (MusterEventCard *self);
