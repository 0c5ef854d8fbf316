/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-import.h"

/* The rows in which the GM settles an import. Each activates "import.preview" when he has. What
 * they are given must outlast them. */

/* What the file's column at @place holds. */
GtkWidget *muster_column_row_new (MusterRosterTable *table, guint place);
void muster_column_row_update (GtkWidget *row);

/* What is to be done about something that the game lacks. */
GtkWidget *muster_lack_row_new (MusterGame *game, MusterLack *lack);
void muster_lack_row_update (GtkWidget *row);
