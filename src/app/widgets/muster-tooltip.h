/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* For tooltips that are many, or that change with the game. On X11 gtk_widget_set_tooltip_text()
 * waits three times for the display to say where the pointer is; this waits for nothing.
 * @text is plain, and may be NULL. */
void muster_widget_update_tooltip (GtkWidget *widget, const char *text);

/* The tooltip, whichever way it was set; NULL if there is none. */
const char *muster_widget_get_tooltip (GtkWidget *widget);
