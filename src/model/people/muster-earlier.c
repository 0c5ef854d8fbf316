/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-earlier.h"

#include <glib/gi18n-lib.h>

GPtrArray *
muster_sheet_list_history (MusterGame *game, const MusterSheet *man)
{
  g_autofree char *prefix = g_strconcat (man->id, "|", NULL);
  GPtrArray *history = muster_game_list (game, &muster_earlier_event_type, prefix);

  g_ptr_array_extend_and_steal (
    history, muster_journal_list_for_character (muster_game_get_journal (game), man->id));

  return history;
}

/* An id is "AdT|1628-05|0001", so his lines list in the order of their months and their coming. */
static const MusterEvent *
ensure_line (MusterGame *game, const MusterSheet *man, MusterMonth month, const char *text)
{
  g_autofree char *prefix = g_strjoin ("|", man->id, muster_month_get_code (month).text, "", NULL);
  g_autoptr (GPtrArray) lines = muster_game_list (game, &muster_earlier_event_type, prefix);

  MUSTER_FOR_EACH (MusterEvent, line, lines) {
    if (muster_same (line->text, text))
      return line;
  }

  for (guint number = lines->len + 1;; number++) {
    g_autofree char *id = g_strdup_printf ("%s%04u", prefix, number);

    if (muster_game_lookup (game, &muster_earlier_event_type, id) == NULL)
      return muster_game_add (game, &muster_earlier_event_type, id);
  }
}

gboolean
muster_earlier_add (MusterGame *game,
                    const MusterSheet *man,
                    MusterMonth month,
                    const char *text,
                    gboolean is_public)
{
  MusterEvent *line = MUSTER_EDIT (game, ensure_line (game, man, month, text));
  MusterAudience audience = is_public ? MUSTER_AUDIENCE_EVERYONE : MUSTER_AUDIENCE_OF_KIND;
  gboolean changes = line->who == NULL || line->audience != audience;

  line->kind = MUSTER_EVENT_EARLIER_LINE;
  line->audience = audience;
  line->month = month;
  line->who = man->id;
  line->text = muster_game_intern (game, text);

  return changes;
}

gboolean
muster_earlier_remove (MusterGame *game, const MusterEvent *line, GError **error)
{
  muster_game_begin_edit (game, _ ("Delete a Line of History"));
  muster_game_remove (game, line);

  return muster_game_commit (game, error);
}
