/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* What the lists of players and of messages show for each: an icon, a title and a detail. */

/* The most pressing first. */
typedef enum {
  MUSTER_ROW_WAITING,
  MUSTER_ROW_PROBLEM,
  MUSTER_ROW_FLAGGED,
  MUSTER_ROW_DONE,
  MUSTER_ROW_IDLE,
  MUSTER_ROW_IGNORED,
} MusterRowStatus;

void muster_row_status_show (MusterRowStatus status, GtkImage *icon);

GtkWidget *muster_status_row_new (void);
void muster_status_row_set (GtkWidget *row,
                            MusterRowStatus status,
                            const char *title,
                            const char *detail);

/* @suffix becomes its last child. */
void muster_status_row_add_suffix (GtkWidget *row, GtkWidget *suffix);
