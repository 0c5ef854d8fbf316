/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-commands.h"
#include "muster-intake.h"
#include "muster-notices.h"
#include "muster-orders-reply.h"
#include "muster-output.h"

static void
tell (const char *path, const MusterRemark *remark)
{
  g_autofree char *message = remark->kind == MUSTER_REMARK_WARNING
                               ? g_strdup_printf (_ ("Warning: %s"), remark->message)
                               : g_strdup (remark->message);

  if (remark->line > 0)
    muster_say (_ ("%1$s, line %2$d: %3$s"), path, remark->line, message);
  else
    muster_say ("%s: %s", path, message);
}

/* What the text as a whole would do is told by the message's notices, once it has been done. */
static void
tell_arrival (MusterGame *game, const MusterArrival *arrival)
{
  const MusterMessage *message = muster_message_lookup (game, arrival->message.id);
  const char *source = arrival->message.source;
  g_auto (GStrv) notices = muster_message_list_notices (game, message);

  MUSTER_FOR_EACH (MusterRemark, remark, arrival->reading->remarks) {
    if (arrival->kind != MUSTER_ARRIVAL_IGNORED &&
        (remark->line > 0 || remark->kind == MUSTER_REMARK_PROBLEM))
      tell (source, remark);
  }

  if (arrival->kind == MUSTER_ARRIVAL_KNOWN) {
    muster_say ("%s: %s", source, _ ("It was imported before."));
    return;
  }

  if (arrival->reading->held != NULL)
    tell (source, &(MusterRemark){ MUSTER_REMARK_WARNING, 0,
                                   _ ("Some words after its press are kept from print.") });

  for (char **notice = notices; *notice != NULL; notice++)
    tell (source, &(MusterRemark){ message->fault ? MUSTER_REMARK_PROBLEM : MUSTER_REMARK_WARNING,
                                   0, *notice });
}

/* Replaced orders are left out, so that two mailboxes that come to the same print the same. */
static void
print_orders (MusterGame *game, const GPtrArray *arrivals)
{
  const char *separator = "";

  MUSTER_FOR_EACH (MusterArrival, arrival, arrivals) {
    const MusterMessage *message = muster_message_lookup (game, arrival->message.id);
    MusterMessageState state = muster_message_get_state (game, message);
    g_autofree char *text = NULL;

    if (state == MUSTER_MESSAGE_IGNORED ||
        (state == MUSTER_MESSAGE_WAITS && !muster_reading_has_orders (arrival->reading)))
      continue;

    text = muster_reading_print (arrival->reading, game);
    g_print ("%s%s", separator, text);
    separator = "\n";
  }
}

/* One for each man of whom a message counts, however many he sent. */
static void
print_replies (MusterGame *game, const GPtrArray *arrivals)
{
  g_autoptr (GHashTable) answered = g_hash_table_new (NULL, NULL);

  MUSTER_FOR_EACH (MusterArrival, arrival, arrivals) {
    const MusterMessage *message = muster_message_lookup (game, arrival->message.id);
    const MusterSheet *man = muster_sheet_lookup (game, message->who);
    g_autofree char *reply = NULL;

    if (man == NULL || muster_message_get_state (game, message) != MUSTER_MESSAGE_COUNTS ||
        !g_hash_table_add (answered, (gpointer) man))
      continue;

    reply = muster_orders_dup_reply (game, man);
    g_print ("%s%s", g_hash_table_size (answered) > 1 ? "\n----\n\n" : "", reply);
  }
}

static void
add_json_line (JsonBuilder *json, int number, const MusterReadLine *line)
{
  g_auto (GStrv) orders = g_strsplit (line->orders ? line->orders : "", "\n", -1);
  const char *state = line->state == MUSTER_LINE_READ ? "read" : "passed";

  json_builder_begin_object (json);
  muster_json_add_int (json, "number", number);
  muster_json_add_string (json, "text", line->text);
  muster_json_add_string (json, "state", line->state == MUSTER_LINE_UNREAD ? "unread" : state);
  muster_json_add_boolean (json, "held", line->state == MUSTER_LINE_HELD);
  muster_json_add_strings (json, "orders", orders);
  json_builder_end_object (json);
}

