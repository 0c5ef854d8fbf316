/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-duel-records.h"

/* The exact odds of a duel, with a chart of each man's chance for every split of his. */
#define MUSTER_TYPE_DUEL_ODDS_VIEW (muster_duel_odds_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterDuelOddsView, muster_duel_odds_view, MUSTER, DUEL_ODDS_VIEW, GtkBox)

/* Works them out in another thread, in place of any still under way. */
void
muster_duel_odds_view_show (MusterDuelOddsView *self, MusterGame *game, const MusterDuel *duel);
