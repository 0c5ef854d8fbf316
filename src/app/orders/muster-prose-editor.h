/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* A few lines of free text, such as a man's press.
 *
 * ::finished is emitted when the focus leaves a text that has been edited. */
#define MUSTER_TYPE_PROSE_EDITOR (muster_prose_editor_get_type ())
G_DECLARE_FINAL_TYPE (MusterProseEditor, muster_prose_editor, MUSTER, PROSE_EDITOR, GtkTextView)

/* @text may be NULL. What is still being typed stays. */
void muster_prose_editor_show (MusterProseEditor *self, const char *text);
char *muster_prose_editor_dup_text (MusterProseEditor *self);

/* Emits ::finished now, if the text has been edited. */
void muster_prose_editor_finish (MusterProseEditor *self);
