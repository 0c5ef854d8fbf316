/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-publish.h"

/* Is told of the @folder that was written, and of the @bundle that went into it. */
typedef void (*MusterPublishedFunc) (GtkWidget *owner, GFile *folder, const MusterBundle *bundle);

/* Writes @month, or for MUSTER_MONTH_NONE the web site, into a folder of its own in @parent, as a
 * job. A month that has been written is marked as published. */
void muster_publish_job_start (GtkWidget *owner,
                               MusterGame *game,
                               MusterMonth month,
                               MusterPaper paper,
                               GFile *parent,
                               MusterPublishedFunc published);
