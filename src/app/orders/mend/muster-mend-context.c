/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-mend-context.h"

#include "muster-intake.h"

static void
show (MusterMarkedView *view, const MusterReading *reading, int first, int last)
{
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)),
                            reading->text != NULL ? reading->text : "", -1);
  muster_marked_view_mark (view, reading);
  muster_marked_view_point_to (view, first, last);
}

/* Returns whether @paragraph is in @source. */
static gboolean
show_held (MusterMarkedView *view,
           MusterGame *game,
           const MusterSource *source,
           const char *paragraph)
{
  g_autoptr (MusterReading) reading = muster_source_read (source, game, source->text);
  int first = -1, last = -1;

  for (int i = 0; i < (int) reading->lines->len && (first < 0 || i == last + 1); i++) {
    const MusterReadLine *line = &g_array_index (reading->lines, MusterReadLine, i);

    if (line->state >= MUSTER_LINE_HELD &&
        (strstr (paragraph, line->text) != NULL || strstr (line->text, paragraph) != NULL)) {
      first = first < 0 ? i : first;
      last = i;
    }
  }

  show (view, reading, first, last);

  return first >= 0;
}

const MusterMessage *
muster_mend_context_show (MusterMarkedView *view,
                          MusterGame *game,
                          const MusterAttention *thing,
                          const MusterMend *mend)
{
  g_autoptr (GPtrArray) sources = NULL;

  if (mend != NULL) {
    show (view, mend->reading, mend->first, mend->last);
    return mend->source->message;
  }

  if (thing->message != NULL) {
    g_autoptr (MusterReading) reading =
      muster_message_read (game, thing->message, muster_message_get_text (thing->message));

    /* A bounce has no orders to mark. */
    if (thing->message->ignored == MUSTER_IGNORED_BOUNCE) {
      g_array_set_size (reading->lines, 0);
      g_ptr_array_set_size (reading->remarks, 0);
    }
    show (view, reading, -1, -1);
    return thing->message;
  }

  sources = muster_source_list (game, thing->man);
  MUSTER_FOR_EACH (MusterSource, source, sources) {
    if (show_held (view, game, source, thing->text))
      return source->message;
  }

  return NULL;
}
