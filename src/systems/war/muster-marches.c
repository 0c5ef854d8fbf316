/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-marches.h"

#include "muster-edit.h"
#include "muster-marching.h"
#include "muster-plan.h"
#include "muster-succession.h"
#include "muster-tell.h"

/* 4.6.4: leave lasts for one campaign. */
static void
end_leave (MusterGame *game, const MusterUnitData *regiment)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    if (man->has_leave && muster_same (man->regiment, regiment->id)) {
      MUSTER_EDIT (game, man)->has_leave = FALSE;
      MUSTER_TELL (game, LEAVE_ENDED, .who = man->id, .unit = regiment->id);
    }
  }
}

/* @was_out is from before the formations changed. */
static void
march (MusterTurn *turn, const MusterUnitData *regiment, const char *brigade, gboolean was_out)
{
  MusterUnitData *edited = MUSTER_EDIT (turn->game, regiment);

  edited->brigade[MUSTER_SEASON_THIS] = brigade;
  edited->relief = NULL;
  if (brigade != NULL && !was_out)
    edited->marched = turn->month + 1;
  if (brigade == NULL)
    edited->battalions_home = edited->march = 0;
  if (brigade == NULL && was_out)
    end_leave (turn->game, regiment);
}

static void
relieve (MusterTurn *turn, const MusterUnitData *regiment)
{
  MusterGame *game = turn->game;
  const MusterUnitData *pair[] = { regiment, muster_army_lookup (game, regiment->relief) };
  const char *brigades[2];
  gboolean was_out[2];

  /* The GM may have disbanded its relief since, or made either's brigade a standing one. */
  if (pair[1]->disbanded || muster_army_stands (game, pair[0], MUSTER_SEASON_THIS) ||
      muster_army_stands (game, pair[1], MUSTER_SEASON_THIS) ||
      !muster_same (pair[1]->relief, regiment->id)) {
    MUSTER_EDIT (game, regiment)->relief = NULL;
    return;
  }

  for (int i = 0; i < 2; i++) {
    was_out[i] = muster_army_is_in_field (game, pair[i]);
    brigades[i] = muster_army_get_force_number (game, pair[i], MUSTER_SEASON_THIS)
                    ? pair[i]->brigade[MUSTER_SEASON_THIS]
                    : NULL;
  }

  for (int i = 0; i < 2; i++)
    march (turn, pair[i], brigades[1 - i], was_out[i]);
}

static void
turn_formations (MusterTurn *turn)
{
  g_autoptr (GPtrArray) units = muster_game_list (turn->game, &muster_unit_data_type, NULL);

  MUSTER_FOR_EACH (MusterUnitData, unit, units) {
    MusterUnitData *formation =
      muster_army_is_formation (unit) ? MUSTER_EDIT (turn->game, unit) : NULL;

    if (formation == NULL)
      continue;

    if (formation->force[MUSTER_SEASON_THIS] == 0 && formation->force[MUSTER_SEASON_NEXT] != 0)
      formation->marched = turn->month + 1;
    formation->force[MUSTER_SEASON_THIS] = formation->force[MUSTER_SEASON_NEXT];
    formation->force[MUSTER_SEASON_NEXT] = 0;
  }

  for (int number = 1; number <= MUSTER_N_FORCES; number++) {
    MusterForce *force = MUSTER_EDIT (turn->game, muster_army_get_force (turn->game, number));

    force->deployment[MUSTER_SEASON_THIS] = force->deployment[MUSTER_SEASON_NEXT];
    force->first_result = 0;
    force->preferences = NULL;
  }
}

static gboolean
has_players (MusterGame *game, const MusterUnitData *regiment)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    if (muster_same (man->regiment, regiment->id) ||
        muster_service_get_regiment (game, man) == regiment)
      return TRUE;
  }

  return FALSE;
}

static void
turn_season (MusterTurn *turn, GPtrArray *regiments)
{
  MusterGame *game = turn->game;
  MusterState *state = MUSTER_EDIT (game, muster_game_get_state (game));

  state->brigades_wanted = state->forces_wanted = 0;

  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments) {
    gboolean is_wanted = muster_army_get_force_number (game, regiment, MUSTER_SEASON_NEXT) != 0;
    MusterUnitData *edited = MUSTER_EDIT (game, regiment);

    edited->battalions_home = regiment->next_battalions_home;
    edited->march = regiment->next_march;
    march (turn, regiment, is_wanted ? regiment->brigade[MUSTER_SEASON_NEXT] : NULL,
           muster_army_is_in_field (game, regiment));
    edited->next_battalions_home = edited->next_march = 0;
    if (muster_army_stands (game, regiment, MUSTER_SEASON_NEXT))
      edited->brigade[MUSTER_SEASON_THIS] = regiment->brigade[MUSTER_SEASON_NEXT];
    else
      edited->brigade[MUSTER_SEASON_NEXT] = NULL;
  }

  turn_formations (turn);

  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments) {
    if (regiment->is_padding && regiment->brigade[MUSTER_SEASON_THIS] == NULL &&
        !has_players (game, regiment))
      muster_edit_disband (game, regiment, NULL);
  }
}

void
muster_marches_resolve (MusterTurn *turn)
{
  g_autoptr (GPtrArray) regiments = muster_army_list_level (turn->game, MUSTER_LEVEL_REGIMENT);
  g_autoptr (GArray) quarters = muster_marching_list_quarters (turn->game);

  /* In a campaign Field Force 1 is always out (4.6.2), so with no plan the army stays where it is.
   */
  if (muster_turn_ends_season (turn) &&
      (muster_plan_exists (turn->game) || muster_plan_is_peace (turn->game)))
    turn_season (turn, regiments);

  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments) {
    if (regiment->relief != NULL)
      relieve (turn, regiment);
  }

  muster_marching_tell_all (turn->game, quarters);
  muster_succession_appoint_acting (turn);
}
