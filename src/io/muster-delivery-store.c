/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-delivery.h"
#include "muster-headings.h"

/* What @reading would replace in @scope, or NULL. */
static const MusterDispatch *
lookup_rival (MusterGame *game, const MusterReading *reading, MusterOrderScope scope)
{
  const MusterSheet *man = muster_sheet_lookup (game, reading->who);

  if (man == NULL || reading->orders[scope] == NULL)
    return NULL;

  return muster_dispatch_lookup_sent (game, man, scope, reading->month);
}

static gboolean
is_older_than (MusterGame *game, const MusterMessage *message, const MusterDispatch *dispatch)
{
  const MusterMessage *other = muster_dispatch_get_message (game, dispatch);

  return other != NULL && other->date != NULL && message->date != NULL &&
         strcmp (message->date, other->date) < 0;
}

/* A thank-you or a postscript must not wipe out a man's orders, nor stand for them. */
static gboolean
lacks_orders (MusterGame *game, const MusterArrival *self)
{
  const MusterReading *reading = self->reading;
  g_autoptr (GPtrArray) earlier =
    muster_dispatch_list_orders (game, lookup_rival (game, reading, MUSTER_SCOPE_MONTH));

  if (muster_reading_has_orders (reading))
    return FALSE;
  if (earlier->len > 0 && reading->who_line == 0)
    return TRUE;
  if (reading->press != NULL || reading->notes != NULL)
    return earlier->len > 0 && self->is_mime;

  return reading->who_line == 0 ||
         muster_reading_count_remarks (reading, MUSTER_REMARK_PROBLEM) > 0;
}

static gboolean
is_for_another_month (MusterGame *game, const MusterArrival *self, const MusterSheet *man)
{
  MusterMonth now = muster_game_get_month (game);

  return self->reading->month < now ||
         (!self->names_month &&
          is_older_than (game, &self->message,
                         muster_dispatch_lookup_sent (game, man, MUSTER_SCOPE_MONTH, now - 1)));
}

static gboolean
usurps (MusterGame *game, const MusterArrival *self, const MusterSheet *man)
{
  for (MusterOrderScope scope = 0; scope < MUSTER_N_SCOPES; scope++) {
    const MusterDispatch *rival = lookup_rival (game, self->reading, scope);
    const MusterMessage *earlier = muster_dispatch_get_message (game, rival);

    if (earlier != NULL && muster_sheet_has_address (man, earlier->from) &&
        !is_older_than (game, &self->message, rival))
      return muster_message_is_foreign (game, &self->message);
  }

  return FALSE;
}

static MusterHold
judge (MusterGame *game, const MusterArrival *self)
{
  const MusterSheet *man = muster_sheet_lookup (game, self->reading->who);

  if (self->message.fault != NULL)
    return MUSTER_HOLD_UNREADABLE;
  if (lacks_orders (game, self))
    return MUSTER_HOLD_NO_ORDERS;
  if (man == NULL)
    return MUSTER_HOLD_NOBODY;
  if (!muster_sheet_is_active (man))
    return MUSTER_HOLD_OUT_OF_PLAY;
  if (is_for_another_month (game, self, man))
    return MUSTER_HOLD_OTHER_MONTH;

  return usurps (game, self, man) ? MUSTER_HOLD_STRANGER : MUSTER_HOLD_NONE;
}

/* Giving a plain text again is the way to bring it back, once it no longer counts. */
static gboolean
is_known (MusterGame *game, const MusterArrival *self)
{
  const MusterMessage *known = muster_message_lookup (game, self->message.id);

  return known != NULL && (self->is_mime || known->hold != MUSTER_HOLD_NONE ||
                           muster_message_is_in_force (game, known));
}

static gboolean
store_arrival (MusterGame *game, MusterArrival *self, GError **error)
{
  MusterReading newest = *self->reading;
  MusterMessage *message = &self->message;
  MusterMessage *record;

  if (is_known (game, self)) {
    self->kind = MUSTER_ARRIVAL_KNOWN;
    return TRUE;
  }

  message->received = muster_game_get_month (game);
  message->hold = judge (game, self);
  self->kind = message->hold != MUSTER_HOLD_NONE ? MUSTER_ARRIVAL_HELD : MUSTER_ARRIVAL_OUTDATED;

  for (MusterOrderScope scope = 0; scope < MUSTER_N_SCOPES; scope++) {
    const MusterDispatch *rival = lookup_rival (game, &newest, scope);

    if (message->hold != MUSTER_HOLD_NONE || is_older_than (game, message, rival))
      newest.orders[scope] = NULL;
    if (newest.orders[scope] != NULL) {
      self->kind = MUSTER_ARRIVAL_STORED;
      message->replaces |= rival != NULL;
    }
  }

  record = muster_game_add (game, &muster_message_type, muster_game_intern (game, message->id));
  for (guint i = 0; i < muster_message_type.n_fields; i++)
    muster_field_copy (&muster_message_type.fields[i], record, message);

  newest.message = record->id;

  return self->kind != MUSTER_ARRIVAL_STORED || muster_reading_store (&newest, game, error);
}

