/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* The ribbon of @medal, a row of the medals table. CSS draws its stripes. */
GtkWidget *muster_ribbon_new (const char *medal);

/* How often @medal comes in the word list @medals. */
int muster_ribbon_count (const char *medals, const char *medal);
