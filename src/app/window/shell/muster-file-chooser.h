/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *title;
  const char *filter_name;
  const char *suffixes; /* without dots, separated by spaces: "csv tsv" */

  /* For saving: what to suggest, as any text without a suffix. NULL asks for a file to open. */
  const char *save_name;
  GFile *folder; /* where to start, or NULL */
} MusterFileRequest;

/* @file is NULL if the user cancelled. */
typedef void (*MusterFileChosenFunc) (GtkWidget *owner, GFile *file, gpointer user_data);

/* Asks for a folder, as muster_choose_file() does for a file. @start may be NULL. */
void muster_choose_folder (GtkWidget *owner,
                           const char *title,
                           GFile *start,
                           MusterFileChosenFunc chosen,
                           gpointer user_data);

/* Asks for a file. If @owner leaves the screen for good first, @chosen is never called. */
void muster_choose_file (GtkWidget *owner,
                         const MusterFileRequest *request,
                         MusterFileChosenFunc chosen,
                         gpointer user_data);

/* @files, of GFile, is borrowed, and empty if the user cancelled. */
typedef void (*MusterFilesChosenFunc) (GtkWidget *owner, GSList *files);

/* Asks for any number of files to open. It starts by showing all files, since most mailers give
 * their mailboxes no suffix. */
void muster_choose_files (GtkWidget *owner,
                          const MusterFileRequest *request,
                          MusterFilesChosenFunc chosen);
