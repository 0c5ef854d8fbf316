/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-pages.h"

/* Sheets of paper, one under another, to go in a GtkScrolledWindow. The signal "moved" follows
 * every change of the page in view or of the zoom. */
#define MUSTER_TYPE_PREVIEW (muster_preview_get_type ())
G_DECLARE_FINAL_TYPE (MusterPreview, muster_preview, MUSTER, PREVIEW, GtkWidget)

/* As a zoom: whatever makes the paper as wide as the view. */
#define MUSTER_ZOOM_FIT 0.0

/* @pages may be NULL. The view stays where it is. */
void muster_preview_set_pages (MusterPreview *self, MusterPages *pages);
MusterPages *muster_preview_get_pages (MusterPreview *self);

/* The page in the middle of the view, counted from 0. */
int muster_preview_get_current_page (MusterPreview *self);

/* 1 is the paper's real size. The getter never returns MUSTER_ZOOM_FIT. */
void muster_preview_set_zoom (MusterPreview *self, double zoom);
double muster_preview_get_zoom (MusterPreview *self);
