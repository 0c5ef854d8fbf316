/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-press.h"

#include <glib/gi18n-lib.h>

#include "muster-message.h"

static GStrv
split_paragraphs (const char *text)
{
  return g_regex_split_simple ("\\n{2,}", text != NULL ? text : "", 0, 0);
}

GStrv
muster_press_list_held (const MusterDispatch *dispatch)
{
  return split_paragraphs (dispatch != NULL ? dispatch->held : NULL);
}

GStrv
muster_press_list_printed (const MusterDispatch *dispatch)
{
  return split_paragraphs (dispatch != NULL ? dispatch->press : NULL);
}

static void
append (MusterGame *game, const char **field, const char *separator, const char *text)
{
  *field = *field != NULL
             ? muster_game_intern_take (game, g_strconcat (*field, separator, text, NULL))
             : muster_game_intern (game, text);
}

/* What is printed was no order after all. */
static void
forget_unread (MusterGame *game, MusterDispatch *dispatch, const char *paragraph)
{
  g_auto (GStrv) lines = g_strsplit (dispatch->unread ? dispatch->unread : "", "\n", -1);

  dispatch->unread = NULL;
  for (char **line = lines; *line != NULL; line++)
    if (strstr (paragraph, *line) == NULL)
      append (game, &dispatch->unread, "\n", *line);
}

/* Otherwise more mail would have the old messages read afresh, and the verdict lost. */
static void
make_own_text (MusterGame *game, MusterDispatch *dispatch)
{
  gint64 time = MAX (g_get_real_time (), muster_dispatch_get_next_time (game, dispatch));

  dispatch->text = dispatch->base = dispatch->mail = NULL;
  dispatch->since = muster_game_intern_take (game, muster_stamp_format (time));
}

gboolean
muster_press_decide (MusterGame *game,
                     const MusterSheet *man,
                     MusterMonth month,
                     guint index,
                     MusterPressVerdict verdict,
                     GError **error)
{
  const MusterDispatch *sent = muster_dispatch_lookup_sent (game, man, MUSTER_SCOPE_MONTH, month);
  gboolean admits = verdict == MUSTER_PRESS_ADMIT;
  gboolean withdraws = verdict == MUSTER_PRESS_WITHDRAW;
  g_auto (GStrv) paragraphs =
    withdraws ? muster_press_list_printed (sent) : muster_press_list_held (sent);
  MusterDispatch *dispatch;
  const char **origin;

  g_return_val_if_fail (index < g_strv_length (paragraphs), FALSE);

  /* Translators: entries in the undo menu. %s is a character's name. */
  muster_game_begin_printf (
    game, admits ? _ ("Print the words of %s") : _ ("Keep the words of %s out of print"),
    man->name);

  dispatch = MUSTER_EDIT (game, sent);
  origin = withdraws ? &dispatch->press : &dispatch->held;
  *origin = NULL;
  for (guint i = 0; paragraphs[i] != NULL; i++)
    if (i != index)
      append (game, origin, "\n\n", paragraphs[i]);

  append (game, admits ? &dispatch->press : &dispatch->notes, "\n\n", paragraphs[index]);
  if (admits)
    forget_unread (game, dispatch, paragraphs[index]);
  make_own_text (game, dispatch);

  return muster_game_commit (game, error);
}
