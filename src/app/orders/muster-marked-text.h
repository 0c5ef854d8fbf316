/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-orders-text.h"

/* A text of orders with its problems marked in place and listed below it.
 *
 * ::changed is emitted when the text, or whether it has been edited, changes. The owner then gives
 * it the remarks. */
#define MUSTER_TYPE_MARKED_TEXT (muster_marked_text_get_type ())
G_DECLARE_FINAL_TYPE (MusterMarkedText, muster_marked_text, MUSTER, MARKED_TEXT, GtkBox)

/* @text may be NULL. */
void muster_marked_text_reset (MusterMarkedText *self, const char *text, gboolean editable);
char *muster_marked_text_dup_text (MusterMarkedText *self);
gboolean muster_marked_text_is_edited (MusterMarkedText *self);

void muster_marked_text_clear_remarks (MusterMarkedText *self);
void muster_marked_text_add_remark (MusterMarkedText *self, const MusterRemark *remark);
