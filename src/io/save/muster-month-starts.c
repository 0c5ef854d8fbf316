/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-month-starts.h"

#include "muster-backups.h"

#define STARTS "muster-month-starts"

/* Each is as large as the game, so a very long run keeps one in twelve of its earlier months. */
#define MONTHS_KEPT_IN_FULL 60
#define THINNING 12

static MusterMonth
get_month (GPtrArray *starts, guint index)
{
  return muster_snapshot_get_state (starts->pdata[index])->month;
}

/* Those from @month on were rewound or undone. */
static void
forget_from (GPtrArray *starts, MusterMonth month)
{
  while (starts->len > 0 && get_month (starts, starts->len - 1) >= month)
    g_ptr_array_remove_index (starts, starts->len - 1);
}

void
muster_month_starts_note (MusterGame *game)
{
  GPtrArray *starts = g_object_get_data (G_OBJECT (game), STARTS);

  if (muster_game_get_state (game)->step != NULL)
    return;

  if (starts == NULL) {
    starts = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_snapshot_free);
    g_object_set_data_full (G_OBJECT (game), STARTS, starts, (GDestroyNotify) g_ptr_array_unref);
  }

  forget_from (starts, muster_game_get_month (game));
  g_ptr_array_add (starts, muster_game_snapshot (game));

  if (starts->len > MONTHS_KEPT_IN_FULL) {
    guint old = starts->len - MONTHS_KEPT_IN_FULL - 1;

    if ((get_month (starts, old) - get_month (starts, 0)) % THINNING != 0)
      g_ptr_array_remove_index (starts, old);
  }
}

gboolean
muster_month_starts_keep (MusterGame *game, GFile *file, GError **error)
{
  GPtrArray *starts = g_object_get_data (G_OBJECT (game), STARTS);
  const MusterState *state = muster_game_get_state (game);

  if (starts == NULL)
    return TRUE;

  forget_from (starts, state->month + (state->step != NULL));
  for (; starts->len > 0; g_ptr_array_remove_index (starts, 0))
    if (!muster_backups_keep (starts->pdata[0], file, MUSTER_BACKUP_START, error))
      return FALSE;

  return TRUE;
}
