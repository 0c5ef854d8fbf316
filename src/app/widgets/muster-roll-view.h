/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-game-private.h"

/* Explains one roll of any kind: its dice, target and modifiers, what each total would have
 * meant, the outcome and the rule. It has no frame or padding of its own, and can be reused. */
#define MUSTER_TYPE_ROLL_VIEW (muster_roll_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterRollView, muster_roll_view, MUSTER, ROLL_VIEW, GtkBox)

GtkWidget *muster_roll_view_new (void);

/* Neither @game nor @roll is kept. */
void muster_roll_view_set_roll (MusterRollView *self, MusterGame *game, const MusterEvent *roll);

/* For a place that already shows the roll's title. */
void muster_roll_view_hide_title (MusterRollView *self);

/* "7", or "2–6". */
char *muster_roll_view_dup_range (int low, int high);

/* "Rule 4.7.3" for an event of any kind, or NULL if it cites none. */
char *muster_roll_view_dup_rule (const MusterEvent *event);
