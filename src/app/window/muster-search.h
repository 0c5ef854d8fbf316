/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* A popover that lists every character, unit and rule table, and goes to the one picked. */
GtkWidget *muster_search_new (gpointer unused);
