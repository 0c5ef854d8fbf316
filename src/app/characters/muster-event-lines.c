/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-event-lines.h"

#include <glib/gi18n.h>

char *
muster_event_line_dup_sp (const MusterEventLine *self)
{
  return self->sp != 0 ? g_strdup_printf (_ ("%+d SP"), self->sp) : NULL;
}

static MusterEventLine *
get_line (GArray *lines, guint position)
{
  return &g_array_index (lines, MusterEventLine, position);
}

void
muster_event_lines_show (MusterEventLines *self, GArray *lines, gboolean afresh)
{
  g_autoptr (GArray) former = self->lines;
  guint n_same = 0;

  for (guint i = 0; i < lines->len; i++)
    get_line (lines, i)->heads_month =
      i == 0 || get_line (lines, i)->event->month != get_line (lines, i - 1)->event->month;

  while (former != NULL && n_same < MIN (former->len, lines->len) &&
         get_line (former, n_same)->event == get_line (lines, n_same)->event)
    n_same++;

  if (afresh)
    muster_growing_list_reset (self->list);
  self->lines = g_array_ref (lines);
  muster_growing_list_update (self->list, lines->len, n_same);
}

const MusterEventLine *
muster_event_lines_get (const MusterEventLines *self, guint position)
{
  return get_line (self->lines, position);
}

void
muster_event_lines_clear (MusterEventLines *self)
{
  g_clear_pointer (&self->lines, g_array_unref);
}
