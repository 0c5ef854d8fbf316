/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-pages.h"

/* Opens the print dialog for @document, with the settings that were last used and with @paper. */
void muster_print (GtkWidget *owner, MusterDocument *document, MusterPaper paper);
