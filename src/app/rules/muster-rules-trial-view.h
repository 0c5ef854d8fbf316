/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-game.h"

/* The game's house rules in a list, and charts of what they would do over the years. */

#define MUSTER_TYPE_RULES_TRIAL_VIEW (muster_rules_trial_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterRulesTrialView,
                      muster_rules_trial_view,
                      MUSTER,
                      RULES_TRIAL_VIEW,
                      GtkBox)

/* Call again whenever the game changes. @game must outlast the view. */
void muster_rules_trial_view_show (MusterRulesTrialView *self, MusterGame *game);
