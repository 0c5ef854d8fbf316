/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-correction.h"

/* The events of @these that are left when each of @those has cancelled one like it. */
static GPtrArray *
subtract (GPtrArray *these, GPtrArray *those)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *left = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, those) {
    char *contents = muster_event_dup_contents (event);
    int count = GPOINTER_TO_INT (g_hash_table_lookup (counts, contents));

    g_hash_table_insert (counts, contents, GINT_TO_POINTER (count + 1));
  }

  MUSTER_FOR_EACH (MusterEvent, event, these) {
    char *contents = muster_event_dup_contents (event);
    int count = GPOINTER_TO_INT (g_hash_table_lookup (counts, contents));

    g_hash_table_insert (counts, contents, GINT_TO_POINTER (count - 1));
    if (count <= 0)
      g_ptr_array_add (left, (gpointer) event);
  }

  return left;
}

static gboolean
is_what_players_had (const MusterEdition *edition, GPtrArray *before, GPtrArray *now)
{
  g_autofree char *old = muster_results_dup_fingerprint (before);
  g_autofree char *new = muster_results_dup_fingerprint (now);

  if (g_str_equal (old, new))
    return FALSE;

  return edition->published == NULL || muster_same (edition->published, old) ||
         (muster_same (edition->published, new) && muster_same (edition->corrected, old));
}

MusterCorrection *
muster_correction_new (MusterGame *game, MusterMonth month)
{
  g_autoptr (GPtrArray) before =
    muster_results_list_from_log (muster_game_get_log (game)->replaced, month);
  g_autoptr (GPtrArray) now = NULL;
  MusterCorrection *self;

  if (before->len == 0 || month >= muster_game_get_month (game))
    return NULL;

  now = muster_results_list (game, month);
  if (!is_what_players_had (muster_edition_get (game, month), before, now))
    return NULL;

  self = g_new (MusterCorrection, 1);
  *self = (MusterCorrection){ subtract (before, now), subtract (now, before) };

  return self;
}

void
muster_correction_free (MusterCorrection *self)
{
  g_ptr_array_unref (self->withdrawn);
  g_ptr_array_unref (self->added);
  g_free (self);
}
