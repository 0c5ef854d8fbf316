/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* A few lines of free text, such as a man's press.
 *
 * ::finished is emitted when the focus leaves a text that has been edited. */
#define MUSTER_TYPE_FREE_TEXT_EDITOR (muster_free_text_editor_get_type ())
G_DECLARE_FINAL_TYPE (MusterFreeTextEditor,
                      muster_free_text_editor,
                      MUSTER,
                      FREE_TEXT_EDITOR,
                      GtkTextView)

/* @text may be NULL. What is still being typed stays. */
void muster_free_text_editor_show (MusterFreeTextEditor *self, const char *text);
char *muster_free_text_editor_dup_text (MusterFreeTextEditor *self);

/* Emits ::finished now, if the text has been edited. */
void muster_free_text_editor_finish (MusterFreeTextEditor *self);
