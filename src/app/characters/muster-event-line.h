/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-event.h"

/* One line of a timeline or a ledger. */
typedef struct {
  const MusterEvent *event;
  gboolean heads_month;
  int balance;
} MusterEventLineData;

/* The same, as an item for a list view. */
#define MUSTER_TYPE_EVENT_LINE (muster_event_line_get_type ())
G_DECLARE_FINAL_TYPE (MusterEventLine, muster_event_line, MUSTER, EVENT_LINE, GObject)

struct _MusterEventLine {
  GObject parent_instance;

  MusterEventLineData data;
  gboolean is_open;
};

/* Gives @view an empty list, and has it call @setup and @bind with @owner and a GtkListItem. */
void muster_event_lines_attach (GtkListView *view, GCallback setup, GCallback bind, gpointer owner);

/* Shows @lines, an array of MusterEventLineData, after marking the first of each month. Unless
 * @afresh, lines that were there stay open and in place. */
void muster_event_lines_show (GtkListView *view, GArray *lines, gboolean afresh);