/* Once its month is past rewinding, a message is kept only to be known again. */
static void
forget_old_texts (MusterGame *game)
{
  g_autoptr (GPtrArray) messages = muster_game_list (game, &muster_message_type, NULL);
  MusterMonth last_month = muster_game_get_month (game) - 1;

  MUSTER_FOR_EACH (MusterMessage, message, messages) {
    if (message->source != NULL && message->hold == MUSTER_HOLD_NONE &&
        MAX (message->received, message->month) < last_month)
      *MUSTER_EDIT (game, message) =
        (MusterMessage){ message->type, message->id, .received = message->received };
  }
}

gboolean
muster_delivery_store (MusterGame *game, GPtrArray *arrivals, GError **error)
{
  gboolean ok = TRUE;

  muster_game_begin (game, _ ("Import Orders"));
  for (guint i = 0; ok && i < arrivals->len; i++)
    ok = store_arrival (game, arrivals->pdata[i], error);

  if (ok && muster_delivery_count (arrivals, MUSTER_ARRIVAL_KNOWN) < (int) arrivals->len)
    forget_old_texts (game);

  return muster_game_finish (game, ok, error);
}

int
muster_delivery_count (const GPtrArray *arrivals, MusterArrivalKind kind)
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
  return self->message.fault != NULL ||
         muster_reading_count_remarks (self->reading, MUSTER_REMARK_PROBLEM) > 0;
}

/* Puts a heading in place of line @number, or for 0 before all the lines. */
static char *
set_heading (const char *text, int number, MusterOrderHeadingKind kind, const char *value)
{
  g_autofree char *heading = g_strdup_printf ("%s: %s", muster_heading_get_text (kind, 0), value);
  g_auto (GStrv) lines = NULL;

  if (number == 0)
    return g_strjoin ("\n", heading, text, NULL);

  lines = g_strsplit (text, "\n", -1);
  g_free (lines[number - 1]);
  lines[number - 1] = g_steal_pointer (&heading);

  return g_strjoinv ("\n", lines);
}

/* The text itself is made to say who and when, so that it reads the same ever after. */
static MusterReading *
read_as (MusterGame *game, const char *text, const MusterSheet *man, GError **error)
{
  MusterMonth now = muster_game_get_month (game);
  g_autofree char *month = muster_vocabulary_spell_month (now);
  g_autoptr (MusterReading) sent = muster_reading_parse (game, text, man->id, error);
  g_autofree char *dated = NULL;
  g_autofree char *signed_text = NULL;
  int who_line;

  if (sent == NULL)
    return NULL;

  who_line = sent->who_line + (sent->who_line > 0 && sent->month != now && sent->month_line == 0);
  dated = sent->month != now
            ? set_heading (sent->text, sent->month_line, MUSTER_HEADING_MONTH, month)
            : g_strdup (sent->text != NULL ? sent->text : "");
  if (!muster_same (sent->who, man->id))
    signed_text = set_heading (dated, who_line, MUSTER_HEADING_CHARACTER, man->id);

  return muster_reading_parse (game, signed_text ? signed_text : dated, man->id, error);
}

gboolean
muster_message_accept (MusterGame *game,
                       const MusterMessage *self,
                       const char *text,
                       const MusterSheet *man,
                       GError **error)
{
  g_autoptr (MusterReading) reading = read_as (game, text, man, error);
  MusterMessage *edited;

  if (reading == NULL)
    return FALSE;

  /* Translators: an entry in the undo menu. %s is a character's name. */
  muster_game_begin_printf (game, _ ("Orders of %s"), man->name);
  edited = MUSTER_EDIT (game, self);
  edited->hold = MUSTER_HOLD_NONE;
  edited->who = man->id;
  edited->month = reading->month;
  edited->replaces = lookup_rival (game, reading, MUSTER_SCOPE_MONTH) != NULL;
  reading->message = self->id;

  return muster_game_finish (game, muster_reading_store (reading, game, error), error);
}
