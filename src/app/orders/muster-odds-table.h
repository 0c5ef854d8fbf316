/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-sheet.h"

/* A man's exact chances at the front under his orders, for each Battle Result. It hides itself
 * if he serves with no unit. */
#define MUSTER_TYPE_ODDS_TABLE (muster_odds_table_get_type ())
G_DECLARE_FINAL_TYPE (MusterOddsTable, muster_odds_table, MUSTER, ODDS_TABLE, GtkBox)

void muster_odds_table_show (MusterOddsTable *self, MusterGame *game, const MusterSheet *man);
