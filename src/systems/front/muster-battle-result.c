/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-battle-result.h"

#include "muster-chain-of-command.h"
#include "muster-front-factors.h"
#include "muster-spying.h"
#include "muster-succession.h"

static int
get_figure (const MusterRuleset *rules, const char *name)
{
  return muster_ruleset_get_figure (rules, "front", name);
}

/* 4.7.1 */
static int
get_adjutant_modifier (const MusterRuleset *rules,
                       const MusterSheet *commander,
                       const MusterSheet *adjutant)
{
  int difference = adjutant ? adjutant->ma - commander->ma : 0;

  if (difference == 0 || ABS (difference) < get_figure (rules, "adjutant-gap"))
    return 0;

  return difference > 0 ? get_figure (rules, "adjutant") : -get_figure (rules, "adjutant");
}

static void
add_superiors (MusterGame *game, const MusterUnitData *unit, MusterSum *ma)
{
  static const char *const terms[] = {
    [MUSTER_LEVEL_ARMY] = "army-result",       [MUSTER_LEVEL_DIVISION] = "division-result",
    [MUSTER_LEVEL_BRIGADE] = "brigade-result", [MUSTER_LEVEL_REGIMENT] = "regiment-result",
    [MUSTER_LEVEL_BATTALION] = NULL,
  };

  while ((unit = muster_army_get_superior (game, unit)) != NULL)
    if (unit->result_month == muster_game_get_month (game) && terms[unit->level] != NULL)
      muster_sum_add (ma, terms[unit->level],
                      muster_ruleset_get_int_for (muster_game_get_rules (game), "front-targets",
                                                  unit->result, "below"));
}

/* 4.6.3 */
static gboolean
is_badly_mixed (MusterGame *game, const MusterUnitData *brigade, MusterSeason season)
{
  MusterMix mix = muster_mix_of_brigade (game, brigade, season);

  return brigade->force[season] != 0 &&
         !muster_mix_suits (&mix, muster_game_get_rules (game),
                            muster_army_get_deployment (game, brigade, season));
}

gboolean
muster_front_get_effective_ma (MusterGame *game,
                               const MusterUnitData *unit,
                               MusterSeason season,
                               MusterSum *ma)
{
  const MusterRuleset *rules = muster_game_get_rules (game);
  const MusterTable *table = muster_ruleset_get_table (rules, "battle-result");
  const MusterSheet *commander =
    muster_post_get_officer (game, muster_post_of_unit (game, unit, MUSTER_ROLE_COMMANDER));
  const MusterSheet *adjutant =
    muster_post_get_officer (game, muster_post_of_unit (game, unit, MUSTER_ROLE_ADJUTANT));

  *ma = (MusterSum){ 0 };
  if (commander == NULL)
    return FALSE;

  muster_sum_add (ma, "ma", commander->ma);
  muster_sum_add (ma, "adjutant", get_adjutant_modifier (rules, commander, adjutant));

  if (season == MUSTER_SEASON_THIS) {
    if (muster_front_service_get (game, commander)->spied == muster_game_get_month (game))
      muster_sum_add (ma, "spying", get_figure (rules, "spying"));
    add_superiors (game, unit, ma);
  }

  if (unit->level == MUSTER_LEVEL_BRIGADE && is_badly_mixed (game, unit, season))
    muster_sum_add (ma, "brigade-mix", get_figure (rules, "brigade-mix"));
  /* 4.6.4 */
  if (unit->level == MUSTER_LEVEL_REGIMENT &&
      unit->battalions_home >= get_figure (rules, "left-home-count"))
    muster_sum_add (ma, "left-home", get_figure (rules, "left-home"));

  muster_sum_clamp (ma, "table-edge", table->rows[0].number, table->rows[table->n_rows - 1].number);

  return TRUE;
}

int
muster_front_look_up_result (const MusterRuleset *rules, int effective_ma, int die)
{
  const MusterTable *table = muster_ruleset_get_table (rules, "battle-result");

  return muster_table_get_cell (table, muster_table_row_for (table, effective_ma),
                                muster_table_column_for (table, die))
    ->value;
}

