/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* The rows of a list view whose contents are often replaced. GTK builds and lays out 200 rows
 * however few can be seen, so this gives it a screenful, and more as the end comes into sight.
 * Rows are filled again in place, which keeps the scroll and the focus where they are. */
#define MUSTER_TYPE_GROWING_LIST (muster_growing_list_get_type ())
G_DECLARE_FINAL_TYPE (MusterGrowingList, muster_growing_list, MUSTER, GROWING_LIST, GObject)

typedef struct {
  guint screenful;
  GtkWidget *(*create_row) (gpointer owner);
  void (*fill_row) (gpointer owner, GtkWidget *row, guint position);
  gboolean is_activatable;
} MusterRowKind;

/* The result belongs to @view, which must be in its scrolled window. */
MusterGrowingList *
muster_growing_list_attach (GtkListView *view, const MusterRowKind *kind, gpointer owner);

/* Goes back to the top and to one screenful, for contents that are new. Update it next. */
void muster_growing_list_reset (MusterGrowingList *self);

/* Shows the owner's @n_rows as they now are. Rows have come or gone at @changed_at, if anywhere. */
void muster_growing_list_update (MusterGrowingList *self, guint n_rows, guint changed_at);

/* Scrolls to @position and returns its row, or NULL if there is none. */
GtkWidget *muster_growing_list_reveal (MusterGrowingList *self, guint position);
