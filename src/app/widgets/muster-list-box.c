/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-list-box.h"

#define REFILL_KEY "muster-refill-key"

/* A tick comes before its frame's layout, so a new row has no place until the second. */
static gboolean
scroll_cb (GtkWidget *list, GdkFrameClock *clock, gpointer user_data)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (GTK_LIST_BOX (list));
  GtkWidget *viewport = gtk_widget_get_ancestor (list, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  if (row != NULL && gtk_widget_get_mapped (GTK_WIDGET (row)) &&
      gtk_widget_compute_bounds (GTK_WIDGET (row), gtk_viewport_get_child (GTK_VIEWPORT (viewport)),
                                 &bounds)) {
    if (gtk_widget_get_height (GTK_WIDGET (row)) == 0)
      return G_SOURCE_CONTINUE;

    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               bounds.origin.y - bounds.size.height,
                               bounds.origin.y + 2 * bounds.size.height);
  }

  return G_SOURCE_REMOVE;
}

static void
scroll_soon (GtkWidget *list)
{
  g_signal_handlers_disconnect_by_func (list, scroll_soon, NULL);

  if (gtk_widget_get_mapped (list))
    gtk_widget_add_tick_callback (list, scroll_cb, NULL, NULL);
  else
    g_signal_connect_after (list, "map", G_CALLBACK (scroll_soon), NULL);
}

void
muster_list_box_reveal_row (GtkListBox *list, GtkListBoxRow *row)
{
  gtk_list_box_select_row (list, row);
  scroll_soon (GTK_WIDGET (list));
}

static void
remove_unsettled (MusterRefill *self, const GtkListBoxRow *until)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->list, self->n_rows)) != until)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
}

GtkListBoxRow *
muster_refill_keep (MusterRefill *self, const char *key)
{
  GtkListBoxRow *row;

  for (int i = self->n_rows; (row = gtk_list_box_get_row_at_index (self->list, i)) != NULL; i++) {
    if (g_strcmp0 (g_object_get_data (G_OBJECT (row), REFILL_KEY), key) == 0) {
      remove_unsettled (self, row);
      self->n_rows++;
      break;
    }
  }

  return row;
}

GtkListBoxRow *
muster_refill_add (MusterRefill *self, const char *key, GtkWidget *row)
{
  GtkListBoxRow *added;

  gtk_list_box_insert (self->list, row, self->n_rows);
  added = gtk_list_box_get_row_at_index (self->list, self->n_rows++);
  g_object_set_data_full (G_OBJECT (added), REFILL_KEY, g_strdup (key), g_free);

  return added;
}

void
muster_refill_finish (MusterRefill *self)
{
  remove_unsettled (self, NULL);
}

GtkWidget *
muster_row_button_new (const char *icon, const char *tooltip)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", tooltip,
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, tooltip,
                                  -1);

  return button;
}
