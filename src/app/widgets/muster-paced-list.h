/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* A list view builds some 200 rows however few can be seen, which takes many frames' time. This
 * model stands between a view and its items, and lets a new list in a few rows a frame. It is for
 * the view alone: everything else keeps to the whole model, where the positions are the same. */
#define MUSTER_TYPE_PACED_LIST (muster_paced_list_get_type ())
G_DECLARE_FINAL_TYPE (MusterPacedList, muster_paced_list, MUSTER, PACED_LIST, GObject)

/* Becomes the model of @view, a list view or a column view, which owns it. */
MusterPacedList *
muster_paced_list_attach (GtkWidget *view, GtkSelectionModel *whole, guint rows_a_frame);

GtkSelectionModel *muster_paced_list_get_whole (MusterPacedList *self);

/* Call this before the whole model gets new items in place of its old ones. */
void muster_paced_list_restart (MusterPacedList *self);
/* The same, with @n_rows in the first frame. */
void muster_paced_list_restart_with (MusterPacedList *self, guint n_rows);

/* For a factory's ::setup. Gives @item a row that the view has done with, or else a new one:
 * destroying a long list's rows takes a frame's time too. */
void muster_paced_list_set_up_item (MusterPacedList *self, GtkListItem *item, GType row_type);

/* For a list view factory's ::bind, where rows come and go above others. */
void muster_paced_list_admit_item (MusterPacedList *self, GtkListItem *item);

/* Lets in at once every row up to @position, and scrolls there. */
void muster_paced_list_scroll_to (MusterPacedList *self, guint position);
