/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-status-row.h"

static const struct {
  const char *icon;
  const char *style;
} looks[] = {
  [MUSTER_ROW_WAITING] = { "dialog-question-symbolic", "accent" },
  [MUSTER_ROW_PROBLEM] = { "dialog-error-symbolic", "error" },
  [MUSTER_ROW_FLAGGED] = { "dialog-warning-symbolic", "warning" },
  [MUSTER_ROW_DONE] = { "object-select-symbolic", "success" },
  [MUSTER_ROW_IDLE] = { "content-loading-symbolic", "dim-label" },
  [MUSTER_ROW_IGNORED] = { "action-unavailable-symbolic", "dim-label" },
};

void
muster_row_status_show (MusterRowStatus status, GtkImage *icon)
{
  gtk_image_set_from_icon_name (icon, looks[status].icon);
  gtk_widget_set_css_classes (GTK_WIDGET (icon), (const char *[]){ looks[status].style, NULL });
}

GtkWidget *
muster_status_row_new (void)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 9, NULL);

  gtk_grid_attach (grid, gtk_image_new (), 0, 0, 1, 2);
  for (int row = 0; row < 2; row++)
    gtk_grid_attach (
      grid, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL), 1,
      row, 1, 1);
  gtk_widget_set_css_classes (gtk_grid_get_child_at (grid, 1, 1),
                              (const char *[]){ "caption", "dim-label", NULL });

  return GTK_WIDGET (grid);
}

void
muster_status_row_set (GtkWidget *row,
                       MusterRowStatus status,
                       const char *title,
                       const char *detail)
{
  GtkGrid *grid = GTK_GRID (row);

  muster_row_status_show (status, GTK_IMAGE (gtk_grid_get_child_at (grid, 0, 0)));
  gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (grid, 1, 0)), title);
  gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (grid, 1, 1)), detail);
}

void
muster_status_row_add_suffix (GtkWidget *row, GtkWidget *suffix)
{
  gtk_widget_set_hexpand (gtk_grid_get_child_at (GTK_GRID (row), 1, 0), TRUE);
  gtk_grid_attach (GTK_GRID (row), suffix, 2, 0, 1, 2);
}
