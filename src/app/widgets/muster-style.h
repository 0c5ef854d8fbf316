/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* For widgets that are brought up to date after every change to the game. */

static inline void
muster_widget_set_style (GtkWidget *widget, const char *css_class, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

/* Leaves the label's layout alone if its text is the same. @text may be NULL. */
static inline void
muster_label_update (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text ? text : ""))
    gtk_label_set_text (label, text);
}

/* The same, hiding the label if @text is NULL. */
static inline void
muster_label_show (GtkLabel *label, const char *text)
{
  muster_label_update (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

/* What a screen reader calls @widget. */
static inline void
muster_widget_set_spoken_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* For ::notify::label of the label on a menu button, which GTK 4.8 leaves without a name. */
static inline void
muster_label_name_menu_button (GtkLabel *label)
{
  muster_widget_set_spoken_name (gtk_widget_get_ancestor (GTK_WIDGET (label), GTK_TYPE_MENU_BUTTON),
                                 gtk_label_get_text (label));
}
