/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

/* A popover with a list to search and pick from. Return picks the first match.
 *
 * "fill" is emitted on an empty list each time it opens.
 * "picked" (gconstpointer value) is emitted once it has closed. */
#define MUSTER_TYPE_PICKER (muster_picker_get_type ())
G_DECLARE_FINAL_TYPE (MusterPicker, muster_picker, MUSTER, PICKER, GtkPopover)

GtkWidget *muster_picker_new (const char *placeholder);

/* Both texts are plain. @detail may be NULL; with @is_warning it is marked as one. */
void muster_picker_add (MusterPicker *self,
                        gconstpointer value,
                        const char *title,
                        const char *detail,
                        gboolean is_warning);

/* Puts what is added next under @heading, which is not copied; or for NULL under none. */
void muster_picker_set_heading (MusterPicker *self, const char *heading);
