/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* What list views and column views have no function for before GTK 4.12. */

/* Does nothing if the list has no such position. */
void muster_list_view_scroll_to (GtkListView *view, guint position);

/* The same for any list, by a widget inside it, which has the list's actions. */
void muster_list_view_scroll_from (GtkScrollable *view, GtkWidget *inside, guint position);

/* The row that holds @child, which a factory made; NULL while it is in none. */
GtkWidget *muster_list_view_lookup_row (GtkWidget *child);
