/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-inputs.h"

/* A decision's choices, with the default or the GM's answer marked.
 *
 * ::answered (const MusterAnswer *answer) is emitted for a choice, and for Enter in a field. */
#define MUSTER_TYPE_DECISION_VIEW (muster_decision_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterDecisionView, muster_decision_view, MUSTER, DECISION_VIEW, GtkBox)

GtkWidget *muster_decision_view_new (MusterGame *game, const MusterEvent *decision);
