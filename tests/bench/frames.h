/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* Times the frames of a window by the processor time of the main thread, which is what holds a
 * window up. Call frames_begin(), do the action, and call frames_report(). */
void frames_begin (GtkWidget *window);

/* Waits for whatever the action left to later frames or to other threads. */
void frames_end (void);

/* The same. Then reports the longest frame as "frame:NAME", and the work of all threads together as
 * "work:NAME". */
void frames_report (const char *name);
