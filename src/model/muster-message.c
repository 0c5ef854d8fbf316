/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-message.h"

#include <glib/gi18n-lib.h>

static const char *const hold_ids[] = {
  "none", "unreadable", "no-orders", "nobody", "out-of-play", "other-month", "stranger", NULL,
};

static const MusterField fields[] = {
  MUSTER_FIELD (MONTH, "received", MusterMessage, received),
  MUSTER_FIELD (CHOICE, "hold", MusterMessage, hold, .choices = hold_ids),
  MUSTER_FIELD (FLAG, "replaces", MusterMessage, replaces),
  MUSTER_FIELD (WORD, "who", MusterMessage, who),
  MUSTER_FIELD (MONTH, "month", MusterMessage, month),
  MUSTER_FIELD (TEXT, "source", MusterMessage, source),
  MUSTER_FIELD (TEXT, "from", MusterMessage, from),
  MUSTER_FIELD (TEXT, "subject", MusterMessage, subject),
  MUSTER_FIELD (WORD, "date", MusterMessage, date),
  MUSTER_FIELD (TEXT, "text", MusterMessage, text),
  MUSTER_FIELD (TEXT, "cover", MusterMessage, cover),
  MUSTER_FIELD (TEXT, "fault", MusterMessage, fault),
};

MUSTER_DEFINE_RECORD_TYPE (muster_message_type, "message", MusterMessage, fields, .is_input = TRUE);

const MusterMessage *
muster_message_lookup (MusterGame *game, const char *id)
{
  return muster_game_lookup (game, &muster_message_type, id);
}

const MusterMessage *
muster_dispatch_get_message (MusterGame *game, const MusterDispatch *dispatch)
{
  return dispatch != NULL ? muster_message_lookup (game, dispatch->message) : NULL;
}

GPtrArray *
muster_message_list_current (MusterGame *game)
{
  g_autoptr (GPtrArray) all = muster_game_list (game, &muster_message_type, NULL);
  MusterMonth now = muster_game_get_month (game);
  GPtrArray *current = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterMessage, message, all) {
    if (message->hold != MUSTER_HOLD_NONE || message->received == now || message->month == now)
      g_ptr_array_add (current, (gpointer) message);
  }

  return current;
}

GPtrArray *
muster_message_list_held (MusterGame *game)
{
  g_autoptr (GPtrArray) all = muster_game_list (game, &muster_message_type, NULL);
  GPtrArray *held = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterMessage, message, all) {
    if (message->hold != MUSTER_HOLD_NONE)
      g_ptr_array_add (held, (gpointer) message);
  }

  return held;
}

const MusterDispatch *
muster_message_get_dispatch (MusterGame *game, const MusterMessage *self)
{
  const MusterSheet *man = muster_sheet_lookup (game, self->who);

  for (MusterOrderScope scope = 0; man != NULL && scope < MUSTER_N_SCOPES; scope++) {
    const MusterDispatch *sent = muster_dispatch_lookup_sent (game, man, scope, self->month);

    if (sent != NULL && muster_same (sent->message, self->id))
      return sent;
  }

  return NULL;
}

gboolean
muster_sheet_has_address (const MusterSheet *man, const char *address)
{
  g_auto (GStrv) own = g_strsplit_set (man->email != NULL ? man->email : "", " ,;<>", -1);

  for (char **one = own; address != NULL && *one != NULL; one++)
    if (g_ascii_strcasecmp (*one, address) == 0)
      return TRUE;

  return FALSE;
}

gboolean
muster_message_is_foreign (MusterGame *game, const MusterMessage *self)
{
  const MusterSheet *man = muster_sheet_lookup (game, self->who);

  return man != NULL && man->email != NULL && self->from != NULL &&
         !muster_sheet_has_address (man, self->from);
}

static char *
dup_month_notice (MusterGame *game, const MusterMessage *self)
{
  g_autofree char *month = muster_month_dup_label (self->month);

  if (self->month == MUSTER_MONTH_NONE)
    return g_strdup (_ ("Its month is not understood."));
  if (self->month < muster_game_get_month (game))
    return g_strdup_printf (_ ("It is for %s, which is over."), month);
  if (self->hold == MUSTER_HOLD_OTHER_MONTH)
    return g_strdup (_ ("It names no month, and is older than his orders for last month."));

  return g_strdup_printf (_ ("It is for %s, and will wait until then."), month);
}

static char *
dup_standing_notice (MusterGame *game, const MusterMessage *self)
{
  switch (self->hold) {
  case MUSTER_HOLD_UNREADABLE:
    return g_strdup (self->fault);
  case MUSTER_HOLD_NO_ORDERS:
    return g_strdup (_ ("No orders were found in it."));
  case MUSTER_HOLD_NOBODY:
    return g_strdup (_ ("Muster cannot tell whose orders these are."));
  case MUSTER_HOLD_OUT_OF_PLAY:
    return g_strdup (_ ("Its character is no longer in play."));
  case MUSTER_HOLD_OTHER_MONTH:
    return dup_month_notice (game, self);
  case MUSTER_HOLD_STRANGER:
    return g_strdup (_ ("It would replace orders that came from the player’s own address."));
  default:
    break;
  }

  if (!muster_message_is_in_force (game, self))
    return g_strdup (_ ("It does not count: a later message replaced it, or it was set aside."));

  return self->month > muster_game_get_month (game) ? dup_month_notice (game, self) : NULL;
}

GStrv
muster_message_list_notices (MusterGame *game, const MusterMessage *self)
{
  GPtrArray *notices = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  char *standing = dup_standing_notice (game, self);

  if (standing != NULL)
    g_ptr_array_add (notices, standing);
  if (muster_message_is_foreign (game, self))
    g_ptr_array_add (
      notices,
      g_strdup_printf (_ ("It came from %s, which is not the player’s address."), self->from));
  if (self->replaces && muster_message_is_in_force (game, self))
    g_ptr_array_add (notices, g_strdup (_ ("It replaces the orders that he sent earlier.")));

  return (GStrv) g_ptr_array_free (notices, FALSE);
}

gboolean
muster_messages_set_aside (MusterGame *game, const GPtrArray *messages, GError **error)
{
  muster_game_begin (game, _ ("Set Mail Aside"));
  MUSTER_FOR_EACH (MusterMessage, message, messages) {
    MUSTER_EDIT (game, message)->hold = MUSTER_HOLD_NONE;
  }

  return muster_game_commit (game, error);
}
