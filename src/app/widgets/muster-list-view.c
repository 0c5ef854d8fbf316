/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-list-view.h"

void
muster_list_view_scroll_from (GtkScrollable *view, GtkWidget *inside, guint position)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (view);

  /* GTK 4.8 divides by the page size, which is 0 until the list has been laid out. */
  if (position > 0 && gtk_adjustment_get_page_size (scroll) == 0)
    gtk_adjustment_set_page_size (scroll, 1);

  gtk_widget_activate_action (inside, "list.scroll-to-item", "u", position);
}

void
muster_list_view_scroll_to (GtkListView *view, guint position)
{
  GtkSelectionModel *model = gtk_list_view_get_model (view);

  if (model != NULL && position < g_list_model_get_n_items (G_LIST_MODEL (model)))
    muster_list_view_scroll_from (GTK_SCROLLABLE (view), GTK_WIDGET (view), position);
}

GtkWidget *
muster_list_view_lookup_row (GtkWidget *child)
{
  for (GtkWidget *widget = child; widget != NULL; widget = gtk_widget_get_parent (widget)) {
    GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));

    if (role == GTK_ACCESSIBLE_ROLE_ROW || role == GTK_ACCESSIBLE_ROLE_LIST_ITEM)
      return widget;
  }

  return NULL;
}
