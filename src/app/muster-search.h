/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* Opens a list under @button of every character, unit and rule table, and goes to the one picked.
 */
void muster_search_attach (GtkMenuButton *button);
