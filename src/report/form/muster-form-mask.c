/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-form-private.h"

#include "muster-publishing.h"
#include "muster-society-records.h"

/* A judge may read anything, so what a form leaves out could give a secret away: a colonel would
 * learn who has applied to him, or whose MA is too low for a post. Forms are therefore judged in a
 * copy of the game where no orders have come, and where every other player's man has the benefit
 * of the doubt. Its transaction is never committed. */

static void
remove_orders (MusterGame *masked, const MusterSheet *man)
{
  for (MusterOrderScope scope = 0; scope < MUSTER_N_SCOPES; scope++) {
    const MusterDispatch *dispatch;

    while ((dispatch = muster_dispatch_lookup (masked, man, scope)) != NULL)
      muster_dispatch_remove (masked, dispatch);
  }
}

static void
hide_figure (MusterGame *masked, const MusterSheet *man, const char *name)
{
  const MusterField *field = muster_record_type_lookup_field (&muster_sheet_type, name);

  if (!muster_publishing_shows (masked, name))
    G_STRUCT_MEMBER (int, MUSTER_EDIT (masked, man), field->offset) = field->max;
}

static GPtrArray *
list_bans (MusterGame *game, const MusterSheet *man)
{
  g_autofree char *prefix = g_strconcat (man->id, "|", NULL);

  return muster_game_list (game, &muster_ban_type, prefix);
}

MusterGame *
muster_form_mask_new (MusterGame *game)
{
  g_autoptr (MusterSnapshot) snapshot = muster_game_snapshot (game);
  MusterGame *masked = muster_game_new_from_snapshot (snapshot);
  g_autoptr (GPtrArray) men = muster_sheet_list_players (masked);

  muster_game_begin (masked, "Mask");
  MUSTER_FOR_EACH (MusterSheet, man, men) {
    g_autoptr (GPtrArray) bans = list_bans (masked, man);

    remove_orders (masked, man);
    hide_figure (masked, man, "sl");
    hide_figure (masked, man, "ma");
    MUSTER_FOR_EACH (MusterBan, ban, bans)
      muster_game_remove (masked, ban);
  }

  return masked;
}

void
muster_form_mask_free (MusterGame *masked)
{
  muster_game_rollback (masked);
  g_object_unref (masked);
}

const MusterSheet *
muster_form_mask_lift (MusterGame *masked, MusterGame *game, const MusterSheet *man)
{
  const MusterSheet *copy = muster_sheet_lookup (masked, man->id);
  g_autoptr (GPtrArray) bans = list_bans (game, man);

  muster_game_begin (masked, "Lift");
  MUSTER_EDIT (masked, copy)->sl = man->sl;
  MUSTER_EDIT (masked, copy)->ma = man->ma;
  MUSTER_FOR_EACH (MusterBan, ban, bans)
    ((MusterBan *) muster_game_add (masked, &muster_ban_type, ban->id))->until = ban->until;

  return copy;
}

void
muster_form_mask_lower (MusterGame *masked)
{
  muster_game_rollback (masked);
}
