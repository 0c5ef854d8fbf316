/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-window.h"

/* Drives the real window, in this process, with real pointer and key events from xdotool.
 * Run a test program through run-with-display. Every function iterates the main loop, waits
 * for what it needs and fails the test if that never comes. Warnings are fatal.
 *
 * A selector picks a widget that is on screen:
 *
 *   "Save"          a label, editable text or tooltip that reads exactly so, without mnemonic
 *   "~line 3"       the same, containing this
 *   "#undo_button"  an id in a template, or a widget's name
 *   ".warning"      a CSS class
 *   "@GtkEntry"     a type or its subtypes
 *
 * Selectors joined by " >> " each search inside the one before: "#paris >> Picardy Musketeers".
 * The search covers the topmost dialog if one is open, and otherwise the window, with any open
 * popover first. */

typedef void (*DriverTest) (MusterWindow *window);

/* In main(), in place of g_test_init(), g_test_add_func() and g_test_run(). Each test gets a new
 * window, light, 1280 by 800, on the start page. */
void driver_init (int *argc, char ***argv);
void driver_add (const char *path, DriverTest test);
int driver_run (void);

/* Shows @game in the window, and goes to the page named @page unless that is NULL. */
void driver_show_game (MusterWindow *window, MusterGame *game, const char *page);
void driver_resize (MusterWindow *window, int width, int height);
void driver_set_dark (gboolean dark);

/* A path in a folder that is empty when each test begins. It lasts as long as the test. */
const char *driver_get_path (const char *name);

/* Waiting */

#define DRIVER_WAIT_UNTIL(condition)                                 \
  for (gint64 driver_since = g_get_monotonic_time (); !(condition);) \
  driver_keep_waiting (driver_since, G_STRLOC ": " #condition)

void driver_keep_waiting (gint64 since, const char *what);

/* Handles the events sent so far, and lets every window draw. */
void driver_settle (void);

/* Runs the main loop for a while: only for what GTK itself times, such as a hover. */
void driver_pause (guint milliseconds);

/* Finding */

GtkWidget *driver_find (const char *selector);
GtkWidget *driver_find_in (GtkWidget *root, const char *selector);
void driver_wait_until_gone (const char *selector);

/* These two do not wait. @root may be NULL. */
GtkWidget *driver_lookup (GtkWidget *root, const char *selector);
GPtrArray *driver_list (GtkWidget *root, const char *selector);

/* Counts, without waiting, what one plain selector picks among the widgets that are not hidden,
 * whether or not they are on screen yet. */
guint driver_count_built (GtkWidget *root, const char *selector);

/* The topmost dialog, or else the window; NULL if none is open. */
GtkWindow *driver_get_top_window (void);

/* Returns whether anything had to move. */
gboolean driver_scroll_to (GtkWidget *widget);

/* The pointer. A widget is scrolled into view first, and aimed at in its middle. */

void driver_click (const char *selector);
void driver_click_widget (GtkWidget *widget);
void driver_ctrl_click (GtkWidget *widget, double x, double y);
void driver_double_click (GtkWidget *widget);
void driver_right_click (GtkWidget *widget);
void driver_hover (GtkWidget *widget);

/* @x and @y are fractions of the widget's size. */
void driver_click_at (GtkWidget *widget, double x, double y);

void driver_drag (GtkWidget *from, GtkWidget *to);

/* Drops @paths, which end in NULL, as a file manager would. The drag begins on @handle. */
void driver_drop_files (GtkWidget *handle, GtkWidget *to, const char *const *paths);

/* A drag in parts, to look at its feedback. */
void driver_drag_begin (GtkWidget *from);
void driver_drag_begin_at (GtkWidget *from, double x, double y);
void driver_drag_over (GtkWidget *to, double x, double y);
void driver_drop (void);

/* The keyboard */

/* @keys are in xdotool's spelling, separated by spaces: "ctrl+a Delete Return". */
void driver_press (const char *keys);
void driver_type (const char *text);

/* Presses @key, such as "Tab" or "Down", until the focus is on what @selector picks, inside it, or
 * on its button or row. Fails if that takes more presses than anybody would make. */
void driver_press_until (const char *key, const char *selector);

/* Clicks a field and types over what it holds. */
void driver_fill (const char *selector, const char *text);

/* Opens a drop-down, combo row or menu button, and clicks the item that @item selects. */
void driver_choose (const char *selector, const char *item);

/* Answers the file chooser that is opening, agreeing to replace a file. NULL cancels it. */
void driver_choose_file (const char *path);

/* Answers the print dialog that is opening: it prints to a PDF at @path. */
void driver_print_to_file (const char *path);

/* Writes NAME.png in the folder that MUSTER_SCREENSHOTS names, if it is set. */
void driver_screenshot (const char *name);

/* The same, four times: NAME, NAME-dark, and NAME-small and NAME-small-dark at 1024 by 640. */
void driver_screenshot_all (MusterWindow *window, const char *name);
