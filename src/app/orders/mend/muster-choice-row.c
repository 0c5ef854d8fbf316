/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-choice-row.h"

#include "muster-style.h"
#include "muster-wrapping.h"

static void
attach_label (GtkGrid *grid, const char *text, int row, const char *style)
{
  GtkWidget *label = muster_wrapping_label_new (text);

  gtk_widget_add_css_class (label, style);
  gtk_widget_set_hexpand (label, TRUE);
  gtk_label_set_lines (GTK_LABEL (label), 3);
  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_END);
  gtk_grid_attach (grid, label, 1, row, 1, 1);
}

GtkWidget *
muster_choice_row_new (char key, const char *title, const char *detail, gboolean is_order)
{
  GtkGrid *grid =
    g_object_new (GTK_TYPE_GRID, "column-spacing", 10, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", grid, NULL);
  char name[] = { key, '\0' };

  if (key != '\0') {
    GtkWidget *cap = g_object_new (GTK_TYPE_LABEL, "label", name, "valign", GTK_ALIGN_CENTER, NULL);

    gtk_widget_add_css_class (cap, "key");
    gtk_grid_attach (grid, cap, 0, 0, 1, detail != NULL ? 2 : 1);
    gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_KEY_SHORTCUTS,
                                    name, -1);
  }

  attach_label (grid, title, 0, is_order ? "order" : "choice-title");
  if (detail != NULL)
    attach_label (grid, detail, 1, "detail");

  gtk_widget_add_css_class (row, "choice");
  muster_widget_set_spoken_name (row, title);
  g_object_set_data (G_OBJECT (row), "key", GINT_TO_POINTER (key));

  return row;
}

char
muster_choice_row_get_key (GtkListBoxRow *row)
{
  return (char) GPOINTER_TO_INT (g_object_get_data (G_OBJECT (row), "key"));
}

GtkListBoxRow *
muster_choice_row_lookup (GtkListBox *list, gunichar key)
{
  GtkListBoxRow *row;

  for (int i = 0; key != 0 && (row = gtk_list_box_get_row_at_index (list, i)) != NULL; i++)
    if ((gunichar) muster_choice_row_get_key (row) == key &&
        gtk_widget_is_sensitive (GTK_WIDGET (row)))
      return row;

  return NULL;
}

void
muster_choice_rows_clear (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}
