/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-duel-dice.h"

/* An event together with its strings. */
typedef struct {
  MusterEvent event;
  char which[160];
  char dice[16];
  char bands[1024];
} Roll;

typedef struct {
  MusterTurn *turn;
  const MusterDuel *duel;
  const MusterFencing *fencing;
} Fight;

struct _MusterRehearsal {
  MusterSeed seed;
  GHashTable *faces; /* the GM's, by key */
};

/* Who rolls, and what for. The key holds the week, the opponent and the round. */
static void
describe (Roll *self, const MusterDuel *duel, const MusterDuelRound *round, MusterDuelDie die)
{
  static const MusterEventKind kinds[] = { MUSTER_EVENT_INITIATIVE_ROLL, MUSTER_EVENT_ATTACK_ROLL,
                                           MUSTER_EVENT_DEFENCE_ROLL };
  gboolean is_shared = die == MUSTER_DUEL_DIE_INITIATIVE;
  int man = is_shared ? 0 : round->attacker ^ (die == MUSTER_DUEL_DIE_DEFENCE);

  g_snprintf (self->which, sizeof self->which, "%d/%s/%d", duel->week, duel->men[!man].who,
              round->number);
  self->event = (MusterEvent){
    .kind = kinds[die],
    .month = duel->month,
    .step = duel->step,
    .who = duel->men[man].who,
    .other = is_shared ? duel->men[1].who : NULL,
    .number = round->number,
    .which = self->which,
  };
}

/* What each face would have meant. The attack die means nothing until it is answered. */
static void
explain (Roll *self,
         const MusterFencing *fencing,
         const MusterDuelRound *round,
         MusterDuelDie die,
         int face)
{
  int attack = round->rolls[MUSTER_DUEL_DIE_ATTACK].face;
  g_autofree char *text = NULL;
  MusterBands bands = { 0 };

  if (die == MUSTER_DUEL_DIE_ATTACK)
    return;

  if (die == MUSTER_DUEL_DIE_INITIATIVE)
    bands = muster_bands_for_target (round->share + 1, "challenger-attacks", "challenged-attacks");
  else
    for (int defence = 1; defence <= round->rolls[die].sides; defence++)
      muster_bands_add (
        &bands, defence,
        muster_stroke_terms[muster_fencing_get_blow (fencing, round->attacker, attack - defence)
                              ->stroke]);

  text = muster_bands_to_string (&bands);
  g_strlcpy (self->bands, text, sizeof self->bands);
  self->event.bands = self->bands;
  self->event.outcome = muster_bands_get_outcome (&bands, face);
}

static MusterDuelRoll
game_dice_cb (const MusterDuelRound *round, MusterDuelDie die, gpointer data)
{
  const Fight *fight = data;
  MusterThrow throw;
  Roll roll;

  describe (&roll, fight->duel, round, die);
  throw = muster_turn_throw (fight->turn, &roll.event, 1, round->rolls[die].sides);
  explain (&roll, fight->fencing, round, die, throw.faces[0]);
  muster_game_tell (fight->turn->game, &roll.event);

  return (MusterDuelRoll){ throw.sides, throw.faces[0], roll.event.overruled };
}

GPtrArray *
muster_duel_fight (MusterTurn *turn, MusterDuel *duel)
{
  MusterFencing fencing = muster_fencing_prepare (turn->rules, duel->men);

  return muster_fencing_fight (&fencing, duel, game_dice_cb, &(Fight){ turn, duel, &fencing });
}

MusterEvent *
muster_duel_dup_roll (const MusterRuleset *rules,
                      const MusterDuel *duel,
                      const MusterDuelRound *round,
                      MusterDuelDie die)
{
  MusterFencing fencing = muster_fencing_prepare (rules, duel->men);
  Roll *self = g_new (Roll, 1);

  describe (self, duel, round, die);
  explain (self, &fencing, round, die, round->rolls[die].face);
  g_snprintf (self->dice, sizeof self->dice, "%d", round->rolls[die].face);
  self->event.dice = self->dice;
  self->event.sides = round->rolls[die].sides;
  self->event.overruled = round->rolls[die].overruled;

  return &self->event;
}

MusterRehearsal *
muster_rehearsal_new (guint64 seed)
{
  MusterRehearsal *self = g_new (MusterRehearsal, 1);

  self->seed = muster_secret_from_number (seed);
  self->faces = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  return self;
}

void
muster_rehearsal_free (MusterRehearsal *self)
{
  g_hash_table_unref (self->faces);
  g_free (self);
}

/* The GM's face holds only while the same man rolls the same die. */
static char *
dup_key (const MusterDuelRound *round, MusterDuelDie die)
{
  return g_strdup_printf ("%d/%d/%d/d%d", round->number, die,
                          die == MUSTER_DUEL_DIE_INITIATIVE ? 0 : round->attacker,
                          round->rolls[die].sides);
}

void
muster_rehearsal_overrule (MusterRehearsal *self,
                           const MusterDuelRound *round,
                           MusterDuelDie die,
                           const MusterThrow *throw)
{
  g_hash_table_insert (self->faces, dup_key (round, die),
                       GINT_TO_POINTER (throw ? throw->faces[0] : 0));
}

static MusterDuelRoll
rehearsal_dice_cb (const MusterDuelRound *round, MusterDuelDie die, gpointer data)
{
  MusterRehearsal *self = data;
  g_autofree char *key = dup_key (round, die);
  int sides = round->rolls[die].sides;
  int face = GPOINTER_TO_INT (g_hash_table_lookup (self->faces, key));

  return (MusterDuelRoll){ sides, face > 0 ? face : muster_dice_pick (&self->seed, key, sides) + 1,
                           face > 0 };
}

GPtrArray *
muster_rehearsal_fight (MusterRehearsal *self, const MusterRuleset *rules, MusterDuel *duel)
{
  MusterFencing fencing = muster_fencing_prepare (rules, duel->men);

  return muster_fencing_fight (&fencing, duel, rehearsal_dice_cb, self);
}
