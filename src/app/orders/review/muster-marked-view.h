/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-reading.h"

/* A text view in which each line has a look of its own, and its number and a sign in the margin. */
#define MUSTER_TYPE_MARKED_VIEW (muster_marked_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterMarkedView, muster_marked_view, MUSTER, MARKED_VIEW, GtkTextView)

/* The most pressing last. */
typedef enum {
  MUSTER_MARK_NONE,
  MUSTER_MARK_PASSED,
  MUSTER_MARK_READ,
  MUSTER_MARK_WARNED,
  MUSTER_MARK_HELD,
  MUSTER_MARK_UNREAD,
  MUSTER_N_MARKS,
} MusterMark;

/* @marks is of MusterMark, one for each line. */
void muster_marked_view_set_marks (MusterMarkedView *self, const GArray *marks);

/* Marks each line by what became of it in @reading, which is of the text on show. */
void muster_marked_view_mark (MusterMarkedView *self, const MusterReading *reading);

/* Singles out the lines from @first to @last, counted from 0, and scrolls to them. For -1 it
 * scrolls to the top. It lasts until the marks are next set. */
void muster_marked_view_point_to (MusterMarkedView *self, int first, int last);

/* @line is from 0. */
MusterMark muster_marked_view_get_mark (MusterMarkedView *self, int line);

/* Says what the signs mean. */
GtkWidget *muster_marked_view_create_legend (void);
