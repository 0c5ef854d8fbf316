/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-gmime.h"

static gpointer
start_gmime (gpointer data)
{
  g_mime_init ();

  return NULL;
}

void
muster_gmime_ensure (void)
{
  static GOnce once = G_ONCE_INIT;

  g_once (&once, start_gmime, NULL);
}
