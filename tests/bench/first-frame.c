/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "first-frame.h"

#include "bench.h"

static void
after_paint_cb (GdkFrameClock *clock, gboolean *painted)
{
  *painted = TRUE;
}

void
first_frame_measure (GtkWindow *window)
{
  gboolean painted = FALSE;
  GdkFrameClock *clock;
  gulong handler;

  gtk_window_set_default_size (window, 1280, 800);
  gtk_window_present (window);
  clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  handler = g_signal_connect (clock, "after-paint", G_CALLBACK (after_paint_cb), &painted);
  while (!painted)
    g_main_context_iteration (NULL, TRUE);

  bench_report ("first-frame", 0);
  g_signal_handler_disconnect (clock, handler);
  gtk_window_destroy (window);
}
