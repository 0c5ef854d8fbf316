/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "frames.h"

#include "bench.h"

/* The window is at rest once so many frames in a row have each cost less than this. */
#define RESTING_FRAMES 15
#define RESTING_MILLISECONDS 2

static struct {
  GdkFrameClock *clock;
  gulong handler;
  double frame_start;
  double frame_start_of_all;
  double longest;
  double work;
  int n_resting;
} watch;

static void
start_frame (void)
{
  watch.frame_start = bench_read_clock (CLOCK_THREAD_CPUTIME_ID);
  watch.frame_start_of_all = bench_get_milliseconds ();
}

static void
after_paint_cb (GdkFrameClock *clock, gpointer user_data)
{
  double frame = bench_read_clock (CLOCK_THREAD_CPUTIME_ID) - watch.frame_start;
  double work = bench_get_milliseconds () - watch.frame_start_of_all;

  watch.longest = MAX (watch.longest, frame);
  if (work < RESTING_MILLISECONDS) {
    watch.n_resting++;
  } else {
    watch.n_resting = 0;
    watch.work += work;
  }

  start_frame ();
}

void
frames_begin (GtkWidget *window)
{
  watch.clock = gtk_widget_get_frame_clock (window);
  watch.handler = g_signal_connect (watch.clock, "after-paint", G_CALLBACK (after_paint_cb), NULL);
  watch.longest = watch.work = 0;
  gdk_frame_clock_begin_updating (watch.clock);
  start_frame ();
}

void
frames_end (void)
{
  watch.n_resting = 0;
  while (watch.n_resting < RESTING_FRAMES)
    g_main_context_iteration (NULL, TRUE);

  gdk_frame_clock_end_updating (watch.clock);
  g_signal_handler_disconnect (watch.clock, watch.handler);
}

void
frames_report (const char *name)
{
  g_autofree char *frame = g_strconcat ("frame:", name, NULL);
  g_autofree char *work = g_strconcat ("work:", name, NULL);

  frames_end ();
  bench_print (frame, watch.longest);
  bench_print (work, watch.work);
}
