/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-mend-source.h"

#include "muster-correspondence.h"
#include "muster-intake.h"

static const MusterDispatch *
lookup_sent (MusterGame *game, const MusterSheet *man, MusterOrderScope scope)
{
  return muster_dispatch_lookup_sent (game, man, scope, muster_game_get_month (game));
}

static MusterSource *
source_new (MusterSource model, const char *text)
{
  model.text = g_strdup (text);

  return g_memdup2 (&model, sizeof model);
}

MusterSource *
muster_source_new_for_message (MusterGame *game, const MusterMessage *message)
{
  return source_new ((MusterSource){ MUSTER_SOURCE_MESSAGE,
                                     muster_sheet_lookup (game, message->who), .message = message },
                     muster_message_get_text (message));
}

void
muster_source_free (MusterSource *self)
{
  g_free (self->text);
  g_free (self);
}

static void
add_texts (GPtrArray *list, MusterGame *game, const MusterSheet *man, MusterOrderScope scope)
{
  const MusterDispatch *sent = lookup_sent (game, man, scope);
  g_autoptr (GPtrArray) messages = muster_messages_lookup (game, sent->sources);
  const MusterMessage *pasted = muster_dispatch_get_message (game, sent);

  for (guint i = messages->len; i > 0; i--) {
    const MusterMessage *message = messages->pdata[i - 1];

    if (muster_words_contain (sent->mail, message->id))
      g_ptr_array_add (list, muster_source_new_for_message (game, message));
  }

  if (sent->base != NULL)
    g_ptr_array_add (list,
                     source_new ((MusterSource){ MUSTER_SOURCE_BASE, man, scope }, sent->base));
  if (sent->mail != NULL || sent->text == NULL)
    return;

  if (pasted != NULL && !muster_same (muster_message_get_text (pasted), sent->text))
    pasted = NULL;
  g_ptr_array_add (
    list, source_new ((MusterSource){ MUSTER_SOURCE_TEXT, man, scope, pasted }, sent->text));
}

GPtrArray *
muster_source_list (MusterGame *game, const MusterSheet *man)
{
  GPtrArray *list = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_source_free);

  for (MusterOrderScope scope = 0; scope < MUSTER_N_SCOPES; scope++)
    if (lookup_sent (game, man, scope) != NULL)
      add_texts (list, game, man, scope);

  for (MusterOrderScope scope = 0; scope < MUSTER_N_SCOPES; scope++) {
    const MusterDispatch *sent = lookup_sent (game, man, scope);
    g_autoptr (MusterReading) reading =
      sent != NULL ? muster_reading_new_sent (game, man, scope, sent) : NULL;
    g_autofree char *text = reading != NULL ? muster_reading_print_whole (reading, game) : NULL;

    if (text != NULL)
      g_ptr_array_add (list,
                       source_new ((MusterSource){ MUSTER_SOURCE_PRINTED, man, scope }, text));
  }

  return list;
}

MusterReading *
muster_source_read (const MusterSource *self, MusterGame *game, const char *text)
{
  MusterReading *reading = self->message != NULL
                             ? muster_message_read (game, self->message, text)
                             : muster_reading_parse (game, text, self->man->id, NULL);

  return reading != NULL ? reading : muster_reading_new (game, self->man->id);
}

static void
correct (MusterGame *game, const MusterMessage *message, const char *text)
{
  MUSTER_EDIT (game, message)->correction =
    muster_same (text, message->text) ? NULL : muster_game_intern (game, text);
}

/* Takes @message out from among his mail and lays it there again, reading @text. */
static void
lay_again (MusterGame *game, const MusterMessage *message, const char *text)
{
  g_autoptr (MusterCorrespondence) before = muster_correspondence_new (game);
  g_autoptr (MusterCorrespondence) after = muster_correspondence_new (game);
  gboolean is_laid = message->hold == MUSTER_HOLD_NONE && message->ignored == MUSTER_IGNORED_NONE;

  if (is_laid)
    muster_correspondence_remove (before, message);
  correct (game, message, text);
  if (is_laid)
    muster_correspondence_add (after, message);
}

static void
write_base (const MusterSource *self, MusterGame *game, const char *text)
{
  const MusterDispatch *sent = lookup_sent (game, self->man, self->scope);
  g_autoptr (GPtrArray) mail = muster_messages_lookup (game, sent->mail);

  MUSTER_EDIT (game, sent)->base = muster_game_intern (game, text);
  if (mail->len > 0)
    lay_again (game, mail->pdata[0], muster_message_get_text (mail->pdata[0]));
}

static gboolean
gives (const MusterReading *reading, MusterOrderScope scope)
{
  /* Orders that are merely empty would keep his fallback orders from holding. */
  return reading->orders[scope] != NULL &&
         (scope != MUSTER_SCOPE_MONTH || muster_reading_touches_month (reading));
}

/* The text keeps its stamp, so that a mend makes no mail out of date. A scope that has been given
 * anew since is left alone. */
static void
write_own_text (const MusterSource *self, MusterGame *game, const char *text)
{
  g_autoptr (MusterReading) before = muster_source_read (self, game, self->text);
  g_autoptr (MusterReading) whole = muster_source_read (self, game, text);
  const MusterReading *after = muster_reading_lookup_month (whole, muster_game_get_month (game));
  const MusterDispatch *own = lookup_sent (game, self->man, self->scope);
  const char *sources = own->sources;
  const char *since = own->mail == NULL
                        ? own->since
                        : muster_game_intern_take (
                            game, muster_stamp_format (muster_dispatch_get_next_time (game, own)));

  for (MusterOrderScope scope = 0; scope < MUSTER_N_SCOPES; scope++) {
    const MusterDispatch *sent = lookup_sent (game, self->man, scope);
    gboolean is_ours = scope == self->scope ||
                       (sent != NULL ? sent->mail == NULL && muster_same (sent->text, self->text)
                                     : !gives (before, scope));

    if (is_ours && after != NULL && gives (after, scope)) {
      MusterDispatch *written = muster_reading_write (after, game, scope);

      written->sources = sources;
      written->since = since;
    } else if (is_ours) {
      muster_dispatch_remove (game, sent);
    }
  }

  /* A mend may have let a further month be read. */
  for (const MusterReading *part = whole; part != NULL; part = part->next)
    for (MusterOrderScope scope = 0; scope < MUSTER_N_SCOPES; scope++)
      if (part->month > muster_game_get_month (game) && gives (part, scope))
        muster_reading_write (part, game, scope)->since = since;

  if (self->message != NULL)
    correct (game, self->message, text);
}

void
muster_source_write (const MusterSource *self, MusterGame *game, const char *text)
{
  if (self->kind == MUSTER_SOURCE_MESSAGE)
    lay_again (game, self->message, text);
  else if (self->kind == MUSTER_SOURCE_BASE)
    write_base (self, game, text);
  else
    write_own_text (self, game, text);
}
