/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-fencing.h"

static int
share_of (int strength, int percent)
{
  return (strength * percent + 99) / 100;
}

/* A blow is named by its effect, so that the name stays true under house rules. */
static MusterStroke
name_stroke (const MusterBlow *blow, int strength)
{
  if (blow->bleeding > 0)
    return MUSTER_STROKE_CRIPPLING;
  if (blow->wound > 0)
    return MIN (MUSTER_STROKE_GRAZE + blow->wound / strength, MUSTER_STROKE_DEEP);
  if (blow->riposte > 0)
    return MUSTER_STROKE_RIPOSTE;

  return blow->boost > 0 ? MUSTER_STROKE_PARRY : MUSTER_STROKE_STAND_OFF;
}

MusterFencing
muster_fencing_prepare (const MusterRuleset *rules, const MusterDuellist *men)
{
  MusterFencing self = {
    .men = { men[0], men[1] },
    .boost_enlarges_die = muster_ruleset_get_ruling (rules, "boost-enlarges-die"),
  };

  for (int man = 0; man < MUSTER_N_DUELLISTS; man++) {
    const MusterTable *table =
      muster_ruleset_get_table (rules, muster_weapon_terms[men[man].weapon]);
    int strength = men[man].strength;

    self.n_blows[man] = MIN (table->n_rows, MUSTER_MAX_BLOWS);
    for (int row = 0; row < self.n_blows[man]; row++) {
      MusterBlow *blow = &self.blows[man][row];

      blow->margin = table->rows[row].number;
      blow->wound = share_of (strength, muster_table_get_int (table, row, "wound"));
      blow->riposte = share_of (men[!man].strength, muster_table_get_int (table, row, "riposte"));
      blow->bleeding = share_of (strength, muster_table_get_int (table, row, "bleeding"));
      blow->boost = muster_table_get_int (table, row, "boost");
      blow->keeps = muster_table_get_int (table, row, "keeps");
      blow->stroke = name_stroke (blow, strength);
    }
  }

  return self;
}

int
muster_fencing_get_share (const MusterFencing *self, MusterTempo tempo, int man)
{
  return tempo.holder == !man ? 0 : self->men[man].attack + tempo.boost[man];
}

int
muster_fencing_get_attack_sides (const MusterFencing *self, MusterTempo tempo, int man)
{
  return self->men[man].attack + (self->boost_enlarges_die ? tempo.boost[man] : 0);
}

const MusterBlow *
muster_fencing_get_blow (const MusterFencing *self, int attacker, int margin)
{
  int row = self->n_blows[attacker] - 1;

  while (row > 0 && self->blows[attacker][row].margin > margin)
    row--;

  return &self->blows[attacker][row];
}

MusterTempo
muster_blow_get_tempo (const MusterBlow *self, int attacker)
{
  MusterTempo tempo = { .holder = self->keeps ? attacker : MUSTER_NEITHER_MAN };

  tempo.boost[!attacker] = self->boost;

  return tempo;
}

MusterEnding
muster_fencing_judge (const MusterFencing *self, const int *endurance, int *winner)
{
  gboolean yields[] = { muster_duellist_would_yield (&self->men[0], endurance[0]),
                        muster_duellist_would_yield (&self->men[1], endurance[1]) };
  int loser = yields[1];

  *winner = MUSTER_NEITHER_MAN;
  if (endurance[0] <= 0 && endurance[1] <= 0)
    return MUSTER_ENDING_BOTH_FALL;
  if (endurance[0] <= 0 || endurance[1] <= 0) {
    *winner = endurance[0] <= 0;
    return MUSTER_ENDING_DEATH;
  }
  if (yields[0] && yields[1])
    return MUSTER_ENDING_BOTH_YIELD;
  if (!yields[loser] || self->men[!loser].merciless)
    return MUSTER_ENDING_NONE;

  *winner = !loser;

  return endurance[loser] == self->men[loser].endurance ? MUSTER_ENDING_UNHIT
                                                        : MUSTER_ENDING_SURRENDER;
}

