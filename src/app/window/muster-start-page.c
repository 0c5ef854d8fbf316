/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-start-page.h"

#include "muster-map-backdrop.h"
#include "muster-recent.h"

struct _MusterStartPage {
  AdwBin parent_instance;

  GtkWidget *recent_box;
  GtkListBox *recent_list;
};

G_DEFINE_FINAL_TYPE (MusterStartPage, muster_start_page, ADW_TYPE_BIN)

static GtkWidget *
create_recent_row (GtkRecentInfo *info)
{
  g_autoptr (GFile) file = g_file_new_for_uri (gtk_recent_info_get_uri (info));
  g_autofree char *place = g_file_get_parse_name (file);
  g_autofree char *file_name = g_filename_display_basename (place);
  g_autofree char *title = g_markup_escape_text (gtk_recent_info_get_display_name (info), -1);
  g_autofree char *subtitle = g_markup_escape_text (file_name, -1);
  GtkWidget *month = gtk_label_new (gtk_recent_info_get_description (info));
  GtkWidget *row =
    g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "title-lines", 1, "subtitle", subtitle,
                  "subtitle-lines", 1, "tooltip-text", place, "activatable", TRUE, NULL);

  gtk_widget_add_css_class (month, "dim-label");
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), month);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", gtk_recent_info_get_uri (info));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.open-uri");

  return row;
}

static void
show_recent_cb (GtkWidget *widget, GPtrArray *games)
{
  MusterStartPage *self = MUSTER_START_PAGE (widget);
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->recent_list, 0)) != NULL)
    gtk_list_box_remove (self->recent_list, GTK_WIDGET (row));

  for (guint i = 0; i < games->len; i++)
    gtk_list_box_append (self->recent_list, create_recent_row (games->pdata[i]));

  gtk_widget_set_visible (self->recent_box, games->len > 0);
}

static void
muster_start_page_class_init (MusterStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MUSTER_TYPE_MAP_BACKDROP);

  gtk_widget_class_set_template_from_resource (widget_class, "/muster/muster-start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterStartPage, recent_box);
  gtk_widget_class_bind_template_child (widget_class, MusterStartPage, recent_list);
}

static void
muster_start_page_init (MusterStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_recent_follow (GTK_WIDGET (self), show_recent_cb);
}
