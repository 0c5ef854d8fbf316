/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-duel-text.h"

#include <glib/gi18n-lib.h>

#include "muster-fencing.h"

#define N_WORDINGS 2

/* clang-format off */
static const char *const strokes[MUSTER_N_STROKES][N_WORDINGS] = {
  /* Translators: in each of these, %1$s attacks and %2$s defends. */
  { N_("%1$s feints, %2$s gives ground, and they circle."),
    N_("%1$s tries the blade of %2$s, and finds no way past it.") },
  { N_("%1$s lunges, and %2$s turns the point aside."),
    N_("%1$s overreaches, and %2$s parries with ease.") },
  { N_("%1$s comes on too fast, and runs onto the riposte of %2$s."),
    N_("%1$s thrusts, but %2$s parries and strikes back.") },
  { N_("%1$s just nicks %2$s."),
    N_("%1$s slits the sleeve of %2$s, and a little of the arm.") },
  { N_("%1$s slips past the guard of %2$s and draws blood."),
    N_("%1$s catches %2$s on the forearm.") },
  { N_("%1$s beats the blade aside and strikes %2$s hard."),
    N_("%1$s finds the shoulder of %2$s.") },
  { N_("%1$s drives home, and %2$s staggers."),
    N_("%1$s sees his opening, and wounds %2$s deeply.") },
  { N_("%1$s deals %2$s a fearful wound, which will not stop bleeding."),
    N_("%1$s runs %2$s through, and the blood comes fast.") },
};
/* clang-format on */

const char *
muster_duel_get_name (MusterGame *game, const MusterDuel *self, int man)
{
  const MusterSheet *sheet = muster_sheet_lookup (game, self->men[man].who);

  return sheet ? sheet->name : self->men[man].who;
}

char *
muster_duel_dup_narration (MusterGame *game, const MusterDuel *self, const MusterDuelRound *round)
{
  const char *attacker = muster_duel_get_name (game, self, round->attacker);
  const char *defender = muster_duel_get_name (game, self, !round->attacker);
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (2, g_free, TRUE);
  gboolean goes_on = TRUE;

  g_ptr_array_add (
    sentences,
    g_strdup_printf (_ (strokes[round->stroke][round->number % N_WORDINGS]), attacker, defender));

  for (int man = 0; man < MUSTER_N_DUELLISTS; man++) {
    const char *name = muster_duel_get_name (game, self, man);
    gboolean is_down = round->endurance[man] <= 0;
    gboolean yields =
      !is_down && muster_duellist_would_yield (&self->men[man], round->endurance[man]);

    if (round->bled[man] > 0)
      g_ptr_array_add (sentences, g_strdup_printf (_ ("Bleeding costs %1$s another %2$d."), name,
                                                   round->bled[man]));
    if (yields && self->men[!man].merciless)
      g_ptr_array_add (sentences,
                       g_strdup_printf (_ ("%s asks for quarter, and gets none."), name));
    goes_on &= !is_down && (!yields || self->men[!man].merciless);
  }

  if (goes_on && round->keeps)
    g_ptr_array_add (sentences, g_strdup_printf (_ ("%s keeps the attack."), attacker));
  if (goes_on && round->boost > 0)
    g_ptr_array_add (sentences, g_strdup_printf (_ ("%1$s adds %2$d to his attack for a round."),
                                                 defender, round->boost));

  return g_strjoinv (" ", (GStrv) sentences->pdata);
}

char *
muster_duel_dup_verdict (MusterGame *game, const MusterDuel *self)
{
  const char *winner = muster_duel_get_name (game, self, self->winner == 1);
  const char *loser = muster_duel_get_name (game, self, self->winner != 1);

  switch (self->ending) {
  case MUSTER_ENDING_SURRENDER:
    return g_strdup_printf (_ ("%1$s yields to %2$s"), loser, winner);
  case MUSTER_ENDING_UNHIT:
    return g_strdup_printf (_ ("%1$s yields to %2$s without being hit"), loser, winner);
  case MUSTER_ENDING_DEATH:
    return g_strdup_printf (_ ("%1$s kills %2$s"), winner, loser);
  case MUSTER_ENDING_BOTH_FALL:
    return g_strdup_printf (_ ("%1$s and %2$s both fall dead"), winner, loser);
  default:
    return g_strdup_printf (_ ("%1$s and %2$s fight to a draw"), winner, loser);
  }
}
