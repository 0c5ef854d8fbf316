/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-message-words.h"

#include <glib/gi18n.h>

#include "muster-notices.h"
#include "muster-orders-status.h"

const char *
muster_message_get_title (MusterGame *game, const MusterMessage *message)
{
  const MusterSheet *man = muster_sheet_lookup (game, message->who);
  const char *titles[] = { man ? man->name : NULL, message->subject, message->from,
                           message->source };

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    if (titles[i] != NULL)
      return titles[i];

  return _ ("Untitled");
}

char *
muster_message_dup_origin (const MusterMessage *message)
{
  g_autoptr (GDateTime) utc =
    message->date ? g_date_time_new_from_iso8601 (message->date, NULL) : NULL;
  g_autoptr (GDateTime) local = utc != NULL ? g_date_time_to_local (utc) : NULL;
  /* Translators: when a message was sent, as g_date_time_format() takes it. */
  g_autofree char *date = local != NULL ? g_date_time_format (local, _ ("%-d %b %Y, %R")) : NULL;
  /* Translators: %s is the address of whoever forwarded a message. */
  g_autofree char *via = message->via ? g_strdup_printf (_ ("via %s"), message->via) : NULL;
  const char *parts[] = { message->from, via, date, message->source };
  GString *origin = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      g_string_append_printf (origin, "%s%s", origin->len > 0 ? " · " : "", parts[i]);

  return g_string_free (origin, FALSE);
}

/* How many of @lines, which may be NULL, came in @message. */
static int
count_own_lines (const MusterMessage *message, const char *lines)
{
  g_auto (GStrv) each = g_strsplit (lines != NULL ? lines : "", "\n", -1);
  int count = 0;

  for (char **line = each; *line != NULL; line++)
    count += **line != '\0' && strstr (muster_message_get_text (message), *line) != NULL;

  return count;
}

/* Of several messages, each answers for its own lines and the latest for the orders as a whole. */
static char *
dup_counting_status (MusterGame *game, const MusterMessage *message, MusterRowStatus *status)
{
  const MusterSheet *man = muster_sheet_lookup (game, message->who);
  const MusterDispatch *sent = muster_message_get_dispatch (game, message);
  g_auto (GStrv) unread = muster_orders_list_unread (game, man, sent->month);
  g_autofree char *unread_lines = g_strjoinv ("\n", unread);
  MusterOrdersReview review = { 0 };
  g_autofree char *fault = NULL;

  if (sent->month == muster_game_get_month (game) &&
      muster_dispatch_get_message (game, sent) == message)
    review = muster_orders_review (game, man);
  if (muster_words_count (sent->sources) > 1 || !review.has_arrived) {
    review.n_unread = count_own_lines (message, unread_lines);
    review.has_held_press = count_own_lines (message, sent->held) > 0;
  }

  *status = MUSTER_ROW_DONE;
  fault = muster_orders_review_dup_fault (&review, status);

  return g_strjoin (" · ", muster_message_get_reason (game, message), fault, NULL);
}

char *
muster_message_dup_status (MusterGame *game, const MusterMessage *message, MusterRowStatus *status)
{
  MusterMessageState state = muster_message_get_state (game, message);
  gboolean waits = state == MUSTER_MESSAGE_WAITS;

  if (state == MUSTER_MESSAGE_COUNTS)
    return dup_counting_status (game, message, status);

  if (waits)
    *status = MUSTER_ROW_WAITING;
  else
    *status = message->ignored == MUSTER_IGNORED_BOUNCE ? MUSTER_ROW_PROBLEM : MUSTER_ROW_IGNORED;

  /* Translators: said of a message. */
  return g_strjoin (" · ", waits ? _ ("Waits") : _ ("Ignored"),
                    muster_message_get_reason (game, message), NULL);
}
