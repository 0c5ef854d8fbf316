/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-fight-out.h"

#include "muster-battle-result.h"
#include "muster-strength.h"

#define PERCENT 100

enum {
  RESULT_CHEAP_VICTORY = 1,
  RESULT_VICTORY,
  RESULT_GOOD_DRAW,
  RESULT_BAD_DRAW,
  RESULT_DEFEAT,
  RESULT_ROUT,
};

static int
get_figure (const MusterRuleset *rules, const char *name)
{
  return muster_ruleset_get_figure (rules, "fighting-out", name);
}

static gboolean
lost_under (const MusterTally *tally, int percent)
{
  return (gint64) muster_tally_get_lost (tally) * PERCENT < (gint64) tally->men * percent;
}

int
muster_fight_out_weigh (const MusterBattle *battle, MusterSide side, const MusterTally *tallies)
{
  MusterTally own = tallies[side], enemy = tallies[muster_side_get_enemy (side)];

  if (battle->head.outcome == muster_side_get_victory (side))
    return lost_under (&own, get_figure (battle->rules, "cheap-victory")) ? RESULT_CHEAP_VICTORY
                                                                          : RESULT_VICTORY;
  if (battle->head.outcome == MUSTER_OUTCOME_DRAW)
    return (gint64) muster_tally_get_lost (&own) * enemy.men <=
               (gint64) muster_tally_get_lost (&enemy) * own.men
             ? RESULT_GOOD_DRAW
             : RESULT_BAD_DRAW;

  return lost_under (&own, get_figure (battle->rules, "rout")) ? RESULT_DEFEAT : RESULT_ROUT;
}

int
muster_fight_out_get_result (const MusterBattle *battle, MusterSide side)
{
  const MusterTally tallies[] = { muster_battle_count_side (battle, MUSTER_SIDE_ATTACKER),
                                  muster_battle_count_side (battle, MUSTER_SIDE_DEFENDER) };

  return muster_fight_out_weigh (battle, side, tallies);
}

/* The regiment may have fewer men now than the battle was given. */
static int
take_men (const MusterUnitData *regiment, int *place, int men)
{
  men = MIN (men, muster_strength_get_present (regiment));
  *place += men;

  return men;
}

static void
take_losses (MusterTurn *turn,
             const MusterSavedBattle *saved,
             const MusterUnitData *regiment,
             const int *losses)
{
  MusterRoll roll = { 1, get_figure (turn->rules, "invalid-die") };
  int months =
    losses[MUSTER_LOSS_INVALID] == 0
      ? 0
      : muster_turn_roll (
          turn, MUSTER_ABOUT (INVALIDS_ROLL, .unit = regiment->id, .which = saved->id), &roll)
          .total;
  MusterUnitData *edited = MUSTER_EDIT (turn->game, regiment);
  int men =
    take_men (regiment, &edited->wanting, losses[MUSTER_LOSS_DEAD] + losses[MUSTER_LOSS_PRISONER]);

  men += take_men (regiment, &edited->invalids[months], losses[MUSTER_LOSS_INVALID]);
  men += take_men (regiment, &edited->wounded, losses[MUSTER_LOSS_WOUNDED]);
  if (men > 0)
    MUSTER_TELL (turn->game, REGIMENT_LOSSES, .unit = regiment->id, .number = men,
                 .which = saved->id);
}

static void
record_losses (MusterTurn *turn,
               const MusterSavedBattle *saved,
               const MusterBattle *battle,
               MusterSide side)
{
  MusterTally tally = muster_battle_count_side (battle, side);
  MusterEvent news = {
    .kind = side == saved->france ? MUSTER_EVENT_FRENCH_LOSSES : MUSTER_EVENT_ENEMY_LOSSES,
    .unit = saved->unit,
    .number = muster_tally_get_lost (&tally) - tally.losses[MUSTER_LOSS_FIT],
    .which = saved->id,
  };

  if (news.number > 0)
    muster_game_tell (turn->game, &news);
}

static void
count_the_cost (MusterTurn *turn, const MusterSavedBattle *saved, const MusterBattle *battle)
{
  g_autoptr (GArray) tallies = muster_battle_list_tallies (battle);
  g_autoptr (GPtrArray) regiments = muster_army_list_level (turn->game, MUSTER_LEVEL_REGIMENT);

  record_losses (turn, saved, battle, muster_side_get_enemy (saved->france));
  record_losses (turn, saved, battle, saved->france);

  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments) {
    MusterTally sum = { 0 };

    for (guint i = 0; i < tallies->len; i++)
      if (muster_same (g_array_index (tallies, MusterTally, i).regiment, regiment->id))
        muster_tally_add (&sum, &g_array_index (tallies, MusterTally, i));
    if (muster_tally_get_lost (&sum) > 0)
      take_losses (turn, saved, regiment, sum.losses);
  }
}

