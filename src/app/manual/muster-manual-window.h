/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#define MUSTER_TYPE_MANUAL_WINDOW (muster_manual_window_get_type ())

G_DECLARE_FINAL_TYPE (MusterManualWindow, muster_manual_window, MUSTER, MANUAL_WINDOW, AdwWindow)

/* Brings the application's one manual forward, opening it at its first page if need be. */
void muster_manual_window_present (GtkApplication *application);
