/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>
#include <time.h>

/* Processor time, which other programs on the machine disturb far less than the wall clock. */
static inline double
bench_get_milliseconds (void)
{
  struct timespec used;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &used);

  return (double) used.tv_sec * 1e3 + (double) used.tv_nsec / 1e6;
}

/* Prints the time used since @start, in the line that speed.py reads. */
static inline void
bench_report (const char *name, double start)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_print ("# measured %s %s\n", name,
           g_ascii_dtostr (text, sizeof text, bench_get_milliseconds () - start));
}
