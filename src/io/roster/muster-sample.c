/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-sample.h"

#include <glib/gi18n-lib.h>

#include "muster-edit.h"
#include "muster-move.h"
#include "muster-order.h"
#include "muster-roster.h"
#include "muster-sample-resource.h"
#include "muster-setup.h"
#include "muster-simulate.h"

#define SAMPLE_SEED 1630
#define SUMMER_HOSTILITY 4
#define SUMMER_FORCE "division-2"
#define LATECOMER_INTERVAL 8

/* A small war, so that most men spend the summer in Paris. */
static const struct {
  const char *brigade;
  const char *regiments;
} summer_brigades[] = {
  { "brigade-3", "PM RM FR CPC" },
  { "brigade-4", "RFG 27th RNHB ALC" },
};

static gboolean
import_roster (MusterGame *game, GError **error)
{
  g_autoptr (GBytes) roster =
    g_resource_lookup_data (muster_sample_get_resource (), "/muster/samples/roster.csv", 0, error);
  g_autoptr (MusterImportResult) import =
    roster ? muster_roster_import (game, roster, "roster.csv", error) : NULL;

  return import != NULL;
}

static gboolean
fill_brigade (MusterGame *game, const char *brigade, const char *regiments, GError **error)
{
  g_auto (GStrv) ids = muster_words_split (regiments);

  for (int i = 0; ids[i] != NULL; i++) {
    MusterMove move = { muster_army_lookup (game, ids[i]), muster_army_lookup (game, brigade),
                        MUSTER_SEASON_NEXT };

    if (!muster_move_make (game, &move, error))
      return FALSE;
  }

  return TRUE;
}

static gboolean
plan_summer (MusterGame *game, GError **error)
{
  const MusterState *state = muster_game_get_state (game);
  gboolean ok;

  muster_game_begin_edit (game, _ ("Draw Up the Summer’s Forces"));

  ok = muster_edit_number (game, state, "hostility", SUMMER_HOSTILITY, error) &&
       muster_edit_number (game, state, "brigades-wanted", G_N_ELEMENTS (summer_brigades), error) &&
       muster_edit_number (game, state, "forces-wanted", 1, error) &&
       muster_edit_force (game, muster_army_lookup (game, SUMMER_FORCE), 1, MUSTER_SEASON_NEXT,
                          error) &&
       muster_edit_deployment (game, 1, MUSTER_DEPLOYMENT_ASSAULT, MUSTER_SEASON_NEXT, error);

  for (gsize i = 0; ok && i < G_N_ELEMENTS (summer_brigades); i++)
    ok = fill_brigade (game, summer_brigades[i].brigade, summer_brigades[i].regiments, error);

  return muster_game_finish (game, ok, error);
}

/* June is ready to run, but for a few latecomers. */
static gboolean
take_in_orders (MusterGame *game, GError **error)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_players (game);

  if (!muster_simulate_give_orders (game, error))
    return FALSE;

  muster_game_begin_edit (game, _ ("Generate Orders"));
  for (guint i = LATECOMER_INTERVAL - 1; i < men->len; i += LATECOMER_INTERVAL)
    muster_dispatch_remove (game, muster_dispatch_lookup (game, men->pdata[i], MUSTER_SCOPE_MONTH));

  return muster_game_commit (game, error);
}

MusterGame *
muster_game_new_sample_with_secret (const MusterSeed *secret, GError **error)
{
  g_autoptr (MusterGame) game = muster_game_new_with_secret (secret);
  g_autoptr (MusterSnapshot) snapshot = NULL;

  if (!muster_edit_field (game, muster_game_get_state (game), "name", _ ("Sword and Musket"),
                          error) ||
      !import_roster (game, error) || !muster_simulate (game, 0, 1, NULL, error) ||
      !plan_summer (game, error) ||
      !muster_simulate (game, 0, MUSTER_MONTHS_IN_SEASON - 1, NULL, error) ||
      !take_in_orders (game, error))
    return NULL;

  muster_game_forget_undo (game);
  snapshot = muster_game_snapshot (game);
  muster_game_mark_saved (game, snapshot);

  return g_steal_pointer (&game);
}

MusterGame *
muster_game_new_sample (GError **error)
{
  MusterSeed secret = muster_secret_from_number (SAMPLE_SEED);

  return muster_game_new_sample_with_secret (&secret, error);
}
