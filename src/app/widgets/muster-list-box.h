/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* Selects @row and scrolls to it. A list that is not on screen scrolls once it is. */
void muster_list_box_reveal_row (GtkListBox *list, GtkListBoxRow *row);
