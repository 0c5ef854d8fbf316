/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-game-struct.h"

#include <glib/gi18n-lib.h>

#include "muster-record-types.h"

void
muster_game_follow_rules (MusterGame *self)
{
  g_autoptr (GPtrArray) house_rules = muster_game_list (self, &muster_house_rule_type, NULL);
  g_autoptr (GPtrArray) own_rows = muster_game_list (self, &muster_own_row_type, NULL);
  g_autoptr (GPtrArray) now = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterHouseRule, rule, house_rules) {
    g_ptr_array_add (now, (gpointer) rule->id);
    g_ptr_array_add (now, (gpointer) rule->value);
  }
  MUSTER_FOR_EACH (MusterOwnRow, row, own_rows) {
    g_ptr_array_add (now, (gpointer) row->id);
    g_ptr_array_add (now, (gpointer) row->like);
  }

  if (self->house_rules != NULL && now->len == self->house_rules->len &&
      (now->len == 0 ||
       memcmp (now->pdata, self->house_rules->pdata, now->len * sizeof (gpointer)) == 0))
    return;

  /* Records may hold words from the old tables until their transaction ends, and callers may
   * hold the tables themselves, so the game keeps every ruleset that it has handed out. */
  if (self->rules != NULL)
    g_ptr_array_add (self->former_rules, g_steal_pointer (&self->rules));
  if (self->base_rules != NULL)
    g_ptr_array_add (self->former_rules, g_steal_pointer (&self->base_rules));
  g_clear_pointer (&self->house_rules, g_ptr_array_unref);
  self->house_rules = g_steal_pointer (&now);
}

static void
catch_up (MusterGame *self)
{
  muster_game_follow_rules (self);
  muster_game_announce (self);
}

static void
begin (MusterGame *self, const char *name, const MusterChangeSet *logged)
{
  g_autofree char *label =
    muster_text_is_clean (name) && strlen (name) < 200 ? NULL : muster_text_excerpt (name);

  muster_history_begin (self->history, label ? label : name, logged);
  muster_game_follow_rules (self);
}

/**
 * muster_game_begin:
 * @self: a game
 * @name: what the undo menu calls it
 *
 * Opens a transaction, which gathers every change until it is committed or rolled back.
 *
 * Transactions nest. The outermost is one entry in the undo list.
 */
void
muster_game_begin (MusterGame *self, const char *name)
{
  const MusterState *state;

  g_return_if_fail (MUSTER_IS_GAME (self));
  g_return_if_fail (name != NULL && *name != '\0');

  state = muster_game_get_state (self);
  begin (self, name,
         &(MusterChangeSet){ .name = name, .month = state->month, .step = state->step });
}

void
muster_game_begin_edit (MusterGame *self, const char *name)
{
  const MusterState *state = muster_game_get_state (self);

  begin (self, name, &(MusterChangeSet){ .month = state->month, .step = state->step });
}

void
muster_game_begin_printf (MusterGame *self, const char *format, ...)
{
  g_autofree char *name = NULL;
  va_list args;

  va_start (args, format);
  name = g_strdup_vprintf (format, args);
  va_end (args);

  muster_game_begin_edit (self, name);
}

void
muster_game_begin_group (MusterGame *self, const char *name)
{
  begin (self, name, NULL);
}

void
muster_game_begin_step (MusterGame *self, const char *step)
{
  begin (
    self, step,
    &(MusterChangeSet){ .is_step = TRUE, .month = muster_game_get_month (self), .step = step });
}

/**
 * muster_game_commit:
 * @self: a game
 * @error: return location for an error
 *
 * Keeps the changes of the innermost open transaction.
 *
 * If they cannot be kept, the transaction is rolled back.
 *
 * Returns: whether the changes were kept
 */
gboolean
muster_game_commit (MusterGame *self, GError **error)
{
  gboolean kept;

  g_return_val_if_fail (MUSTER_IS_GAME (self), FALSE);

  if (!muster_history_is_open (self->history))
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("There is no open transaction to commit"));

  kept = muster_history_commit (self->history, error);
  catch_up (self);

  return kept;
}

/**
 * muster_game_rollback:
 * @self: a game
 *
 * Abandons the innermost open transaction, leaving nothing of it behind.
 */
void
muster_game_rollback (MusterGame *self)
{
  g_return_if_fail (MUSTER_IS_GAME (self));

  muster_history_rollback (self->history);
  catch_up (self);
}

void
muster_game_furnish (MusterGame *self)
{
  muster_game_follow_rules (self);
  for (int i = 0; muster_record_types[i] != NULL; i++)
    if (muster_record_types[i]->furnish != NULL)
      muster_record_types[i]->furnish (self);
}

gboolean
muster_game_check_closed (MusterGame *self, GError **error)
{
  return !muster_history_is_open (self->history) ||
         muster_fail (error, MUSTER_ERROR_REFUSED,
                      _ ("Commit or roll back the open transaction first"));
}

gboolean
muster_game_finish (MusterGame *self, gboolean ok, GError **error)
{
  if (ok)
    return muster_game_commit (self, error);

  muster_game_rollback (self);

  return FALSE;
}

/**
 * muster_game_undo:
 * @self: a game
 *
 * Takes back the last transaction.
 *
 * Returns: `FALSE` if there was none, or if a transaction is open
 */
gboolean
muster_game_undo (MusterGame *self)
{
  gboolean undone;

  g_return_val_if_fail (MUSTER_IS_GAME (self), FALSE);

  undone = muster_history_undo (self->history);
  catch_up (self);

  return undone;
}

/**
 * muster_game_redo:
 * @self: a game
 *
 * Makes the last undone transaction again.
 *
 * Returns: `FALSE` if there was none, or if a transaction is open
 */
gboolean
muster_game_redo (MusterGame *self)
{
  gboolean redone;

  g_return_val_if_fail (MUSTER_IS_GAME (self), FALSE);

  redone = muster_history_redo (self->history);
  catch_up (self);

  return redone;
}

const char *
muster_game_get_undo_name (MusterGame *self)
{
  return muster_history_get_undo_name (self->history);
}

const char *
muster_game_get_redo_name (MusterGame *self)
{
  return muster_history_get_redo_name (self->history);
}

MusterHistory *
muster_game_get_history (MusterGame *self)
{
  return self->history;
}

const MusterLog *
muster_game_get_log (MusterGame *self)
{
  return muster_history_get_log (self->history);
}
