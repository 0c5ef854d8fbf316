/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-message.h"

#include <glib/gi18n-lib.h>

static const char *const hold_ids[] = {
  "none",   "unreadable", "no-orders", "nobody", "out-of-play", "other-month", "stranger",
  "quoted", "clash",      "tie",       "future", "overtaken",   NULL,
};
static const char *const doubt_ids[] = {
  "none", "address", "forwarded", "list", "unverified", "generated", NULL,
};
static const char *const ignored_ids[] = {
  "none", "set-aside", "sent", "bounce", "automatic", "deleted", "empty", NULL,
};
static const char *const content_ids[] = { "month", "standing", "fallback", "duels", NULL };

static const MusterField fields[] = {
  MUSTER_FIELD (MONTH, "received", MusterMessage, received),
  MUSTER_FIELD (CHOICE, "hold", MusterMessage, hold, .choices = hold_ids),
  MUSTER_FIELD (CHOICE, "doubt", MusterMessage, doubt, .choices = doubt_ids),
  MUSTER_FIELD (CHOICE, "ignored", MusterMessage, ignored, .choices = ignored_ids),
  MUSTER_FIELD (FLAG, "replaces", MusterMessage, replaces),
  MUSTER_FIELD (WORD, "who", MusterMessage, who),
  MUSTER_FIELD (MONTH, "month", MusterMessage, month),
  MUSTER_FIELD (MONTH, "last-month", MusterMessage, last_month),
  MUSTER_FIELD (CHOICE, "content", MusterMessage, content, .choices = content_ids),
  MUSTER_FIELD (TEXT, "source", MusterMessage, source),
  MUSTER_FIELD (TEXT, "from", MusterMessage, from),
  MUSTER_FIELD (TEXT, "via", MusterMessage, via),
  MUSTER_FIELD (TEXT, "subject", MusterMessage, subject),
  MUSTER_FIELD (WORD, "date", MusterMessage, date),
  MUSTER_FIELD (TEXT, "text", MusterMessage, text),
  MUSTER_FIELD (TEXT, "correction", MusterMessage, correction),
  MUSTER_FIELD (TEXT, "cover", MusterMessage, cover),
  MUSTER_FIELD (TEXT, "fault", MusterMessage, fault),
};

static gboolean
may_need_gm (gconstpointer record)
{
  const MusterMessage *self = record;

  return self->hold != MUSTER_HOLD_NONE || self->ignored == MUSTER_IGNORED_BOUNCE;
}

MUSTER_DEFINE_RECORD_TYPE (muster_message_type,
                           "message",
                           MusterMessage,
                           fields,
                           .is_input = TRUE,
                           .is_current = may_need_gm);

const MusterMessage *
muster_message_lookup (MusterGame *game, const char *id)
{
  return muster_game_lookup (game, &muster_message_type, id);
}

GPtrArray *
muster_messages_lookup (MusterGame *game, const char *ids)
{
  g_auto (GStrv) words = muster_words_split (ids);
  GPtrArray *messages = g_ptr_array_new ();

  for (char **id = words; *id != NULL; id++) {
    const MusterMessage *message = muster_message_lookup (game, *id);

    if (message != NULL)
      g_ptr_array_add (messages, (gpointer) message);
  }

  return messages;
}

const MusterMessage *
muster_dispatch_get_message (MusterGame *game, const MusterDispatch *dispatch)
{
  g_autoptr (GPtrArray) sources =
    muster_messages_lookup (game, dispatch ? dispatch->sources : NULL);

  return sources->len > 0 ? sources->pdata[sources->len - 1] : NULL;
}

GPtrArray *
muster_message_list_current (MusterGame *game)
{
  g_autoptr (GPtrArray) all = muster_game_list (game, &muster_message_type, NULL);
  MusterMonth now = muster_game_get_month (game);
  GPtrArray *current = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterMessage, message, all) {
    if (message->hold != MUSTER_HOLD_NONE || message->received == now ||
        (message->month <= now && now <= MAX (message->month, message->last_month)))
      g_ptr_array_add (current, (gpointer) message);
  }

  return current;
}

