/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>
#include <time.h>

static inline double
bench_read_clock (clockid_t clock)
{
  struct timespec used;

  clock_gettime (clock, &used);

  return (double) used.tv_sec * 1e3 + (double) used.tv_nsec / 1e6;
}

/* Processor time, which other programs on the machine disturb far less than the wall clock. */
static inline double
bench_get_milliseconds (void)
{
  return bench_read_clock (CLOCK_PROCESS_CPUTIME_ID);
}

/* Prints the line that speed.py reads. */
static inline void
bench_print (const char *name, double milliseconds)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_print ("# measured %s %s\n", name, g_ascii_dtostr (text, sizeof text, milliseconds));
}

/* Prints the time used since @start. */
static inline void
bench_report (const char *name, double start)
{
  bench_print (name, bench_get_milliseconds () - start);
}
