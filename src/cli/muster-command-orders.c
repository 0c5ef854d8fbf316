/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-commands.h"
#include "muster-delivery.h"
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
  const MusterMessage *message = &arrival->message;
  g_auto (GStrv) notices = muster_message_list_notices (game, message);

  MUSTER_FOR_EACH (MusterRemark, remark, arrival->reading->remarks) {
    if (remark->line > 0 || remark->kind == MUSTER_REMARK_PROBLEM)
      tell (message->source, remark);
  }

  if (arrival->kind == MUSTER_ARRIVAL_KNOWN) {
    muster_say ("%s: %s", message->source, _ ("It was imported before."));
    return;
  }

  for (char **notice = notices; *notice != NULL; notice++)
    tell (message->source,
          &(MusterRemark){ message->fault ? MUSTER_REMARK_PROBLEM : MUSTER_REMARK_WARNING, 0,
                           *notice });
}

/* Replaced orders are left out, so that two mailboxes that come to the same print the same. */
static void
print_orders (MusterGame *game, const GPtrArray *arrivals)
{
  const char *separator = "";

  MUSTER_FOR_EACH (MusterArrival, arrival, arrivals) {
    const MusterMessage *message = muster_message_lookup (game, arrival->message.id);
    g_autofree char *text = NULL;

    if (message->hold != MUSTER_HOLD_NONE ? !muster_reading_has_orders (arrival->reading)
                                          : !muster_message_is_in_force (game, message))
      continue;

    text = muster_reading_print (arrival->reading, game);
    g_print ("%s%s", separator, text);
    separator = "\n";
  }
}

static GPtrArray *
read_inputs (MusterGame *game, char **paths)
{
  g_autoptr (GPtrArray) mails = muster_mail_list_new ();

  for (; *paths != NULL; paths++) {
    g_autoptr (GFile) file = g_file_new_for_commandline_arg (*paths);

    muster_mail_list_load (mails, file, NULL);
  }

  return muster_delivery_read (game, mails, NULL);
}

static gboolean
run_orders (MusterCall *call, GError **error)
{
  g_autoptr (MusterGame) game = NULL;
  g_autoptr (GPtrArray) arrivals = NULL;
  gboolean only_check = FALSE;
  int n_bad_files = 0;
  int n_bad_messages = 0;
  int n_held;
  const GOptionEntry options[] = {
    MUSTER_SWITCH ("check", &only_check, N_ ("Print the orders as understood, and store nothing")),
    G_OPTION_ENTRY_NULL,
  };

  if (!muster_call_parse (call, options, error))
    return FALSE;

  game = muster_call_load (call, error);
  if (game == NULL)
    return FALSE;

  /* A check stores them too, in memory, so that it meets all that the real run would. */
  arrivals = read_inputs (game, call->arguments + 1);
  if (!muster_delivery_store (game, arrivals, error))
    return FALSE;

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

  n_held = muster_delivery_count (arrivals, MUSTER_ARRIVAL_HELD);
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
