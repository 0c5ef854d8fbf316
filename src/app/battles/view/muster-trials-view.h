/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-battle-board.h"

/* Runs the trials of the open battle, and charts their outcomes and losses until it changes. */
#define MUSTER_TYPE_TRIALS_VIEW (muster_trials_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterTrialsView, muster_trials_view, MUSTER, TRIALS_VIEW, GtkBox)

GtkWidget *muster_trials_view_new (MusterBattleBoard *board);
