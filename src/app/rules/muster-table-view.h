/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-game.h"

/* One rule table, with its source, as a grid that the GM edits. */

#define MUSTER_TYPE_TABLE_VIEW (muster_table_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterTableView, muster_table_view, MUSTER, TABLE_VIEW, GtkBox)

/* Call again whenever the game changes. @game must outlast the view. */
void muster_table_view_show (MusterTableView *self, MusterGame *game, const char *table);
