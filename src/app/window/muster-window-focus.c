/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-window-private.h"

/* The arrows move within a list, and Tab leaves it. Left to itself, GTK stops at every row, so
 * that whatever follows a long list is out of reach. */

/* A list box with no selection is a form, whose rows are all worth a stop. */
static gboolean
is_list (GtkWidget *widget)
{
  return GTK_IS_LIST_VIEW (widget) ||
         (GTK_IS_LIST_BOX (widget) &&
          gtk_list_box_get_selection_mode (GTK_LIST_BOX (widget)) != GTK_SELECTION_NONE);
}

static GtkWidget *
lookup_focused_list (GtkWidget *window)
{
  GtkWidget *widget = gtk_window_get_focus (GTK_WINDOW (window));

  while (widget != NULL && !GTK_IS_NATIVE (widget)) {
    widget = gtk_widget_get_parent (widget);
    if (is_list (widget))
      return widget;
  }

  return NULL;
}

static void
focus_selected_row (GtkWidget *list)
{
  for (GtkWidget *row = gtk_widget_get_first_child (list); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (gtk_widget_get_state_flags (row) & GTK_STATE_FLAG_SELECTED && gtk_widget_grab_focus (row))
      return;
}

static gboolean
muster_window_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidgetClass *parent_class = g_type_class_peek_parent (GTK_WIDGET_GET_CLASS (widget));
  g_autoptr (GtkWidget) left = NULL;
  GtkWidget *entered;
  gboolean moved;

  if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD)
    return parent_class->focus (widget, direction);

  if (g_set_object (&left, lookup_focused_list (widget))) {
    if (gtk_widget_child_focus (gtk_widget_get_focus_child (left), direction))
      return TRUE;
    gtk_widget_set_can_focus (left, FALSE);
  }

  moved = parent_class->focus (widget, direction);
  if (left != NULL)
    gtk_widget_set_can_focus (left, TRUE);

  entered = lookup_focused_list (widget);
  if (GTK_IS_LIST_VIEW (entered))
    focus_selected_row (entered);

  return moved;
}

void
muster_window_class_init_focus (MusterWindowClass *klass)
{
  GTK_WIDGET_CLASS (klass)->focus = muster_window_focus;
}
