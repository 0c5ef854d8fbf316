/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-shell.h"

#include <glib/gi18n.h>

#include "muster-window-private.h"

/* NULL once @widget has left its window or the window has closed. */
static MusterWindow *
lookup_window (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWindow *window = GTK_IS_WINDOW (root) ? GTK_WINDOW (root) : NULL;

  while (window != NULL && !MUSTER_IS_WINDOW (window))
    window = gtk_window_get_transient_for (window);

  if (window == NULL || gtk_window_get_application (window) == NULL)
    return NULL;

  return MUSTER_WINDOW (window);
}

void
muster_shell_toast (GtkWidget *widget, const char *text)
{
  MusterWindow *window = lookup_window (widget);

  if (window != NULL)
    muster_window_add_toast (window, text);
}

void
muster_shell_toast_with_undo (GtkWidget *widget, const char *text)
{
  MusterWindow *window = lookup_window (widget);

  if (window != NULL)
    g_object_set (muster_window_add_toast (window, text), "button-label", _ ("_Undo"),
                  "action-name", "win.undo", NULL);
}

void
muster_shell_show_error (GtkWidget *widget, const char *heading, const GError *error)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  g_autofree char *message = NULL;
  GtkWidget *dialog;

  g_return_if_fail (error != NULL);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  /* The message may quote a file's name, which need not be UTF-8. */
  message = g_utf8_make_valid (error->message, -1);
  dialog =
    adw_message_dialog_new (GTK_IS_WINDOW (root) ? GTK_WINDOW (root) : NULL, heading, message);
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

void
muster_shell_show_page (GtkWidget *widget, const char *name, const char *id)
{
  MusterWindow *window = lookup_window (widget);
  MusterPage *page = window != NULL ? muster_window_show_page (window, name) : NULL;

  if (page != NULL && id != NULL)
    muster_page_reveal (page, id);
}

void
muster_shell_show_character (GtkWidget *widget, const char *id)
{
  muster_shell_show_page (widget, "characters", id);
}

void
muster_shell_show_battle (GtkWidget *widget, const char *system, const char *id)
{
  g_autofree char *path = g_strconcat (system, "/", id, NULL);

  muster_shell_show_page (widget, "battles", path);
}

void
muster_shell_show_unit (GtkWidget *widget, const char *id)
{
  muster_shell_show_page (widget, "army", id);
}

void
muster_shell_float (GtkWidget *widget, GtkWidget *child)
{
  MusterWindow *window = lookup_window (widget);

  if (window != NULL)
    gtk_box_append (window->floating_box, child);
}
