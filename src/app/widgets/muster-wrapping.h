/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

/* Makes a wrapping label take the width that it is given, and never ask for more than a few words'.
 *
 * To learn what width to ask for, GTK lays a label out a letter to a line, and in a horizontal box
 * some twenty times more. That is most of the cost of a list of sentences. The same search is made
 * for a vertical box inside a horizontal one, so put such a label in a grid instead. */
void muster_label_fill_width (GtkLabel *label);

/* The same for one that asks for its whole line, and wraps if it is given less. */
void muster_label_wrap_when_cramped (GtkLabel *label);

/* A label that fills its width, for a row of a list. */
GtkWidget *muster_wrapping_label_new (const char *text);

/* Spares a bin's child that search too: its width does not depend on its height. Current GTK warns
 * when the search finds a box of such labels wider than they ask to be. */
void muster_bin_fill_width (AdwBin *bin);

/* The same for what is in a scroller's viewport. */
void muster_scroller_fill_width (GtkScrolledWindow *scroller);
