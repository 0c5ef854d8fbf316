/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-affairs-private.h"
#include "muster-fencing.h"
#include "muster-ladies.h"
#include "muster-scars.h"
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

static gboolean
are_comrades (MusterGame *game, const MusterSheet *man, const MusterSheet *other)
{
  const MusterUnitData *regiment = muster_army_lookup (game, man->regiment);

  return regiment != NULL && !regiment->frontier && muster_same (regiment->id, other->regiment);
}

static gboolean
befriends (MusterGame *game, const MusterSheet *man, const MusterSheet *other)
{
  const MusterTable *table = muster_ruleset_get_table (muster_game_get_rules (game), "friends");
  int row = man->regiment ? muster_table_find_row (table, man->regiment) : -1;

  return row >= 0 && other->regiment != NULL &&
         muster_same (muster_table_get_word (table, row, "friend"), other->regiment);
}

int
muster_duel_get_reward (MusterGame *game, const MusterSheet *man, const MusterSheet *opponent)
{
  if (muster_duellists_are_enemies (game, man, opponent))
    return muster_society_get_figure (game, "duel", "won-feud");
  if (muster_society_is_on (game) &&
      (are_comrades (game, man, opponent) || befriends (game, man, opponent) ||
       befriends (game, opponent, man)))
    return muster_society_get_figure (game, "honour", "friend");

  return muster_society_get_figure (game, "duel", "won");
}

static void
reward (MusterTurn *turn, const MusterAffair *affair, const MusterDuel *duel)
{
  MusterGame *game = turn->game;
  const MusterSheet *man = muster_affair_get_man (game, affair, duel->winner);
  MusterWeapon weapon = duel->men[duel->winner].weapon;
  int expertise = MIN (man->expertise[weapon] + get_figure (turn, "expertise"), MUSTER_MAX_RATING);
  gboolean has_killed = duel->ending == MUSTER_ENDING_DEATH;
  int sp = muster_duel_get_reward (game, man, muster_affair_get_man (game, affair, !duel->winner)) +
           (has_killed ? get_figure (turn, "kill") : 0);

  muster_affair_pay (game, affair, duel->winner,
                     sp < 0 ? MUSTER_EVENT_VICTORY_RUED : MUSTER_EVENT_VICTORY_PAID, sp);
  if (affair->lady != NULL)
    muster_suit_add_win (game, affair->lady, man);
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
      muster_affair_punish_refusal (turn, affair, loser);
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

/* Paris 13, 14 */
static void
leave_marks (MusterTurn *turn,
             const MusterAffair *affair,
             const MusterDuel *duel,
             int man,
             int endurance)
{
  MusterGame *game = turn->game;
  const MusterSheet *sheet = muster_affair_get_man (game, affair, man);
  g_autofree char *which = g_strdup_printf ("%d-%s", duel->week, affair->men[!man]);

  if (!muster_sheet_is_active (sheet))
    return;

  if (muster_society_has_ruling (game, "duel-scars") && endurance < duel->men[man].endurance &&
      100 * endurance <=
        duel->men[man].max_endurance * muster_society_get_figure (game, "honour", "scarring"))
    muster_scars_roll (turn, sheet, which);

  if (muster_society_has_ruling (game, "comrades-duel") && !sheet->is_npc &&
      are_comrades (game, sheet, muster_affair_get_man (game, affair, !man))) {
    muster_society_disgrace (game, sheet, muster_society_get_figure (game, "court", "comrades"));
    MUSTER_TELL (game, DISGRACED_BY_DUEL, .who = sheet->id, .other = affair->men[!man],
                 .unit = sheet->regiment);
  }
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
    reward (turn, affair, duel);
  for (int man = 0; is_feud && man < MUSTER_N_DUELLISTS; man++)
    judge_weapon (turn, affair, man, duel->men[man].weapon);
  for (int man = 0; man < MUSTER_N_DUELLISTS; man++)
    leave_marks (turn, affair, duel, man, last->endurance[man]);
}
