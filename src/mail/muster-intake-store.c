/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-address.h"
#include "muster-intake-private.h"

/* Clocks differ. */
#define CLOCK_TOLERANCE (10 * G_TIME_SPAN_MINUTE)

/* What it holds */

static gboolean
is_all_passed_over (const MusterReading *reading)
{
  for (guint i = 0; i < reading->lines->len; i++)
    if (g_array_index (reading->lines, MusterReadLine, i).state > MUSTER_LINE_PASSED)
      return FALSE;

  return !reading->quotes_orders;
}

/* The GM's own text replaces whole, so without orders it must say whose orders it wipes out. */
static gboolean
lacks_orders (MusterGame *game, const MusterArrival *self, const MusterSheet *man)
{
  const MusterReading *reading = self->reading;
  g_autoptr (GPtrArray) earlier = muster_dispatch_list_orders (
    game, man ? muster_dispatch_lookup_sent (game, man, MUSTER_SCOPE_MONTH, reading->month) : NULL);

  if (self->is_mime || muster_reading_has_orders (reading))
    return !muster_reading_has_substance (reading);
  if (reading->press != NULL || reading->held != NULL || reading->notes != NULL)
    return earlier->len > 0 && reading->who_line == 0;

  return reading->who_line == 0 || reading->unread->len > 0;
}

static gboolean
is_for_another_month (MusterGame *game, const MusterArrival *self, const MusterSheet *man)
{
  MusterMonth now = muster_game_get_month (game);
  MusterMonth last = muster_reading_get_last_month (self->reading);
  const MusterMessage *before = muster_dispatch_get_message (
    game, muster_dispatch_lookup_sent (game, man, MUSTER_SCOPE_MONTH, now - 1));

  return last < now || (self->is_mime && last > now + MUSTER_MONTHS_IN_YEAR) ||
         (!self->reading->names_month && before != NULL && self->message.date != NULL &&
          muster_stamp_parse (self->message.date) < muster_stamp_parse (before->date));
}

static MusterHold
judge (MusterGame *game, const MusterArrival *self)
{
  const MusterSheet *man = muster_sheet_lookup (game, self->reading->who);

  if (self->message.fault != NULL)
    return MUSTER_HOLD_UNREADABLE;
  if (self->reading->has_clash)
    return MUSTER_HOLD_CLASH;
  if (lacks_orders (game, self, man))
    return self->reading->quotes_orders ? MUSTER_HOLD_QUOTED : MUSTER_HOLD_NO_ORDERS;
  if (man == NULL)
    return MUSTER_HOLD_NOBODY;
  if (!muster_sheet_is_active (man))
    return MUSTER_HOLD_OUT_OF_PLAY;
  if (is_for_another_month (game, self, man))
    return MUSTER_HOLD_OTHER_MONTH;
  if (muster_stamp_parse (self->message.date) > g_get_real_time () + CLOCK_TOLERANCE)
    return MUSTER_HOLD_FUTURE;

  return self->message.doubt != MUSTER_DOUBT_NONE ? MUSTER_HOLD_SENDER : MUSTER_HOLD_NONE;
}

/* When it came */

/* Those of the man's other messages with the same stamp that say otherwise. */
static GPtrArray *
list_ties (MusterGame *game,
           MusterCorrespondence *correspondence,
           const MusterMessage *message,
           const GPtrArray *dispatches)
{
  g_autoptr (GPtrArray) others = muster_message_list_held (game);
  GPtrArray *ties = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterDispatch, dispatch, dispatches) {
    g_ptr_array_extend_and_steal (others, muster_messages_lookup (game, dispatch->mail));
  }

  MUSTER_FOR_EACH (MusterMessage, other, others) {
    if (other != message && (other->hold == MUSTER_HOLD_NONE || other->hold == MUSTER_HOLD_TIE) &&
        muster_same (other->who, message->who) && muster_same (other->date, message->date) &&
        muster_correspondence_disagree (correspondence, message, other))
      g_ptr_array_add (ties, (gpointer) other);
  }

  return ties;
}

/* What has no stamp was handed over just now. */
static const char *
intern_present (MusterGame *game, const GPtrArray *dispatches)
{
  gint64 time = g_get_real_time ();

  MUSTER_FOR_EACH (MusterDispatch, dispatch, dispatches) {
    time = MAX (time, muster_dispatch_get_next_time (game, dispatch));
  }

  return muster_game_intern_take (game, muster_stamp_format (time));
}

void
muster_message_place (MusterGame *game,
                      MusterCorrespondence *correspondence,
                      const MusterMessage *message)
{
  g_autoptr (GPtrArray) dispatches =
    muster_correspondence_list_dispatches (correspondence, message);
  g_autoptr (GPtrArray) ties = NULL;
  MusterMessage *edited = MUSTER_EDIT (game, message);

  edited->hold = MUSTER_HOLD_NONE;
  if (edited->date == NULL)
    edited->date = intern_present (game, dispatches);

  MUSTER_FOR_EACH (MusterDispatch, dispatch, dispatches) {
    if (muster_stamp_parse (message->date) < muster_stamp_parse (dispatch->since)) {
      edited->hold = MUSTER_HOLD_OVERTAKEN;
      return;
    }
  }

  ties = list_ties (game, correspondence, message, dispatches);
  MUSTER_FOR_EACH (MusterMessage, other, ties) {
    muster_correspondence_remove (correspondence, other);
    MUSTER_EDIT (game, other)->hold = edited->hold = MUSTER_HOLD_TIE;
  }

  if (ties->len == 0)
    muster_correspondence_add (correspondence, message);
}

