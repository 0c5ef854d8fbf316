/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-commands.h"
#include "muster-event-text.h"
#include "muster-inputs.h"
#include "muster-notices.h"
#include "muster-orders-review.h"
#include "muster-output.h"
#include "muster-play.h"
#include "muster-publishing.h"
#include "muster-replay.h"
#include "muster-runner.h"

/* A waiting edit that no longer fitted is the one thing that a run can lose. */
static void
tell_dropped_edits (MusterGame *game, guint first_event)
{
  const GPtrArray *events = muster_journal_get_events (muster_game_get_journal (game));

  for (guint i = first_event; i < events->len; i++) {
    const MusterEvent *event = events->pdata[i];

    if (muster_event_tells_of_dropped_edit (event)) {
      g_autofree char *text = muster_event_dup_text (game, event);

      muster_say ("%s", text);
    }
  }
}

static void
tell_waiting (MusterGame *game)
{
  g_autoptr (GPtrArray) waiting = muster_message_list_held (game);

  if (waiting->len > 0)
    muster_say (ngettext ("%u message waited, and did not count:",
                          "%u messages waited, and did not count:", waiting->len),
                waiting->len);

  MUSTER_FOR_EACH (MusterMessage, message, waiting) {
    const char *reason = muster_message_get_reason (game, message);
    const char *source = message->source != NULL ? message->source : message->id;

    if (message->who != NULL)
      muster_say ("  %s (%s): %s", source, message->who, reason);
    else
      muster_say ("  %s: %s", source, reason);
  }
}

/* What the players wrote for @month that came to nothing. */
static void
tell_unread (MusterGame *game, const GPtrArray *players, MusterMonth month)
{
  MUSTER_FOR_EACH (MusterSheet, man, players) {
    const MusterDispatch *sent = muster_dispatch_lookup_sent (game, man, MUSTER_SCOPE_MONTH, month);
    g_auto (GStrv) lines = muster_orders_list_unread (game, man, month);

    for (char **line = lines; *line != NULL; line++)
      muster_say (_ ("%1$s: unread, and without effect: %2$s"), man->id, *line);
    if (sent != NULL && sent->held != NULL)
      muster_say (_ ("%s: some words after his press are kept from print."), man->id);
  }
}

static void
tell_defaults (MusterGame *game, guint first_event)
{
  const GPtrArray *events = muster_journal_get_events (muster_game_get_journal (game));
  int count = 0;

  for (guint i = first_event; i < events->len; i++) {
    const MusterEvent *event = events->pdata[i];
    g_autofree char *question = NULL;

    if (!muster_event_is_decision (event) || muster_answer_lookup (game, event) != NULL)
      continue;

    count++;
    if (muster_answer_lookup_outdated (game, event) != NULL) {
      question = muster_event_dup_text (game, event);
      muster_say (_ ("Your answer was given on other facts, so this took its default: %s"),
                  question);
    }
  }

  muster_say (
    ngettext ("%d decision took its default.", "%d decisions took their defaults.", count), count);
}

static void
tell_of_correction (MusterGame *game)
{
  MusterMonth month = muster_edition_find_uncorrected (game);
  g_autofree char *label = month != MUSTER_MONTH_NONE ? muster_month_dup_label (month) : NULL;

  if (label != NULL)
    muster_say (_ ("%s has changed since it was published, and its correction has not gone out"),
                label);
}

static gboolean
run_months (MusterCall *call, GError **error)
{
  g_autoptr (MusterGame) game = NULL;
  g_autoptr (GPtrArray) players = NULL;
  g_autofree char *months = NULL;
  g_autofree char *label = NULL;
  int n_months = 1;
  guint n_events;
  const GOptionEntry options[] = {
    MUSTER_OPTION ("months", &months, N_ ("Run this many months instead of one"), "N"),
    G_OPTION_ENTRY_NULL,
  };

  if (!muster_call_parse (call, options, error) ||
      !muster_option_parse_number ("months", months, 1, MUSTER_MAX_MONTHS_AT_ONCE, &n_months,
                                   error))
    return FALSE;

  game = muster_call_load (call, error);
  if (game == NULL)
    return FALSE;

  players = muster_sheet_list_players (game);
  n_events = muster_journal_get_events (muster_game_get_journal (game))->len;
  for (int i = 0; i < n_months; i++)
    if (!muster_game_run_month (game, error))
      return FALSE;
  if (!muster_call_save (call, game, error))
    return FALSE;

  tell_waiting (game);
  for (int i = n_months; i > 0; i--)
    tell_unread (game, players, muster_game_get_month (game) - i);
  tell_defaults (game, n_events);
  tell_dropped_edits (game, n_events);
  tell_of_correction (game);
  label = muster_month_dup_label (muster_game_get_month (game) - 1);
  muster_say (_ ("Ran to the end of %s."), label);

  return TRUE;
}

const MusterCommand muster_command_run = {
  .name = "run",
  .synopsis = N_ ("FILE"),
  .summary = N_ ("Run the month, with every decision taking its default"),
  .run = run_months,
  .min_arguments = 1,
  .max_arguments = 1,
};

static gboolean
run_rewind (MusterCall *call, GError **error)
{
  g_autoptr (MusterGame) game = NULL;
  g_autofree char *label = NULL;
  g_auto (GStrv) waiting = NULL;

  if (!muster_call_parse (call, NULL, error))
    return FALSE;

  game = muster_call_load (call, error);
  if (game == NULL || !muster_runner_rewind (game, error) || !muster_call_save (call, game, error))
    return FALSE;

  label = muster_month_dup_label (muster_game_get_month (game));
  muster_say (_ ("Rewound to the start of %s."), label);

  waiting = muster_runner_list_waiting (game);
  for (int i = 0; waiting[i] != NULL; i++)
    muster_say (_ ("To be applied again when the month is run: %s"), waiting[i]);

  return TRUE;
}

const MusterCommand muster_command_rewind = {
  .name = "rewind",
  .synopsis = N_ ("FILE"),
  .summary = N_ ("Go back to the start of the last month run, keeping its orders"),
  .run = run_rewind,
  .min_arguments = 1,
  .max_arguments = 1,
};