const char *
muster_front_get_result_term (int result)
{
  static const char *const terms[] = { "result-1", "result-2", "result-3",
                                       "result-4", "result-5", "result-6" };

  return terms[CLAMP (result, 1, MUSTER_N_RESULTS) - 1];
}

static int
roll_result (MusterTurn *turn,
             const MusterUnitData *unit,
             const MusterSheet *commander,
             const MusterSum *ma)
{
  MusterEvent about = { .kind = MUSTER_EVENT_BATTLE_RESULT_ROLL,
                        .unit = unit->id,
                        .other = commander->id };
  MusterSum shown = { 0 };
  MusterBands bands = { 0 };
  int total = muster_sum_get_total (ma);

  for (int die = 1; die <= 6; die++)
    muster_bands_add (
      &bands, die,
      muster_front_get_result_term (muster_front_look_up_result (turn->rules, total, die)));

  /* The roll is public, so it passes a spy's advantage off as his own ability. */
  for (int i = 0; i < ma->n_parts; i++) {
    if (g_str_equal (ma->parts[i].term, "spying"))
      shown.parts[0].value += ma->parts[i].value;
    else
      muster_sum_add (&shown, ma->parts[i].term, ma->parts[i].value);
  }

  return muster_front_look_up_result (
    turn->rules, total,
    muster_turn_roll (turn, &about, &(MusterRoll){ 1, .target = &shown, .bands = &bands }).total);
}

/* 4.1.2 */
static void
compare_with_superior (MusterTurn *turn, const MusterUnitData *unit, const MusterSheet *commander)
{
  const MusterUnitData *superior = muster_army_get_superior (turn->game, unit);
  const MusterFrontService *service = muster_front_service_get (turn->game, commander);
  MusterMonth season_start = turn->month - muster_month_get_place_in_season (turn->month) + 1;

  if (commander->is_npc || service->outshone >= season_start ||
      muster_front_get_command (turn->game, commander) != unit)
    return;

  if (superior != NULL && superior->result_month == turn->month &&
      unit->result < superior->result) {
    MUSTER_EDIT (turn->game, service)->outshone = turn->month;
    MUSTER_TELL (turn->game, OUTSHONE_SUPERIOR, .who = commander->id, .unit = superior->id);
  }
}

static void
fight (MusterTurn *turn, const MusterUnitData *unit, int fought_out)
{
  MusterGame *game = turn->game;
  const MusterSheet *commander =
    muster_post_get_officer (game, muster_post_of_unit (game, unit, MUSTER_ROLE_COMMANDER));
  const MusterUnitData *superior = muster_army_get_superior (game, unit);
  MusterUnitData *edited = MUSTER_EDIT (game, unit);
  MusterSum ma;

  muster_front_get_effective_ma (game, unit, MUSTER_SEASON_THIS, &ma);
  edited->result = fought_out ? fought_out : roll_result (turn, unit, commander, &ma);
  edited->result_month = turn->month;

  /* These events are also the record of the month's order of battle. */
  MUSTER_TELL (game, FOUGHT, .who = commander->id, .unit = unit->id,
               .other_unit = superior ? superior->id : NULL, .number = unit->result,
               .what = muster_front_get_result_term (unit->result),
               .rank = muster_rank_terms[commander->rank]);
  compare_with_superior (turn, unit, commander);
}

void
muster_front_resolve_results (MusterTurn *turn, MusterResultFunc fight_out)
{
  g_autoptr (GPtrArray) engaged = NULL;

  muster_spying_resolve (turn);
  muster_succession_appoint_acting (turn);

  engaged = muster_army_list_engaged (turn->game);
  MUSTER_FOR_EACH (MusterUnitData, unit, engaged) {
    if (muster_army_is_formation (unit) && muster_army_get_superior (turn->game, unit) == NULL)
      MUSTER_TELL (turn->game, FORCE_ENGAGED, .unit = unit->id,
                   .number = unit->force[MUSTER_SEASON_THIS],
                   .what = muster_deployment_terms[muster_army_get_deployment (
                     turn->game, unit, MUSTER_SEASON_THIS)]);
    fight (turn, unit, fight_out (turn, unit));
  }
}
