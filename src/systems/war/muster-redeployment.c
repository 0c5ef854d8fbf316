/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-redeployment.h"

#include "muster-order.h"

static const char *
get_cell (const MusterTable *table, MusterDeployment current, int result)
{
  return muster_table_get_cell (table,
                                muster_table_get_row (table, muster_deployment_terms[current]),
                                muster_table_column_for (table, result))
    ->text;
}

MusterDeployment
muster_redeployment_look_up (const MusterRuleset *rules,
                             MusterDeployment current,
                             int result,
                             const char *preferences)
{
  const MusterTable *table = muster_ruleset_get_table (rules, "redeployment");
  g_auto (GStrv) wishes = muster_words_split (preferences);

  for (int i = 0; wishes[i] != NULL; i++)
    for (int shift = -1; shift <= 1; shift++)
      if (muster_same (get_cell (table, current, result + shift), wishes[i]))
        return muster_choice_lookup (muster_deployment_terms, wishes[i]);

  return muster_choice_lookup (muster_deployment_terms, get_cell (table, current, result));
}

/* The commander of a field force, if he is a player's. */
static const MusterSheet *
get_player (MusterGame *game, const MusterUnitData *head)
{
  const MusterSheet *man =
    head ? muster_post_get_officer (game, muster_post_of_unit (game, head, MUSTER_ROLE_COMMANDER))
         : NULL;

  return man && !man->is_npc ? man : NULL;
}

static const char *
get_preferences (MusterGame *game, const MusterSheet *commander)
{
  const MusterOrder *order =
    commander ? muster_orders_find (game, commander, MUSTER_ORDER_PREFER) : NULL;

  return order ? order->word : NULL;
}

void
muster_redeployment_note_first_month (MusterTurn *turn)
{
  for (int number = 1; number <= MUSTER_N_FORCES; number++) {
    const MusterUnitData *head =
      muster_army_get_force_head (turn->game, number, MUSTER_SEASON_THIS);
    MusterForce *force = MUSTER_EDIT (turn->game, muster_army_get_force (turn->game, number));

    force->first_result = head && head->result_month == turn->month ? head->result : 0;
    force->preferences = get_preferences (turn->game, get_player (turn->game, head));
  }
}

static MusterDeployment
roll_new_force (MusterTurn *turn, int number)
{
  MusterBands bands = { 0 };

  for (MusterDeployment deployment = 0; deployment < MUSTER_N_DEPLOYMENTS; deployment++)
    muster_bands_add (&bands, (int) deployment + 1, muster_deployment_terms[deployment]);

  return muster_turn_roll (turn,
                           MUSTER_ABOUT (NEW_FORCE_ROLL, .number = number,
                                         .which = muster_army_get_force (turn->game, number)->id),
                           &(MusterRoll){ 1, MUSTER_N_DEPLOYMENTS, .bands = &bands })
           .total -
         1;
}

static MusterDeployment
redeploy (MusterTurn *turn, int number)
{
  MusterGame *game = turn->game;
  const MusterForce *force = muster_army_get_force (game, number);
  const MusterSheet *commander =
    get_player (game, muster_army_get_force_head (game, number, MUSTER_SEASON_THIS));
  const char *preferences = get_preferences (game, commander);
  MusterDeployment next;
  MUSTER_UNDER_ORDER (game,
                      commander ? muster_orders_find (game, commander, MUSTER_ORDER_PREFER) : NULL);

  if (force->first_result == 0)
    return roll_new_force (turn, number);

  if (preferences == NULL && commander != NULL)
    preferences = force->preferences;

  next = muster_redeployment_look_up (turn->rules, force->deployment[MUSTER_SEASON_THIS],
                                      force->first_result, preferences);
  muster_game_tell (game,
                    &(MusterEvent){
                      .kind = preferences ? MUSTER_EVENT_PREFERENCE_MET : MUSTER_EVENT_REDEPLOYED,
                      .who = preferences ? commander->id : NULL,
                      .number = number,
                      .what = muster_deployment_terms[next],
                    });

  return next;
}

void
muster_redeployment_resolve (MusterTurn *turn, int n_forces)
{
  for (int number = 1; number <= n_forces; number++)
    MUSTER_EDIT (turn->game, muster_army_get_force (turn->game, number))
      ->deployment[MUSTER_SEASON_NEXT] = redeploy (turn, number);
}
