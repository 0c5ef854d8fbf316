/* SPDX-License-Identifier: MIT */

#pragma once

#include "driver.h"

/* Runs a program to its end while the main loop turns. */
void driver_spawn (const char *const *argv);

/* The X window of @widget, as other programs name it. */
char *driver_dup_window_id (GtkWidget *widget);

/* Prints what is on screen, to explain a failure. */
void driver_print_texts (void);

/* Like driver_settle(), once the window manager has caught up too. Until then it may yet move a
 * window from under the pointer, or leave a closed dialog's frame over one. */
void driver_settle_desktop (void);
