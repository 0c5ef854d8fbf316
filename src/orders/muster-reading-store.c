/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-reading.h"

static gboolean
check_month (MusterMonth month, MusterGame *game, GError **error)
{
  g_autofree char *label = muster_month_dup_label (month);

  if (month == MUSTER_MONTH_NONE)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("These orders cannot be stored without knowing their month"));

  return month >= muster_game_get_month (game) ||
         muster_fail (error, MUSTER_ERROR_REFUSED, _ ("These orders are for %s, which is over"),
                      label);
}

gboolean
muster_reading_check_storable (const MusterReading *self, MusterGame *game, GError **error)
{
  const MusterSheet *man = muster_sheet_lookup (game, self->who);

  if (man == NULL)
    return muster_fail (error, MUSTER_ERROR_NOT_FOUND,
                        _ ("These orders cannot be stored without knowing whose they are"));
  if (!muster_sheet_is_active (man))
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("%s is no longer in play"), man->name);

  return check_month (muster_reading_get_last_month (self), game, error);
}

static const char *
intern_unread (const MusterReading *self, MusterGame *game, MusterOrderScope scope)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < self->unread->len; i++) {
    const MusterUnreadLine *line = &g_array_index (self->unread, MusterUnreadLine, i);

    if (line->scope == scope)
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line->text);
  }

  return muster_game_intern (game, text->str);
}

MusterDispatch *
muster_reading_write (const MusterReading *self, MusterGame *game, MusterOrderScope scope)
{
  MusterDispatch *dispatch =
    muster_dispatch_replace (game, muster_sheet_lookup (game, self->who), scope, self->month);

  dispatch->text = self->next == NULL ? muster_game_intern (game, self->text) : NULL;
  dispatch->unread = intern_unread (self, game, scope);
  if (scope == MUSTER_SCOPE_MONTH) {
    dispatch->press = muster_game_intern (game, self->press);
    dispatch->held = muster_game_intern (game, self->held);
    dispatch->notes = muster_game_intern (game, self->notes);
  }

  MUSTER_FOR_EACH (MusterOrder, order, self->orders[scope]) {
    muster_dispatch_add (game, dispatch, order);
  }

  return dispatch;
}

static void
store_scope (const MusterReading *self,
             MusterGame *game,
             MusterOrderScope scope,
             const char *source)
{
  const MusterDispatch *earlier =
    muster_dispatch_lookup_sent (game, muster_sheet_lookup (game, self->who), scope, self->month);
  const char *sources = source == NULL && earlier != NULL ? earlier->sources : source;
  g_autofree char *since =
    muster_stamp_format (MAX (g_get_real_time (), muster_dispatch_get_next_time (game, earlier)));
  MusterDispatch *dispatch = muster_reading_write (self, game, scope);

  dispatch->sources = muster_game_intern (game, sources);
  dispatch->since = muster_game_intern (game, since);
}

gboolean
muster_reading_store_from (const MusterReading *self,
                           MusterGame *game,
                           const char *source,
                           GError **error)
{
  g_return_val_if_fail (self->table == &muster_order_table, FALSE);

  if (!muster_reading_check_storable (self, game, error))
    return FALSE;

  /* Translators: an entry in the undo menu. %s is a character's name. */
  muster_game_begin_printf (game, _ ("Orders of %s"), muster_sheet_lookup (game, self->who)->name);

  for (const MusterReading *part = self; part != NULL; part = part->next)
    for (MusterOrderScope scope = 0; scope < MUSTER_N_SCOPES; scope++)
      if (part->orders[scope] != NULL && part->month >= muster_game_get_month (game))
        store_scope (part, game, scope, source);

  return muster_game_commit (game, error);
}

gboolean
muster_reading_store (const MusterReading *self, MusterGame *game, GError **error)
{
  return muster_reading_store_from (self, game, NULL, error);
}

gboolean
muster_reading_replaces_earlier (const MusterReading *self, MusterGame *game)
{
  const MusterSheet *man = muster_sheet_lookup (game, self->who);

  for (MusterOrderScope scope = 0; scope < MUSTER_N_SCOPES; scope++) {
    const MusterDispatch *earlier = muster_dispatch_lookup_sent (game, man, scope, self->month);

    if (self->orders[scope] != NULL && earlier != NULL && !muster_same (earlier->text, self->text))
      return TRUE;
  }

  return FALSE;
}
