/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-affairs-private.h"
#include "muster-fencing.h"
#include "muster-service.h"
#include "muster-wounds.h"

static int
get_figure (MusterTurn *turn, const char *row)
{
  return muster_ruleset_get_figure (turn->rules, "duel", row);
}

/* The turns of the fight that the gazette finds worth a sentence. */
static void
tell_highlights (MusterGame *game,
                 const MusterAffair *affair,
                 const MusterDuel *duel,
                 const GPtrArray *rounds)
{
  const MusterDuelRound *last = rounds->pdata[rounds->len - 1];
  int first_blood = MUSTER_NEITHER_MAN, crippler = MUSTER_NEITHER_MAN,
      merciless = MUSTER_NEITHER_MAN;
  int winner = duel->winner;

  MUSTER_FOR_EACH (MusterDuelRound, round, rounds) {
    if (round->stroke == MUSTER_STROKE_CRIPPLING)
      crippler = round->attacker;
    for (int man = 0; man < MUSTER_N_DUELLISTS; man++) {
      if (first_blood == MUSTER_NEITHER_MAN && round->endurance[man] < duel->men[man].endurance)
        first_blood = !man;
      if (round != last && muster_duellist_would_yield (&duel->men[man], round->endurance[man]))
        merciless = !man;
    }
  }

  if (first_blood == MUSTER_NEITHER_MAN)
    return;

  if (winner != MUSTER_NEITHER_MAN && last->endurance[winner] == duel->men[winner].endurance)
    muster_affair_tell (game, affair, winner, MUSTER_EVENT_DUEL_FLAWLESS, 0);
  else
    muster_affair_tell (game, affair, first_blood, MUSTER_EVENT_FIRST_BLOOD, 0);

  if (winner == !first_blood && duel->ending != MUSTER_ENDING_UNHIT)
    muster_affair_tell (game, affair, winner, MUSTER_EVENT_DUEL_RALLY, 0);
  if (crippler != MUSTER_NEITHER_MAN)
    muster_affair_tell (game, affair, crippler, MUSTER_EVENT_DUEL_CRIPPLING, 0);
  if (merciless != MUSTER_NEITHER_MAN)
    muster_affair_tell (game, affair, merciless, MUSTER_EVENT_QUARTER_REFUSED, 0);
}

static void
reward (MusterTurn *turn, const MusterAffair *affair, const MusterDuel *duel, gboolean is_feud)
{
  MusterGame *game = turn->game;
  const MusterSheet *man = muster_affair_get_man (game, affair, duel->winner);
  MusterWeapon weapon = duel->men[duel->winner].weapon;
  int expertise = MIN (man->expertise[weapon] + get_figure (turn, "expertise"), MUSTER_MAX_RATING);
  gboolean has_killed = duel->ending == MUSTER_ENDING_DEATH;

  muster_affair_pay (game, affair, duel->winner, MUSTER_EVENT_VICTORY_PAID,
                     get_figure (turn, is_feud ? "won-feud" : "won") +
                       (has_killed ? get_figure (turn, "kill") : 0));
  if (!has_killed)
    muster_affair_pay (game, affair, !duel->winner, MUSTER_EVENT_DEFEAT_PAID,
                       -get_figure (turn, "lost"));

  if (expertise > man->expertise[weapon]) {
    MUSTER_EDIT (game, man)->expertise[weapon] = expertise;
    MUSTER_TELL (game, DUEL_LESSON, .who = man->id, .what = muster_weapon_terms[weapon],
                 .number = expertise);
  }
}

static void
tell_ending (MusterTurn *turn, const MusterAffair *affair, const MusterDuel *duel, int n_rounds)
{
  MusterGame *game = turn->game;
  int loser = !duel->winner;

  if (duel->ending == MUSTER_ENDING_SURRENDER) {
    muster_affair_tell (game, affair, duel->winner, MUSTER_EVENT_DUEL_WON, n_rounds);
  } else if (duel->ending == MUSTER_ENDING_UNHIT) {
    muster_affair_tell (game, affair, loser, MUSTER_EVENT_DUEL_SHIRKED, 0);
    if (affair->has_cause &&
        !muster_duellist_is_injured (game, muster_affair_get_man (game, affair, loser)))
      muster_affair_fine (turn, affair, loser, MUSTER_EVENT_DISHONOUR_PAID, "dishonour");
  } else if (duel->ending == MUSTER_ENDING_BOTH_YIELD || duel->ending == MUSTER_ENDING_STALEMATE) {
    muster_affair_tell (game, affair, 0, MUSTER_EVENT_DUEL_DRAWN, 0);
  }
}

static void
count_cost (MusterGame *game, const MusterAffair *affair, int man, int before, int after)
{
  const MusterSheet *sheet = muster_affair_get_man (game, affair, man);

  if (after < before)
    muster_wounds_inflict (game, sheet, before - after);

  if (after <= 0) {
    muster_affair_tell (game, affair, man, MUSTER_EVENT_DUEL_KILLED, 0);
    muster_service_set_fate (game, sheet, MUSTER_FATE_DEAD);
  } else if (after < before && !sheet->is_npc) {
    MUSTER_TELL (game, DUEL_WOUNDS, .who = sheet->id, .number = before - after);
  }
}

/* 4.2.5: against the enemy regiment, honour calls for his own regiment's weapon. */
static void
judge_weapon (MusterTurn *turn, const MusterAffair *affair, int man, MusterWeapon weapon)
{
  const MusterSheet *sheet = muster_affair_get_man (turn->game, affair, man);

  if (!muster_sheet_is_active (sheet) ||
      muster_army_lookup (turn->game, sheet->regiment)->weapon == weapon)
    return;

  MUSTER_TELL (turn->game, WRONG_WEAPON, .who = sheet->id, .other = affair->men[!man],
               .unit = sheet->regiment);
  muster_affair_fine (turn, affair, man, MUSTER_EVENT_WRONG_WEAPON_PAID, "wrong-weapon");
}

void
muster_duel_settle (MusterTurn *turn,
                    const MusterAffair *affair,
                    const MusterDuel *duel,
                    const GPtrArray *rounds)
{
  MusterGame *game = turn->game;
  const MusterDuelRound *last = rounds->pdata[rounds->len - 1];
  gboolean is_feud = muster_duellists_are_enemies (game, muster_affair_get_man (game, affair, 0),
                                                   muster_affair_get_man (game, affair, 1));

  tell_highlights (game, affair, duel, rounds);
  tell_ending (turn, affair, duel, last->number);

  for (int man = 0; man < MUSTER_N_DUELLISTS; man++)
    count_cost (game, affair, man, duel->men[man].endurance, last->endurance[man]);
  if (duel->ending == MUSTER_ENDING_SURRENDER || duel->ending == MUSTER_ENDING_DEATH)
    reward (turn, affair, duel, is_feud);
  for (int man = 0; is_feud && man < MUSTER_N_DUELLISTS; man++)
    judge_weapon (turn, affair, man, duel->men[man].weapon);
}
