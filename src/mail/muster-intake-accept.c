/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-address.h"
#include "muster-edit.h"
#include "muster-headings.h"
#include "muster-intake-private.h"
#include "muster-publishing.h"

/* The GM's word on a message that waits. */

/* Puts a heading in place of line @number, or for 0 before all the lines. */
static void
set_heading (char **text, int number, MusterOrderHeadingKind kind, const char *value)
{
  g_autofree char *heading = g_strdup_printf ("%s: %s", muster_heading_get_text (kind, 0), value);
  g_autofree char *old = *text;
  g_auto (GStrv) lines = NULL;

  if (number == 0) {
    *text = g_strjoin ("\n", heading, old, NULL);
    return;
  }

  lines = g_strsplit (old, "\n", -1);
  g_free (lines[number - 1]);
  lines[number - 1] = g_steal_pointer (&heading);
  *text = g_strjoinv ("\n", lines);
}

/* The text is made to say who and when wherever it says otherwise, so that it reads the same ever
 * after. */
static MusterReading *
read_as (MusterGame *game, MusterMessage *message, const MusterSheet *man)
{
  MusterMonth now = muster_game_get_month (game);
  g_autofree char *month = muster_game_names_spell_month (now);
  g_autoptr (MusterReading) sent = NULL;
  g_autofree char *text = NULL;
  gboolean is_redated;

  message->who = man->id;
  message->month = MAX (message->month, now);
  sent = muster_message_read (game, message, muster_message_get_text (message));
  text = g_strdup (sent->text != NULL ? sent->text : "");
  is_redated = muster_reading_get_last_month (sent) < now;

  if (is_redated)
    set_heading (&text, sent->month_line, MUSTER_HEADING_MONTH, month);
  if (!muster_same (sent->who, man->id))
    set_heading (&text,
                 sent->who_line + (sent->who_line > 0 && is_redated && sent->month_line == 0),
                 MUSTER_HEADING_CHARACTER, man->id);
  if (!muster_same (text, sent->text))
    message->correction = muster_game_intern (game, text);

  return muster_message_read (game, message, text);
}

/* Makes it the latest of his messages. */
static void
restamp (MusterGame *game, MusterCorrespondence *correspondence, MusterMessage *message)
{
  g_autoptr (GPtrArray) dispatches = NULL;
  gint64 time = message->date ? MIN (muster_stamp_parse (message->date), g_get_real_time ())
                              : g_get_real_time ();

  muster_correspondence_remove (correspondence, message);
  dispatches = muster_correspondence_list_dispatches (correspondence, message);
  MUSTER_FOR_EACH (MusterDispatch, dispatch, dispatches) {
    time = MAX (time, muster_dispatch_get_next_time (game, dispatch));
  }

  message->date = muster_game_intern_take (game, muster_stamp_format (time));
}

static gboolean
make_count (MusterGame *game, const MusterMessage *self, const MusterSheet *man, GError **error)
{
  g_autoptr (MusterCorrespondence) before = muster_correspondence_new (game);
  g_autoptr (MusterCorrespondence) correspondence = muster_correspondence_new (game);
  g_autoptr (MusterReading) reading = NULL;
  gboolean keeps_stamp = self->hold == MUSTER_HOLD_SENDER || self->hold == MUSTER_HOLD_NOBODY;
  MusterMessage *message;

  muster_correspondence_remove (before, self);
  message = MUSTER_EDIT (game, self);
  reading = read_as (game, message, man);
  if (!muster_reading_check_storable (reading, game, error))
    return FALSE;
  if (!muster_reading_has_orders (reading) && !muster_reading_touches_month (reading))
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("No orders were found in it."));

  message->month = reading->month;
  message->last_month = reading->next ? muster_reading_get_last_month (reading) : MUSTER_MONTH_NONE;
  message->ignored = MUSTER_IGNORED_NONE;
  muster_correspondence_remember (correspondence, message, reading);
  if (keeps_stamp)
    muster_message_place (game, correspondence, message);

  /* The GM has asked that it count, whatever has come since. */
  if (muster_message_get_state (game, message) != MUSTER_MESSAGE_COUNTS) {
    restamp (game, correspondence, message);
    message->hold = MUSTER_HOLD_NONE;
    muster_correspondence_add (correspondence, message);
  }

  return TRUE;
}

static void
begin (MusterGame *game, const MusterSheet *man)
{
  /* Translators: an entry in the undo menu. %s is a character's name. */
  muster_game_begin_printf (game, _ ("Orders of %s"), man->name);
}

gboolean
muster_message_accept (MusterGame *game,
                       const MusterMessage *self,
                       const MusterSheet *man,
                       GError **error)
{
  begin (game, man);

  return muster_game_finish (game, make_count (game, self, man, error), error);
}

gboolean
muster_message_has_new_address (MusterGame *game, const MusterMessage *self, const MusterSheet *man)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);

  MUSTER_FOR_EACH (MusterSheet, other, players) {
    if (muster_sheet_has_address (other, self->from))
      return FALSE;
  }

  return man != NULL && self->from != NULL && self->doubt <= MUSTER_DOUBT_ADDRESS &&
         !muster_addresses_contain (muster_publishing_get (game)->address, self->from);
}

gboolean
muster_message_accept_address (MusterGame *game,
                               const MusterMessage *self,
                               const MusterSheet *man,
                               GError **error)
{
  g_autofree char *addresses =
    g_strjoin (", ", man->email ? man->email : self->from, man->email ? self->from : NULL, NULL);
  g_autoptr (MusterCorrespondence) correspondence = muster_correspondence_new (game);
  g_autoptr (GPtrArray) waiting = muster_message_list_held (game);

  g_return_val_if_fail (muster_message_has_new_address (game, self, man), FALSE);

  begin (game, man);
  if (!muster_edit_field (game, man, "email", addresses, error) ||
      !make_count (game, self, man, error))
    return muster_game_finish (game, FALSE, error);

  MUSTER_EDIT (game, self)->doubt = MUSTER_DOUBT_NONE;
  MUSTER_FOR_EACH (MusterMessage, other, waiting) {
    if (other->doubt != MUSTER_DOUBT_ADDRESS || !muster_same (other->who, man->id) ||
        !muster_sheet_has_address (man, other->from))
      continue;

    MUSTER_EDIT (game, other)->doubt = MUSTER_DOUBT_NONE;
    if (other->hold == MUSTER_HOLD_SENDER && other->month >= muster_game_get_month (game))
      muster_message_place (game, correspondence, other);
  }

  return muster_game_commit (game, error);
}

gboolean
muster_intake_accept_senders (MusterGame *game, GPtrArray *arrivals, GError **error)
{
  g_autoptr (MusterCorrespondence) correspondence = muster_correspondence_new (game);

  muster_game_begin_edit (game, _ ("Import Orders"));
  for (guint i = 0; i < arrivals->len; i++) {
    MusterArrival *arrival = arrivals->pdata[i];
    const MusterMessage *message = muster_message_lookup (game, arrival->message.id);

    if (message->hold == MUSTER_HOLD_SENDER &&
        MAX (message->month, message->last_month) >= muster_game_get_month (game)) {
      muster_message_place (game, correspondence, message);
      arrival->kind = MUSTER_ARRIVAL_STORED;
    }
  }
  muster_intake_update_kinds (game, arrivals);

  return muster_game_commit (game, error);
}
