/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-battle-dice.h"

#include "muster-terms.h"

/* SplitMix64, by Steele, Lea and Flood. */
static guint64
next_number (guint64 *state)
{
  guint64 z = *state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  z = (z ^ z >> 30) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  z = (z ^ z >> 27) * G_GUINT64_CONSTANT (0x94d049bb133111eb);

  return z ^ z >> 31;
}

MusterBattleDice
muster_battle_dice_silent (guint64 seed, guint64 trial)
{
  guint64 mixed = next_number (&seed) ^ trial;

  return (MusterBattleDice){ .state = next_number (&mixed) };
}

static MusterEvent
get_event (const MusterBattleNews *news)
{
  muster_term_check (news->what);

  return (MusterEvent){ .kind = news->kind,
                        .text = news->text,
                        .other_text = news->other_text,
                        .what = news->what,
                        .number = news->number };
}

void
muster_battle_tell (MusterBattleDice *dice, const MusterBattleNews *news)
{
  if (!muster_battle_dice_are_silent (dice)) {
    MusterEvent event = get_event (news);

    dice->record (dice, &event);
  }
}

static MusterRollResult
roll_aloud (const MusterBattle *battle,
            MusterBattleDice *dice,
            const MusterBattleNews *about,
            const MusterRoll *roll,
            MusterThrow *throw)
{
  g_autofree char *which = g_strdup_printf ("%d/%d/%d/%d", battle->head.round, about->key[0],
                                            about->key[1], about->key[2]);
  g_autofree char *faces = NULL;
  MusterRollTexts texts;
  MusterEvent event = get_event (about);
  MusterRollResult result;

  event.which = which;
  dice->throw (dice, &event, throw);
  event.sides = throw->sides;
  event.dice = faces = muster_throw_to_string (throw);

  result = muster_roll_read (roll, throw);
  texts = muster_roll_explain (roll, result, &event);
  dice->record (dice, &event);
  muster_roll_texts_clear (&texts);

  return result;
}

MusterRollResult
muster_battle_roll (const MusterBattle *battle,
                    MusterBattleDice *dice,
                    const MusterBattleNews *about,
                    const MusterRoll *roll)
{
  MusterThrow throw = { CLAMP (roll->n_dice, 1, MUSTER_MAX_DICE),
                        CLAMP (roll->sides ? roll->sides : 6, 1, MUSTER_MAX_SIDES) };

  if (!muster_battle_dice_are_silent (dice))
    return roll_aloud (battle, dice, about, roll, &throw);

  /* The remainder's bias is below one part in a million million. */
  for (int i = 0; i < throw.n_dice; i++)
    throw.faces[i] = (int) (next_number (&dice->state) % (guint64) throw.sides) + 1;

  return muster_roll_read (roll, &throw);
}
