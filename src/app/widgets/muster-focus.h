/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* Calls @callback with @object, if that still lives, once the focus has left @widget and arrived
 * elsewhere.
 *
 * Commit typed text from here, not from GtkEventControllerFocus::leave. That signal comes while GTK
 * is still on its way to the next widget, which a change to the game or a toast may destroy. */
void muster_widget_on_focus_left (gpointer widget, GCallback callback, gpointer object);
