/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-rewind.h"

#include <glib/gi18n-lib.h>

#include "muster-check.h"
#include "muster-history.h"
#include "muster-publishing.h"
#include "muster-replay.h"

static MusterLog *
get_log (MusterGame *game)
{
  return muster_history_get_log (muster_game_get_history (game));
}

static gboolean
is_step (const MusterChangeSet *set, MusterMonth month, const char *step)
{
  return set->is_step && set->month == month && muster_same (set->step, step);
}

gboolean
muster_rewind_reaches (MusterGame *game, MusterMonth month, const char *step)
{
  for (const GSList *link = get_log (game)->done; link != NULL; link = link->next)
    if (is_step (link->data, month, step))
      return TRUE;

  return FALSE;
}

static void
reverse (MusterGame *game, const MusterChangeSet *set)
{
  for (guint i = set->n_changes; i > 0; i--) {
    const MusterChange *change = &set->changes[i - 1];

    if (muster_change_is_event (change))
      muster_history_pop_event (muster_game_get_history (game));
    else
      muster_change_apply (game, &(MusterChange){ change->after, change->before }, NULL);
  }
}

static gboolean
is_published (MusterGame *game, MusterMonth month)
{
  g_autofree char *fingerprint = muster_edition_dup_fingerprint (game, month);

  return muster_same (muster_edition_get (game, month)->published, fingerprint);
}

/* However often the month is rerun, the correction notice needs the results last published, or
 * until some are, those first given. */
static void
keep_replaced (MusterGame *game, MusterMonth month)
{
  MusterLog *log = get_log (game);

  if (log->replaced != NULL && ((const MusterChangeSet *) log->replaced->data)->month == month &&
      !is_published (game, month))
    return;

  log->replaced = NULL;
  for (const GSList *link = log->done; link != NULL; link = link->next) {
    const MusterChangeSet *set = link->data;

    if (set->is_step && set->month == month)
      log->replaced = muster_log_prepend (muster_game_get_pool (game), log->replaced, set);
  }
}

gboolean
muster_rewind_before (MusterGame *game, MusterMonth month, const char *step, GError **error)
{
  MusterLog *log = get_log (game);
  gboolean reached = FALSE;

  while (!reached && log->done != NULL) {
    const MusterChangeSet *set = log->done->data;

    if (!set->is_step)
      log->waiting = muster_log_prepend (muster_game_get_pool (game), log->waiting, set);
    else if (muster_step_is_last (muster_step_lookup (set->step)))
      keep_replaced (game, set->month);

    reverse (game, set);
    log->done = log->done->next;
    reached = is_step (set, month, step);
  }

  if (muster_game_check (game, error))
    return TRUE;

  g_prefix_error (error, "%s ", _ ("The month cannot be rewound, because its record is damaged."));

  return FALSE;
}

static gboolean
is_due (MusterGame *game, const MusterChangeSet *set)
{
  const MusterState *state = muster_game_get_state (game);

  if (set->month != state->month)
    return set->month < state->month;

  return muster_step_get_place (muster_step_lookup (set->step)) <=
         muster_step_get_place (muster_step_lookup (state->step));
}

void
muster_rewind_apply_waiting (MusterGame *game)
{
  MusterLog *log = get_log (game);

  while (log->waiting != NULL && is_due (game, log->waiting->data)) {
    const MusterChangeSet *set = log->waiting->data;

    log->waiting = log->waiting->next;
    muster_replay_edit (game, set);
  }
}

void
muster_rewind_forget_before (MusterGame *game, MusterMonth month)
{
  MusterLog *log = get_log (game);
  g_autoptr (GSList) kept = NULL;

  /* The edits before its first step stay, since a rerun keeps the month's army from the log. */
  for (const GSList *link = log->done;
       link != NULL && ((const MusterChangeSet *) link->data)->month >= month; link = link->next)
    kept = g_slist_prepend (kept, link->data);

  log->done = NULL;
  for (const GSList *link = kept; link != NULL; link = link->next)
    log->done = muster_log_prepend (muster_game_get_pool (game), log->done, link->data);

  if (log->replaced != NULL && ((const MusterChangeSet *) log->replaced->data)->month < month &&
      muster_edition_find_uncorrected (game) == MUSTER_MONTH_NONE)
    log->replaced = NULL;
}
