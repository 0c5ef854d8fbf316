/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-focus.h"

#define CLOSURE_KEY "muster-focus-left"

static void
arrived_cb (GtkEventControllerFocus *controller, GParamSpec *pspec, GtkRoot *root)
{
  g_auto (GValue) instance = G_VALUE_INIT;
  GtkWidget *focus;

  if (gtk_event_controller_focus_contains_focus (controller))
    return;

  g_signal_handlers_disconnect_by_data (root, controller);
  g_value_init_from_instance (&instance, controller);
  g_closure_invoke (g_object_get_data (G_OBJECT (controller), CLOSURE_KEY), NULL, 1, &instance,
                    NULL);

  /* GTK would go on sending every key to a widget that the callback removed. */
  focus = gtk_root_get_focus (root);
  if (focus != NULL && gtk_widget_get_root (focus) != root)
    gtk_root_set_focus (root, NULL);
}

/* The window is watched from now on, since the widget may be out of it when the focus leaves. */
static void
enter_cb (GtkEventController *controller)
{
  GtkRoot *root = gtk_widget_get_root (gtk_event_controller_get_widget (controller));

  if (root == NULL)
    return;

  g_signal_handlers_disconnect_by_data (root, controller);
  g_signal_connect_object (root, "notify::focus-widget", G_CALLBACK (arrived_cb), controller,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (root, "notify::is-active", G_CALLBACK (arrived_cb), controller,
                           G_CONNECT_SWAPPED);
}

void
muster_widget_on_focus_left (gpointer widget, GCallback callback, gpointer object)
{
  GtkEventController *controller = gtk_event_controller_focus_new ();
  GClosure *closure = g_closure_ref (g_cclosure_new_object_swap (callback, object));

  g_closure_sink (closure);
  g_closure_set_marshal (closure, g_cclosure_marshal_VOID__VOID);
  g_object_set_data_full (G_OBJECT (controller), CLOSURE_KEY, closure,
                          (GDestroyNotify) g_closure_unref);
  g_signal_connect (controller, "enter", G_CALLBACK (enter_cb), NULL);
  gtk_widget_add_controller (widget, controller);
}
