/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-shell.h"

#include <glib/gi18n.h>

G_DEFINE_INTERFACE (MusterShell, muster_shell, GTK_TYPE_WINDOW)

static void
muster_shell_default_init (MusterShellInterface *iface)
{
}

/* NULL once @widget has left its window or the window has closed. */
static MusterShell *
lookup_shell (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWindow *window = GTK_IS_WINDOW (root) ? GTK_WINDOW (root) : NULL;

  while (window != NULL && !MUSTER_IS_SHELL (window))
    window = gtk_window_get_transient_for (window);

  if (window == NULL || gtk_window_get_application (window) == NULL)
    return NULL;

  return MUSTER_SHELL (window);
}

void
muster_shell_toast (GtkWidget *widget, const char *text)
{
  MusterShell *shell = lookup_shell (widget);

  if (shell != NULL)
    MUSTER_SHELL_GET_IFACE (shell)->add_toast (shell, text);
}

void
muster_shell_toast_with_undo (GtkWidget *widget, const char *text)
{
  MusterShell *shell = lookup_shell (widget);

  if (shell != NULL)
    g_object_set (MUSTER_SHELL_GET_IFACE (shell)->add_toast (shell, text), "button-label",
                  _ ("_Undo"), "action-name", "win.undo", NULL);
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
  MusterShell *shell = lookup_shell (widget);

  if (shell != NULL)
    MUSTER_SHELL_GET_IFACE (shell)->show_page (shell, name, id);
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

gboolean
muster_shell_open_if_game (GtkWidget *widget, GFile *file)
{
  MusterShell *shell = lookup_shell (widget);

  return shell != NULL && MUSTER_SHELL_GET_IFACE (shell)->open_if_game (shell, file);
}

void
muster_shell_back_up (GtkWidget *widget)
{
  MusterShell *shell = lookup_shell (widget);

  if (shell != NULL)
    MUSTER_SHELL_GET_IFACE (shell)->back_up (shell);
}

void
muster_shell_float (GtkWidget *widget, GtkWidget *child)
{
  MusterShell *shell = lookup_shell (widget);

  if (shell != NULL)
    MUSTER_SHELL_GET_IFACE (shell)->add_floating (shell, child);
}
