/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-menu-button.h"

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
