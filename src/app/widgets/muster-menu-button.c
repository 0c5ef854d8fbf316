/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-menu-button.h"

#include "muster-style.h"

typedef struct {
  MusterPopoverFunc create;
  gpointer data;
} Maker;

static void
create_popover_cb (GtkMenuButton *button, gpointer user_data)
{
  const Maker *maker = user_data;

  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button, maker->create (maker->data));
}

void
muster_menu_button_defer_popover (gpointer button, MusterPopoverFunc create, gpointer data)
{
  gtk_menu_button_set_create_popup_func (
    button, create_popover_cb, g_memdup2 (&(Maker){ create, data }, sizeof (Maker)), g_free);
}

static void
create_menu_cb (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

void
muster_menu_button_defer_menu (gpointer button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, create_menu_cb, g_object_ref (menu),
                                         g_object_unref);
}

GtkWidget *
muster_menu_button_new_for_value (MusterPopoverFunc create, gpointer data)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 24, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "always-show-arrow", TRUE, "child", label,
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (button, "value");
  g_signal_connect (label, "notify::label", G_CALLBACK (muster_label_name_menu_button), NULL);
  muster_menu_button_defer_popover (button, create, data);

  return button;
}

void
muster_menu_button_show_value (gpointer button, const char *value)
{
  muster_label_update (GTK_LABEL (gtk_menu_button_get_child (button)), value);
}