GPtrArray *
muster_message_list_held (MusterGame *game)
{
  g_autoptr (GPtrArray) candidates = muster_game_list_current (game, &muster_message_type);
  GPtrArray *held = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterMessage, message, candidates) {
    if (message->hold != MUSTER_HOLD_NONE)
      g_ptr_array_add (held, (gpointer) message);
  }

  return held;
}

GPtrArray *
muster_message_list_bounces (MusterGame *game)
{
  g_autoptr (GPtrArray) candidates = muster_game_list_current (game, &muster_message_type);
  GPtrArray *bounces = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterMessage, message, candidates) {
    if (message->ignored == MUSTER_IGNORED_BOUNCE &&
        message->received == muster_game_get_month (game))
      g_ptr_array_add (bounces, (gpointer) message);
  }

  return bounces;
}

const MusterDispatch *
muster_message_get_dispatch (MusterGame *game, const MusterMessage *self)
{
  const MusterSheet *man = muster_sheet_lookup (game, self->who);

  if (man == NULL || self->month == MUSTER_MONTH_NONE)
    return NULL;

  for (MusterMonth month = self->month; month <= MAX (self->month, self->last_month); month++) {
    for (MusterOrderScope scope = 0; scope < MUSTER_N_SCOPES; scope++) {
      const MusterDispatch *sent = muster_dispatch_lookup_sent (game, man, scope, month);

      if (sent != NULL && muster_words_contain (sent->sources, self->id))
        return sent;
    }
  }

  return NULL;
}

MusterMessageState
muster_message_get_state (MusterGame *game, const MusterMessage *self)
{
  if (self->hold != MUSTER_HOLD_NONE)
    return MUSTER_MESSAGE_WAITS;

  return muster_message_get_dispatch (game, self) ? MUSTER_MESSAGE_COUNTS : MUSTER_MESSAGE_IGNORED;
}

const char *
muster_message_get_text (const MusterMessage *self)
{
  const char *text = self->correction ? self->correction : self->text;

  return text != NULL ? text : "";
}

gboolean
muster_messages_set_aside (MusterGame *game, const GPtrArray *messages, GError **error)
{
  muster_game_begin_edit (game, _ ("Set Mail Aside"));
  MUSTER_FOR_EACH (MusterMessage, message, messages) {
    MusterMessage *edited = MUSTER_EDIT (game, message);

    edited->hold = MUSTER_HOLD_NONE;
    edited->ignored = MUSTER_IGNORED_SET_ASIDE;
  }

  return muster_game_commit (game, error);
}

gboolean
muster_message_correct (MusterGame *game,
                        const MusterMessage *self,
                        const char *text,
                        GError **error)
{
  if (muster_same (text, muster_message_get_text (self)))
    return TRUE;

  muster_game_begin_edit (game, _ ("Correct a Message"));
  MUSTER_EDIT (game, self)->correction =
    muster_same (text, self->text) ? NULL : muster_game_intern (game, text);

  return muster_game_commit (game, error);
}

gint64
muster_stamp_parse (const char *stamp)
{
  g_autoptr (GDateTime) time = stamp ? g_date_time_new_from_iso8601 (stamp, NULL) : NULL;

  return time ? g_date_time_to_unix (time) * G_USEC_PER_SEC + g_date_time_get_microsecond (time)
              : 0;
}

char *
muster_stamp_format (gint64 time)
{
  g_autoptr (GDateTime) epoch = g_date_time_new_from_unix_utc (0);
  g_autoptr (GDateTime) moment = g_date_time_add (epoch, time);

  return moment != NULL ? g_date_time_format_iso8601 (moment) : NULL;
}

gint64
muster_dispatch_get_next_time (MusterGame *game, const MusterDispatch *dispatch)
{
  const MusterMessage *latest = muster_dispatch_get_message (game, dispatch);

  return MAX (muster_stamp_parse (latest ? latest->date : NULL),
              muster_stamp_parse (dispatch ? dispatch->since : NULL)) +
         G_TIME_SPAN_MILLISECOND;
}
