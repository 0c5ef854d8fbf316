/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* Shows a window at a fixed size, and reports all the time used up to its first frame. */
void first_frame_measure (GtkWindow *window);
