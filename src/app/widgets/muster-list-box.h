/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* Selects @row and scrolls to it. A list that is not on screen scrolls once it is. */
void muster_list_box_reveal_row (GtkListBox *list, GtkListBoxRow *row);

/* Fills a list anew, keeping the rows that would come out the same, since fitting a row's text is
 * slow. A row's key is all that it shows. */
typedef struct {
  GtkListBox *list;
  int n_rows; /* those that are settled; start above 0 to leave the first ones alone */
} MusterRefill;

/* The next row, if one has @key. If none has, make one and add it. */
GtkListBoxRow *muster_refill_keep (MusterRefill *self, const char *key);
GtkListBoxRow *muster_refill_add (MusterRefill *self, const char *key, GtkWidget *row);
/* Removes the rows that are left over. */
void muster_refill_finish (MusterRefill *self);

/* A flat button with an icon, for the end of a row. */
GtkWidget *muster_row_button_new (const char *icon, const char *tooltip);
