/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-pages.h"

/* Writes @document to @file as a job, in the format of its extension, and says how that went. */
void muster_export_job_start (GtkWidget *owner,
                              MusterDocument *document,
                              MusterPaper paper,
                              GFile *file);
