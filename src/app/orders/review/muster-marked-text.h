/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-reading.h"

/* A text of orders with each line marked by what became of it, and its problems listed below.
 *
 * ::changed is emitted when the text, or whether it has been edited, changes. The owner then gives
 * it the reading. */
#define MUSTER_TYPE_MARKED_TEXT (muster_marked_text_get_type ())
G_DECLARE_FINAL_TYPE (MusterMarkedText, muster_marked_text, MUSTER, MARKED_TEXT, GtkBox)

/* @text may be NULL. */
void muster_marked_text_reset (MusterMarkedText *self, const char *text, gboolean editable);
char *muster_marked_text_dup_text (MusterMarkedText *self);
gboolean muster_marked_text_is_edited (MusterMarkedText *self);

/* Lists the remarks of @reading about single lines, and if @is_whole those about all of it. */
void
muster_marked_text_mark (MusterMarkedText *self, const MusterReading *reading, gboolean is_whole);

/* For a text that is not read. @problem says why, or is NULL if there is nothing to read. */
void muster_marked_text_mark_all (MusterMarkedText *self, const char *problem);