static void
print_json (MusterGame *game, const GPtrArray *arrivals)
{
  static const char *const states[] = { "counts", "waits", "ignored" };
  g_autoptr (JsonBuilder) json = json_builder_new ();

  json_builder_begin_array (json);
  MUSTER_FOR_EACH (MusterArrival, arrival, arrivals) {
    const MusterMessage *message = muster_message_lookup (game, arrival->message.id);
    const MusterMessage *told = message->source != NULL ? message : &arrival->message;
    const GArray *lines = arrival->reading->lines;
    g_auto (GStrv) notices = muster_message_list_notices (game, message);
    g_autofree char *reason = g_strjoinv (" ", notices);

    json_builder_begin_object (json);
    muster_json_add_string (json, "input", arrival->message.source);
    muster_json_add_string (json, "character", told->who);
    muster_json_add_string (
      json, "month",
      told->month != MUSTER_MONTH_NONE ? muster_month_get_code (told->month).text : NULL);
    muster_json_add_string (json, "state", states[muster_message_get_state (game, message)]);
    muster_json_add_string (json, "reason", *reason != '\0' ? reason : NULL);
    muster_json_begin_array (json, "lines");
    for (guint i = 0; i < lines->len; i++)
      if (g_array_index (lines, MusterReadLine, i).state != MUSTER_LINE_BLANK)
        add_json_line (json, (int) i + 1, &g_array_index (lines, MusterReadLine, i));
    json_builder_end_array (json);
    json_builder_end_object (json);
  }
  json_builder_end_array (json);

  muster_json_print (json);
}

static GPtrArray *
read_inputs (MusterGame *game, char **paths)
{
  g_autoptr (GPtrArray) mails = muster_mail_list_new ();

  for (; *paths != NULL; paths++) {
    g_autoptr (GFile) file = muster_file_new_for_argument (*paths);

    muster_mail_list_load (mails, file, NULL);
  }

  return muster_intake_read (game, mails, NULL);
}

static gboolean
run_orders (MusterCall *call, GError **error)
{
  g_autoptr (MusterGame) game = NULL;
  g_autoptr (GPtrArray) arrivals = NULL;
  gboolean only_check = FALSE, as_json = FALSE, accepts = FALSE, replies = FALSE;
  int n_bad_files = 0;
  int n_bad_messages = 0;
  int n_held;
  const GOptionEntry options[] = {
    MUSTER_SWITCH ("check", &only_check, N_ ("Print the orders as understood, and store nothing")),
    MUSTER_SWITCH ("json", &as_json, N_ ("Print what became of each message and line, as JSON")),
    MUSTER_SWITCH ("accept", &accepts, N_ ("Store the messages that wait only for their sender")),
    MUSTER_SWITCH ("reply", &replies, N_ ("Print the reply to each player, with his forecast")),
    G_OPTION_ENTRY_NULL,
  };

  if (!muster_call_parse (call, options, error))
    return FALSE;

  if (as_json && replies)
    return muster_fail_usage (error, _ ("Give either --json or --reply"));

  game = muster_call_load (call, error);
  if (game == NULL)
    return FALSE;

  /* A check stores them too, in memory, so that it meets all that the real run would. */
  arrivals = read_inputs (game, call->arguments + 1);
  if (!muster_intake_store (game, arrivals, error) ||
      (accepts && !muster_intake_accept_senders (game, arrivals, error)))
    return FALSE;

  if (as_json)
    print_json (game, arrivals);
  else if (replies)
    print_replies (game, arrivals);
  else
    print_orders (game, arrivals);

  MUSTER_FOR_EACH (MusterArrival, arrival, arrivals) {
    tell_arrival (game, arrival);
    n_bad_files += muster_arrival_has_problems (arrival) && !arrival->is_mime;
    n_bad_messages += muster_arrival_has_problems (arrival) && arrival->is_mime;
  }

  /* A file can be corrected and given again; a message in a mailbox cannot. */
  if (n_bad_files > 0)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        ngettext ("%d file of orders needs correcting. Nothing was stored.",
                                  "%d files of orders need correcting. Nothing was stored.",
                                  n_bad_files),
                        n_bad_files);
  if (!only_check && !muster_call_save (call, game, error))
    return FALSE;

  n_held = muster_intake_count (arrivals, MUSTER_ARRIVAL_HELD);
  if (!only_check && n_held > 0)
    muster_say (ngettext ("%d message does not count yet, and waits on the Orders page.",
                          "%d messages do not count yet, and wait on the Orders page.", n_held),
                n_held);

  return n_bad_messages == 0 ||
         muster_fail (
           error, MUSTER_ERROR_INVALID,
           ngettext ("%d message was not wholly understood. That does not stop the rest.",
                     "%d messages were not wholly understood. That does not stop the rest.",
                     n_bad_messages),
           n_bad_messages);
}

const MusterCommand muster_command_orders = {
  .name = "orders",
  .synopsis = N_ ("FILE INPUT…"),
  .summary = N_ ("Store players’ orders, and print them as understood"),
  .run = run_orders,
  .min_arguments = 2,
  .max_arguments = G_MAXINT,
};
