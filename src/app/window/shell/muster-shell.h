/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

/* The window as its pages know it. */
#define MUSTER_TYPE_SHELL (muster_shell_get_type ())
G_DECLARE_INTERFACE (MusterShell, muster_shell, MUSTER, SHELL, GtkWindow)

struct _MusterShellInterface {
  GTypeInterface parent_iface;

  AdwToast *(*add_toast) (MusterShell *self, const char *text);
  void (*show_page) (MusterShell *self, const char *name, const char *id);
  gboolean (*open_if_game) (MusterShell *self, GFile *file);
  void (*back_up) (MusterShell *self);
  void (*add_floating) (MusterShell *self, GtkWidget *child);
};

/* What any widget can ask of the window that it is in, or whose dialog it is in. All text is
 * plain text, never markup. */

void muster_shell_toast (GtkWidget *widget, const char *text);

/* Call just after a transaction. The toast goes away when the game next changes. */
void muster_shell_toast_with_undo (GtkWidget *widget, const char *text);

/* Shows the message of @error under @heading, such as "Could Not Import the Roster". A
 * cancellation is not shown. */
void muster_shell_show_error (GtkWidget *widget, const char *heading, const GError *error);

/* Goes to a page by its name in the table of pages and, unless @id is NULL, has it reveal @id.
 * Menus and buttons can use the actions win.show-page, win.show-character and win.show-unit,
 * which each take a string. */
void muster_shell_show_page (GtkWidget *widget, const char *name, const char *id);
void muster_shell_show_character (GtkWidget *widget, const char *id);
void muster_shell_show_unit (GtkWidget *widget, const char *id);
void muster_shell_show_battle (GtkWidget *widget, const char *system, const char *id);

/* For a page that takes dropped files: opens @file, and returns TRUE, if it is a saved game. */
gboolean muster_shell_open_if_game (GtkWidget *widget, GFile *file);

/* Keeps a backup of the game as it is now, off the main thread. */
void muster_shell_back_up (GtkWidget *widget);

/* Floats @child over the foot of the window, in a GtkBox that the caller removes it from. */
void muster_shell_float (GtkWidget *widget, GtkWidget *child);