/* Storing */

/* Giving a plain text again is the way to bring it back, once it no longer counts. So it is with
 * anything that came too late, once its month has been rewound. */
static gboolean
is_known (MusterGame *game, const MusterArrival *self)
{
  const MusterMessage *known = muster_message_lookup (game, self->message.id);
  MusterMonth now = muster_game_get_month (game);

  if (known == NULL ||
      (known->hold == MUSTER_HOLD_OTHER_MONTH && known->ignored == MUSTER_IGNORED_NONE &&
       known->month == now && known->received > now))
    return FALSE;

  return self->is_mime || muster_message_get_state (game, known) != MUSTER_MESSAGE_IGNORED;
}

static void
settle (MusterGame *game, MusterArrival *self)
{
  MusterMessage *message = &self->message;
  const MusterSheet *man = muster_sheet_lookup (game, message->who);

  message->received = muster_game_get_month (game);
  if (message->ignored == MUSTER_IGNORED_NONE && self->is_mime && message->fault == NULL &&
      message->cover == NULL && is_all_passed_over (self->reading))
    message->ignored = MUSTER_IGNORED_EMPTY;
  if (message->ignored != MUSTER_IGNORED_NONE)
    return;

  if (self->is_mime && man != NULL && message->doubt == MUSTER_DOUBT_NONE &&
      !muster_sheet_has_address (man, message->from))
    message->doubt = MUSTER_DOUBT_ADDRESS;
  message->hold = judge (game, self);
}

static gboolean
store_arrival (MusterGame *game,
               MusterCorrespondence *correspondence,
               MusterArrival *self,
               GError **error)
{
  MusterMessage *record;

  self->kind = is_known (game, self) ? MUSTER_ARRIVAL_KNOWN : MUSTER_ARRIVAL_STORED;
  if (self->kind == MUSTER_ARRIVAL_KNOWN)
    return TRUE;

  settle (game, self);
  record =
    muster_game_add (game, &muster_message_type, muster_game_intern (game, self->message.id));
  for (guint i = 0; i < muster_message_type.n_fields; i++)
    muster_field_copy (&muster_message_type.fields[i], record, &self->message);

  if (record->hold != MUSTER_HOLD_NONE || record->ignored != MUSTER_IGNORED_NONE)
    return TRUE;
  if (!self->is_mime) {
    record->replaces = muster_reading_replaces_earlier (self->reading, game);
    return muster_reading_store_from (self->reading, game, record->id, error);
  }

  muster_correspondence_remember (correspondence, record, self->reading);
  muster_message_place (game, correspondence, record);

  return TRUE;
}

/* Once its month is past rewinding, a message is kept only to be known again. */
static void
forget_old_texts (MusterGame *game)
{
  g_autoptr (GPtrArray) messages = muster_game_list (game, &muster_message_type, NULL);
  MusterMonth last_month = muster_game_get_month (game) - 1;

  MUSTER_FOR_EACH (MusterMessage, message, messages) {
    if (message->source != NULL && message->hold == MUSTER_HOLD_NONE &&
        message->received < last_month && MAX (message->month, message->last_month) < last_month)
      *MUSTER_EDIT (game, message) =
        (MusterMessage){ message->type, message->id, .received = message->received };
  }
}

void
muster_intake_update_kinds (MusterGame *game, GPtrArray *arrivals)
{
  for (guint i = 0; i < arrivals->len; i++) {
    MusterArrival *arrival = arrivals->pdata[i];
    const MusterMessage *message = muster_message_lookup (game, arrival->message.id);

    if (arrival->kind == MUSTER_ARRIVAL_KNOWN)
      continue;

    if (message->hold != MUSTER_HOLD_NONE)
      arrival->kind = MUSTER_ARRIVAL_HELD;
    else if (message->ignored != MUSTER_IGNORED_NONE)
      arrival->kind = MUSTER_ARRIVAL_IGNORED;
    else
      arrival->kind = muster_message_get_dispatch (game, message) ? MUSTER_ARRIVAL_STORED
                                                                  : MUSTER_ARRIVAL_OUTDATED;
  }
}

gboolean
muster_intake_store (MusterGame *game, GPtrArray *arrivals, GError **error)
{
  g_autoptr (MusterCorrespondence) correspondence = muster_correspondence_new (game);
  gboolean ok = TRUE;

  muster_game_begin_edit (game, _ ("Import Orders"));
  for (guint i = 0; ok && i < arrivals->len; i++)
    ok = store_arrival (game, correspondence, arrivals->pdata[i], error);

  if (ok && muster_intake_count (arrivals, MUSTER_ARRIVAL_KNOWN) < (int) arrivals->len) {
    muster_intake_update_kinds (game, arrivals);
    forget_old_texts (game);
  }

  return muster_game_finish (game, ok, error);
}

int
muster_intake_count (const GPtrArray *arrivals, MusterArrivalKind kind)
{
  int count = 0;

  MUSTER_FOR_EACH (MusterArrival, arrival, arrivals) {
    count += arrival->kind == kind;
  }

  return count;
}

gboolean
muster_arrival_has_problems (const MusterArrival *self)
{
  return self->message.ignored == MUSTER_IGNORED_NONE &&
         (self->message.fault != NULL ||
          muster_reading_count_remarks (self->reading, MUSTER_REMARK_PROBLEM) > 0);
}
