/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-plan.h"

#include <glib/gi18n-lib.h>

#include "muster-hostility.h"
#include "muster-marshal.h"
#include "muster-mobilisation.h"
#include "muster-order.h"
#include "muster-redeployment.h"
#include "muster-terms.h"
#include "muster-volunteers.h"
#include "muster-wishes.h"

gboolean
muster_plan_exists (MusterGame *game)
{
  for (int number = 1; number <= MUSTER_N_FORCES; number++)
    if (muster_army_get_force_head (game, number, MUSTER_SEASON_NEXT) != NULL)
      return TRUE;

  return FALSE;
}

gboolean
muster_plan_is_peace (MusterGame *game)
{
  return muster_mobilisation_called_for (game).n_forces == 0;
}

gboolean
muster_plan_suggest (MusterGame *game, GError **error)
{
  MusterTurn turn;

  if (muster_plan_is_peace (game))
    return muster_fail (error, MUSTER_ERROR_REFUSED, "%s", muster_term_get_label ("no-campaign"));

  muster_game_begin_edit (game, _ ("Suggest Next Season"));
  turn = muster_turn_start (game, NULL);
  muster_marshal_draw_up (&turn, FALSE);

  return muster_game_commit (game, error);
}

static const MusterSheet *
get_player_marshal (MusterGame *game)
{
  return muster_volunteers_get_player (game, muster_army_lookup (game, MUSTER_FRANCE));
}

static void
announce_volunteers (MusterGame *game)
{
  g_autoptr (GPtrArray) units = muster_game_list (game, &muster_unit_data_type, NULL);

  MUSTER_FOR_EACH (MusterUnitData, unit, units) {
    if (muster_army_is_formation (unit) && muster_volunteers_has_formation (game, unit)) {
      const MusterSheet *commander = muster_volunteers_get_player (game, unit);
      MUSTER_UNDER_ORDER (game,
                          muster_orders_find (game, commander, MUSTER_ORDER_VOLUNTEER_FORMATION));

      MUSTER_TELL (game, FORMATION_VOLUNTEERED, .who = commander->id, .unit = unit->id);
    }
  }
}

/* A plan that the GM drew beforehand gives way by default only to the Field Marshal's own orders.
 */
static gboolean
keeps_plan (MusterTurn *turn, GPtrArray *wishes)
{
  return muster_plan_exists (turn->game) &&
         g_str_equal (muster_turn_decide (turn, MUSTER_ABOUT (PLAN_DECISION),
                                          "keep-plan take-proposal",
                                          wishes->len > 0 ? "take-proposal" : "keep-plan")
                        .choice,
                      "keep-plan");
}

static void
tell_shortfall (MusterGame *game)
{
  int n_short = muster_mobilisation_called_for (game).n_brigades -
                muster_mobilisation_of_season (game, MUSTER_SEASON_NEXT).n_brigades;

  if (n_short > 0)
    MUSTER_TELL (game, PLAN_SHORT, .number = n_short);
}

void
muster_plan_draw_up (MusterTurn *turn)
{
  g_autoptr (GPtrArray) regiments = muster_army_list_level (turn->game, MUSTER_LEVEL_REGIMENT);
  g_autoptr (GPtrArray) wishes = muster_wishes_list (turn->game);
  int shapes[MUSTER_N_FORCES];
  gboolean is_kept;

  if (muster_plan_is_peace (turn->game))
    return;

  announce_volunteers (turn->game);
  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments)
    muster_volunteers_note_offer (turn->game, regiment, MUSTER_SEASON_NEXT);

  is_kept = keeps_plan (turn, wishes);
  if (!is_kept) {
    muster_redeployment_resolve (turn, muster_mobilisation_get_wanted (turn->game, shapes));
    muster_marshal_draw_up (turn, get_player_marshal (turn->game) == NULL);
    tell_shortfall (turn->game);
  }
  muster_wishes_answer (turn->game, wishes, is_kept);
}

static void
announce_force (MusterGame *game, const MusterUnitData *head, int number)
{
  g_autoptr (GPtrArray) brigades = muster_army_list_level (game, MUSTER_LEVEL_BRIGADE);

  MUSTER_TELL (
    game, FORCE_PLANNED, .unit = head->id, .number = number,
    .what = muster_deployment_terms[muster_army_get_deployment (game, head, MUSTER_SEASON_NEXT)]);

  MUSTER_FOR_EACH (MusterUnitData, brigade, brigades) {
    g_autoptr (GPtrArray) regiments = NULL;

    if (brigade->force[MUSTER_SEASON_NEXT] != number)
      continue;

    regiments = muster_army_list_children (game, brigade, MUSTER_SEASON_NEXT);
    MUSTER_FOR_EACH (MusterUnitData, regiment, regiments)
      MUSTER_TELL (game, REGIMENT_PLANNED, .unit = regiment->id, .other_unit = brigade->id,
                   .number = number);
  }
}

void
muster_plan_announce (MusterTurn *turn)
{
  const MusterSheet *marshal = get_player_marshal (turn->game);

  if (marshal != NULL && muster_plan_exists (turn->game))
    muster_turn_decide (turn, MUSTER_ABOUT (MARSHAL_DECISION, .who = marshal->id), "announce",
                        "announce");

  for (int number = 1; number <= MUSTER_N_FORCES; number++) {
    const MusterUnitData *head =
      muster_army_get_force_head (turn->game, number, MUSTER_SEASON_NEXT);

    if (head != NULL)
      announce_force (turn->game, head, number);
  }
}
