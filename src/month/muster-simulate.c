/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-simulate.h"

#include <glib/gi18n-lib.h>

#include "muster-appointments-simulate.h"
#include "muster-birth.h"
#include "muster-captivity-simulate.h"
#include "muster-career-simulate.h"
#include "muster-court-simulate.h"
#include "muster-duel-simulate.h"
#include "muster-edit.h"
#include "muster-front-simulate.h"
#include "muster-money-simulate.h"
#include "muster-names.h"
#include "muster-runner.h"
#include "muster-town-simulate.h"
#include "muster-war-simulate.h"

static void (*const concerns[]) (const MusterPlayer *player) = {
  muster_career_simulate, muster_front_simulate, muster_appointments_simulate,
  muster_duel_simulate,   muster_war_simulate,   muster_captivity_simulate,
  muster_town_simulate,   muster_court_simulate, muster_money_simulate,
};

static MusterSeed
get_seed (MusterGame *game)
{
  return muster_game_get_seed (game, muster_game_get_month (game), MUSTER_AUDIENCE_GM, NULL);
}

static GRand *
rand_new (const MusterSeed *seed, const char *subject)
{
  g_autofree char *key = g_strconcat (subject, "|whim|", NULL);

  return g_rand_new_with_seed (muster_dice_pick (seed, key, G_MAXINT));
}

/* A place that suits his standing, if he finds one in a few tries. */
static gboolean
find_commission (const MusterPlayer *player, GError **error)
{
  MusterGame *game = player->game;
  g_autoptr (GPtrArray) regiments = muster_army_list_level (game, MUSTER_LEVEL_REGIMENT);

  for (int attempt = 0; attempt < 4; attempt++) {
    const MusterUnitData *regiment = muster_player_pick (player, regiments);
    MusterRank rank = g_rand_int_range (
      player->rand, MUSTER_RANK_PRIVATE,
      muster_player_chance (player, 30) ? MUSTER_RANK_BRIGADIER_GENERAL : MUSTER_RANK_MAJOR);

    if (!regiment->frontier &&
        player->man->sl >=
          muster_service_get_lowest_sl (muster_game_get_rules (game), regiment, rank) &&
        (!muster_rank_needs_post (rank) ||
         muster_service_find_place (game, regiment, rank, TRUE) != NULL))
      return muster_edit_commission (game, player->man, regiment, rank, error);
  }

  return TRUE;
}

static const MusterSheet *
add_by_birth (MusterGame *game, const char *key, MusterSheet *model, GError **error)
{
  MusterBirth birth = muster_birth_roll (game, key);

  model->sl = birth.sl;
  model->cash = birth.cash;
  model->allowance = birth.allowance;

  return muster_birth_add_character (&birth, game, model, error);
}

static const MusterSheet *
add_at_level (MusterGame *game, int sl, MusterSheet *model, GError **error)
{
  model->cash = model->cash * sl / model->sl;
  model->allowance = model->allowance * sl / model->sl;
  model->sl = sl;

  return muster_edit_add_character (game, model, error);
}

static gboolean
add_player (MusterGame *game, guint number, GError **error)
{
  MusterSeed seed = get_seed (game);
  g_autofree char *key = g_strdup_printf ("newcomer-%u", number);
  g_autoptr (GRand) rand = rand_new (&seed, key);
  int sl = g_rand_int_range (rand, 1, 7) + g_rand_int_range (rand, 0, 7);
  g_autofree char *name = muster_names_dup_unused (game, &seed, key, sl);
  g_autofree char *id = muster_names_dup_free_id (game, name);
  g_autofree char *label = g_strdup_printf ("Player %u", number);
  g_autofree char *email = g_strdup_printf ("player%u@example.org", number);
  MusterSheet model = { .id = id, .name = name, .player = label, .email = email };
  MusterPlayer player = { game, .rand = rand };

  muster_edit_roll_up (game, key, &model);

  player.man = muster_society_is_on (game) ? add_by_birth (game, key, &model, error)
                                           : add_at_level (game, sl, &model, error);

  if (player.man == NULL)
    return FALSE;

  /* Whoever comes once the game is under way makes his own way. */
  return muster_journal_get_last_month_run (muster_game_get_journal (game)) != MUSTER_MONTH_NONE ||
         find_commission (&player, error);
}

static guint
count_players (MusterGame *game, gboolean active_only)
{
  g_autoptr (GPtrArray) men = muster_game_list (game, &muster_sheet_type, NULL);
  guint count = 0;

  MUSTER_FOR_EACH (MusterSheet, man, men)
    count += !man->is_npc && (!active_only || muster_sheet_is_active (man));

  return count;
}

gboolean
muster_simulate_add_players (MusterGame *game, int n_players, GError **error)
{
  guint n_earlier = count_players (game, FALSE);
  gboolean ok = TRUE;

  muster_game_begin_edit (game, _ ("Add Generated Players"));
  for (int i = 1; ok && i <= n_players; i++)
    ok = add_player (game, n_earlier + i, error);

  return muster_game_finish (game, ok, error);
}

gboolean
muster_simulate_give_orders (MusterGame *game, GError **error)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_players (game);
  MusterSeed seed = get_seed (game);

  muster_game_begin_edit (game, _ ("Generate Orders"));

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    g_autoptr (GPtrArray) orders = muster_orders_list (game, man);
    g_autoptr (GRand) rand = rand_new (&seed, man->id);
    MusterPlayer player = { game, man, rand, g_str_hash (man->name) / 3 };

    for (gsize i = 0; orders->len == 0 && i < G_N_ELEMENTS (concerns); i++)
      concerns[i](&player);
  }

  return muster_game_commit (game, error);
}

/* A man who has long stood at the top has nothing left to play for, and starts afresh. */
static gboolean
retire_old_generals (MusterGame *game, GError **error)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_players (game);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (man->rank >= MUSTER_RANK_GENERAL &&
        muster_game_get_month (game) - man->rank_since > 3 * MUSTER_MONTHS_IN_YEAR &&
        !muster_edit_field (game, man, "fate", muster_fate_terms[MUSTER_FATE_RETIRED], error))
      return FALSE;
  }

  return TRUE;
}

gboolean
muster_simulate_month (MusterGame *game, int n_players, GError **error)
{
  return retire_old_generals (game, error) &&
         muster_simulate_add_players (game, n_players - (int) count_players (game, TRUE), error) &&
         muster_simulate_give_orders (game, error) &&
         muster_runner_run_month (game, MUSTER_DECISIONS_DEFAULT, error) == MUSTER_RUN_DONE;
}

gboolean
muster_simulate (MusterGame *game,
                 int n_players,
                 int n_months,
                 GCancellable *cancellable,
                 GError **error)
{
  gboolean ok =
    muster_simulate_add_players (game, n_players - (int) count_players (game, TRUE), error);

  for (int month = 0; ok && month < n_months; month++) {
    ok = !g_cancellable_set_error_if_cancelled (cancellable, error) &&
         muster_simulate_month (game, n_players, error);
    muster_game_forget_undo (game);
  }
  muster_game_forget_undo (game);

  return ok;
}