/* Follows every harmless blow from @tempo, each once. */
gboolean
muster_fencing_is_stalemate (const MusterFencing *self, MusterTempo tempo)
{
  gboolean seen[MUSTER_N_DUELLISTS][MUSTER_MAX_BLOWS] = { 0 };
  MusterTempo waiting[MUSTER_N_DUELLISTS * MUSTER_MAX_BLOWS + 1] = { tempo };

  for (int n_waiting = 1; n_waiting > 0;) {
    MusterTempo now = waiting[--n_waiting];

    for (int man = 0; man < MUSTER_N_DUELLISTS; man++) {
      int best = muster_fencing_get_attack_sides (self, now, man) - 1;

      for (int margin = best; now.holder != !man && margin > -self->men[!man].defence; margin--) {
        const MusterBlow *blow = muster_fencing_get_blow (self, man, margin);

        if (muster_blow_hurts (blow))
          return FALSE;
        if (!seen[man][blow - self->blows[man]])
          waiting[n_waiting++] = muster_blow_get_tempo (blow, man);
        seen[man][blow - self->blows[man]] = TRUE;
      }
    }
  }

  return TRUE;
}

static int
roll (MusterDuelRound *round, MusterDuelDie die, int sides, MusterDuelDice dice, gpointer data)
{
  round->rolls[die].sides = sides;
  round->rolls[die] = dice (round, die, data);

  return round->rolls[die].face;
}

static const MusterBlow *
exchange (const MusterFencing *self,
          MusterTempo tempo,
          MusterDuelRound *round,
          MusterDuelDice dice,
          gpointer data)
{
  int attack, defence;

  round->attacker = tempo.holder;
  if (tempo.holder == MUSTER_NEITHER_MAN) {
    int sides;

    round->share = muster_fencing_get_share (self, tempo, 0);
    sides = round->share + muster_fencing_get_share (self, tempo, 1);
    round->attacker = roll (round, MUSTER_DUEL_DIE_INITIATIVE, sides, dice, data) > round->share;
  }

  attack = roll (round, MUSTER_DUEL_DIE_ATTACK,
                 muster_fencing_get_attack_sides (self, tempo, round->attacker), dice, data);
  defence = roll (round, MUSTER_DUEL_DIE_DEFENCE, self->men[!round->attacker].defence, dice, data);

  return muster_fencing_get_blow (self, round->attacker, attack - defence);
}

GPtrArray *
muster_fencing_fight (const MusterFencing *self,
                      MusterDuel *duel,
                      MusterDuelDice dice,
                      gpointer data)
{
  GPtrArray *rounds = g_ptr_array_new_with_free_func (g_free);
  int endurance[] = { self->men[0].endurance, self->men[1].endurance };
  int bleeding[] = { 0, 0 };
  MusterTempo tempo = MUSTER_TEMPO_OPEN;

  do {
    MusterDuelRound *round = g_new0 (MusterDuelRound, 1);
    const MusterBlow *blow;

    g_ptr_array_add (rounds, round);
    round->number = (int) rounds->len;
    blow = exchange (self, tempo, round, dice, data);
    round->stroke = blow->stroke;
    round->keeps = blow->keeps;
    round->boost = blow->boost;

    for (int man = 0; man < MUSTER_N_DUELLISTS; man++) {
      endurance[man] -= (man == round->attacker ? blow->riposte : blow->wound) + bleeding[man];
      round->bled[man] = bleeding[man];
      round->endurance[man] = endurance[man];
    }
    bleeding[!round->attacker] += blow->bleeding;
    tempo = muster_blow_get_tempo (blow, round->attacker);

    duel->ending = muster_fencing_judge (self, endurance, &duel->winner);
    if (duel->ending == MUSTER_ENDING_NONE &&
        (round->number == MUSTER_MAX_DUEL_ROUNDS ||
         (bleeding[0] + bleeding[1] == 0 && muster_fencing_is_stalemate (self, tempo))))
      duel->ending = MUSTER_ENDING_STALEMATE;
  } while (duel->ending == MUSTER_ENDING_NONE);

  return rounds;
}
