/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* A text view in which each line has a look of its own, and a sign in the margin. */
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

/* @line is from 0. */
MusterMark muster_marked_view_get_mark (MusterMarkedView *self, int line);

/* Says what the signs mean. */
GtkWidget *muster_marked_view_create_legend (void);