/* A scenario that cannot start leaves only the die. */
static gboolean
finish (MusterTurn *turn, const MusterSavedBattle *saved)
{
  g_autoptr (MusterBattle) battle = muster_saved_battle_load (turn->game, saved, MUSTER_MOMENT_NOW);
  gboolean can_finish =
    muster_battle_has_started (battle) || muster_battle_check_ready (battle, NULL, NULL);
  MusterAnswer answer = muster_turn_decide (
    turn, MUSTER_ABOUT (BATTLE_UNFINISHED, .unit = saved->unit, .text = battle->head.name),
    can_finish ? "finish-battle roll-instead" : "roll-instead",
    can_finish ? "finish-battle" : "roll-instead");

  return muster_same (answer.choice, "finish-battle") &&
         muster_saved_battle_advance (turn->game, saved, MUSTER_ADVANCE_END, NULL);
}

static const MusterUnitData *
find_absent_regiment (MusterGame *game, const MusterBattle *battle, const MusterUnitData *unit)
{
  g_autoptr (GArray) tallies = muster_battle_list_tallies (battle);

  for (guint i = 0; i < tallies->len; i++) {
    const MusterUnitData *regiment =
      muster_army_lookup (game, g_array_index (tallies, MusterTally, i).regiment);

    if (regiment != NULL && unit->level < MUSTER_LEVEL_REGIMENT &&
        (muster_army_get_ancestor (game, regiment, unit->level) != unit ||
         !muster_army_is_in_field (game, regiment)))
      return regiment;
  }

  return NULL;
}

/* A battle outlasts a rewind or a move, after which it may be between other men. */
static gboolean
still_stands (MusterTurn *turn, const MusterSavedBattle *saved, const MusterUnitData *unit)
{
  g_autoptr (MusterBattle) battle = muster_saved_battle_load (turn->game, saved, MUSTER_MOMENT_NOW);
  const MusterUnitData *absent = find_absent_regiment (turn->game, battle, unit);

  return absent == NULL ||
         muster_same (
           muster_turn_decide (turn,
                               MUSTER_ABOUT (BATTLE_OUTDATED, .unit = unit->id,
                                             .other_unit = absent->id, .text = battle->head.name),
                               "keep-battle roll-instead", "roll-instead")
             .choice,
           "keep-battle");
}

/* Returns 0 if the die is to be rolled. */
static int
take_result (MusterTurn *turn, const MusterUnitData *unit)
{
  const MusterSavedBattle *saved = muster_fight_out_lookup (turn->game, unit->id, turn->month);
  g_autoptr (MusterBattle) battle = NULL;
  MusterEvent news = { .unit = unit->id };

  if (saved == NULL || !still_stands (turn, saved, unit) ||
      (muster_saved_battle_get_head (turn->game, saved)->outcome == MUSTER_OUTCOME_UNDECIDED &&
       !finish (turn, saved)))
    return 0;

  battle = muster_saved_battle_load (turn->game, saved, MUSTER_MOMENT_NOW);
  news.number = muster_fight_out_get_result (battle, saved->france);
  news.kind = news.number <= RESULT_VICTORY    ? MUSTER_EVENT_FOUGHT_AND_WON
              : news.number <= RESULT_BAD_DRAW ? MUSTER_EVENT_FOUGHT_AND_DREW
                                               : MUSTER_EVENT_FOUGHT_AND_LOST;
  news.text = battle->head.side_names[muster_side_get_enemy (saved->france)];
  news.which = saved->id;
  muster_game_tell (turn->game, &news);
  count_the_cost (turn, saved, battle);

  return news.number;
}

void
muster_fight_out_resolve_results (MusterTurn *turn)
{
  muster_front_resolve_results (turn, take_result);
}

/* The wounded need two weeks, and so are back when the month ends. */
static void
heal (MusterTurn *turn, const MusterUnitData *regiment)
{
  MusterUnitData *edited = MUSTER_EDIT (turn->game, regiment);
  int men = regiment->wounded + regiment->invalids[0];

  edited->wounded = 0;
  for (int months = 0; months < MUSTER_MAX_INVALID_MONTHS; months++)
    edited->invalids[months] = edited->invalids[months + 1];
  edited->invalids[MUSTER_MAX_INVALID_MONTHS] = 0;

  if (men > 0)
    MUSTER_TELL (turn->game, MEN_RETURNED, .unit = regiment->id, .number = men);
}

static void
recruit (MusterTurn *turn, const MusterUnitData *regiment)
{
  int months = get_figure (turn->rules, "recruiting");
  int men = MIN (regiment->wanting, (regiment->establishment + months - 1) / months);

  MUSTER_EDIT (turn->game, regiment)->wanting -= men;
  if (men > 0)
    MUSTER_TELL (turn->game, MEN_RECRUITED, .unit = regiment->id, .number = men);
}

/* By now the next season may have sent it out or brought it home, so this goes by its fighting. */
static gboolean
spent_month_in_paris (MusterTurn *turn, const MusterUnitData *regiment)
{
  return regiment->result_month != turn->month && !regiment->frontier;
}

void
muster_fight_out_recover (MusterTurn *turn)
{
  g_autoptr (GPtrArray) regiments = muster_army_list_level (turn->game, MUSTER_LEVEL_REGIMENT);

  MUSTER_FOR_EACH (MusterUnitData, regiment, regiments) {
    if (regiment->wounded + muster_strength_get_invalids (regiment) > 0)
      heal (turn, regiment);
    if (regiment->wanting > 0 && spent_month_in_paris (turn, regiment))
      recruit (turn, regiment);
  }
}
