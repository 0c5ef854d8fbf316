/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* A popover takes a millisecond or more to build and most are never opened, so these build it when
 * its button is first pressed. */

typedef GtkWidget *(*MusterPopoverFunc) (gpointer data);

/* @data must last as long as @button can be pressed. */
void muster_menu_button_defer_popover (gpointer button, MusterPopoverFunc create, gpointer data);
void muster_menu_button_defer_menu (gpointer button, GMenuModel *menu);

/* A flat button that shows a value, for a row of a list, and opens a popover to change it. */
GtkWidget *muster_menu_button_new_for_value (MusterPopoverFunc create, gpointer data);
void muster_menu_button_show_value (gpointer button, const char *value);
