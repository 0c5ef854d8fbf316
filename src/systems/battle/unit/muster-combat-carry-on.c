/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-combat-carry-on.h"

#include <glib/gi18n-lib.h>

#include "muster-combat-private.h"

#define MOST_ROUNDS 30

/* Counts whose rise calls for new orders. */
typedef struct {
  int damage;
  int n_charging;
  int n_idle;
  int n_in_range;
} Outlook;

static Outlook
get_outlook (const MusterBattle *battle, const MusterSavedBattle *saved)
{
  Outlook outlook = { 0 };

  MUSTER_FOR_EACH_COMBAT_UNIT (unit, battle) {
    MusterBattleAction attack;

    outlook.damage += MIN (unit->damage, G_MAXINT / MUSTER_MAX_BATTLE_PARTS);
    if (unit->condition != MUSTER_CONDITION_STEADY)
      continue;

    if (saved->by_computer[unit->side]) {
      outlook.n_charging += unit->verb == MUSTER_COMBAT_VERB_CHARGE;
    } else {
      outlook.n_idle +=
        muster_combat_get_standing_order (battle, unit).verb == MUSTER_COMBAT_VERB_HOLD;
      outlook.n_in_range += muster_combat_choose_attack (battle, unit, &attack) > 0;
    }
  }

  return outlook;
}

static gboolean
has_risen (const Outlook *before, const Outlook *now)
{
  return now->damage > before->damage || now->n_charging > before->n_charging ||
         now->n_idle > before->n_idle || now->n_in_range > before->n_in_range;
}

static gboolean
play_quiet_rounds (MusterGame *game, const MusterSavedBattle *saved, GError **error)
{
  int last_round = muster_saved_battle_get_head (game, saved)->round + MOST_ROUNDS;
  Outlook before = { 0 };
  gboolean has_news = FALSE;

  for (int n = 0;; n++) {
    g_autoptr (MusterBattle) battle = muster_saved_battle_load (game, saved, MUSTER_MOMENT_NOW);
    MusterBattleAction done = { MUSTER_COMBAT_VERB_DONE, muster_battle_get_side_to_act (battle) };
    gboolean is_gms_turn = done.side != MUSTER_SIDE_NEITHER && !saved->by_computer[done.side];
    Outlook now = get_outlook (battle, saved);

    has_news |= n > 0 && (has_risen (&before, &now) || battle->head.round >= last_round);
    before = now;

    if (n > 0 && muster_battle_is_over (battle))
      return TRUE;
    if (has_news && (is_gms_turn || (saved->by_computer[MUSTER_SIDE_ATTACKER] &&
                                     saved->by_computer[MUSTER_SIDE_DEFENDER])))
      return TRUE;
    if (!(is_gms_turn ? muster_saved_battle_act (game, saved, &done, error)
                      : muster_saved_battle_advance (game, saved, MUSTER_ADVANCE_STEP, error)))
      return FALSE;
  }
}

gboolean
muster_combat_carry_on (MusterGame *game, const MusterSavedBattle *saved, GError **error)
{
  muster_game_begin_edit (game, _ ("Carry On"));

  return muster_game_finish (game, play_quiet_rounds (game, saved, error), error);
}
