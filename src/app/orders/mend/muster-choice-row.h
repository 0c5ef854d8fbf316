/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* A row for one way to settle something, with the key that takes it. @key is 0 for none, and
 * @detail may be NULL. A title that @is_order is set as orders are. */
GtkWidget *
muster_choice_row_new (char key, const char *title, const char *detail, gboolean is_order);

/* The first row of @list that has @key and can be taken, or NULL. */
GtkListBoxRow *muster_choice_row_lookup (GtkListBox *list, gunichar key);
char muster_choice_row_get_key (GtkListBoxRow *row);

void muster_choice_rows_clear (GtkListBox *list);
