/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-saved-battle-private.h"

#include <glib/gi18n-lib.h>

/* What the GM asked for: the computer's play if `advance` is one, and otherwise an action. */
typedef struct {
  int advance;
  int by_computer[MUSTER_N_SIDES];
  int verb;
  int side;
  int unit;
  int values[MUSTER_MAX_ACTION_VALUES];
} Request;

/* A game keeps the last request as a list of numbers. */
typedef union {
  Request request;
  int numbers[sizeof (Request) / sizeof (int)];
} Turn;

typedef struct {
  MusterBattleDice parent;
  MusterGame *game;
  const MusterSavedBattle *saved;
  MusterSeed seed;
  const char *prefix;
  int n_events;
} GameDice;

/* A roll's dice depend on this, and it is the id of the GM's dice for it. */
static char *
dup_key (const MusterSavedBattle *saved, const MusterEvent *roll)
{
  return g_strdup_printf ("%s|%d|%s|%s", saved->id, saved->attempt,
                          muster_event_kind_get_info (roll->kind)->id,
                          roll->which ? roll->which : "");
}

static void
throw_cb (MusterBattleDice *dice, MusterEvent *roll, MusterThrow *throw)
{
  GameDice *self = (GameDice *) dice;
  g_autofree char *key = dup_key (self->saved, roll);

  roll->overruled =
    muster_overrule_take (muster_game_lookup (self->game, &muster_overrule_type, key), throw);
  if (!roll->overruled)
    muster_dice_throw (&self->seed, key, throw);
}

static void
record_cb (MusterBattleDice *dice, const MusterEvent *event)
{
  GameDice *self = (GameDice *) dice;
  g_autofree char *id = g_strdup_printf ("%s%06d", self->prefix, self->n_events++);
  MusterEvent *kept = muster_game_add (self->game, &muster_battle_event_type, id);

  for (guint i = 0; i < kept->type->n_fields; i++) {
    const MusterField *field = &kept->type->fields[i];

    if (muster_field_is_string (field))
      G_STRUCT_MEMBER (const char *, kept, field->offset) =
        muster_game_intern (self->game, muster_field_get_string (field, event));
    else
      muster_field_copy (field, kept, event);
  }

  kept->month = self->saved->month;
}

static char *
format_turn (const Turn *turn)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (turn->numbers); i++)
    g_string_append_printf (text, "%s%d", i > 0 ? " " : "", turn->numbers[i]);

  return g_string_free (text, FALSE);
}

static gboolean
parse_turn (const char *text, Turn *turn)
{
  g_auto (GStrv) words = muster_words_split (text);

  for (gsize i = 0; i < G_N_ELEMENTS (turn->numbers); i++)
    if (words[i] == NULL || !muster_text_parse_int (words[i], &turn->numbers[i]))
      return FALSE;

  return TRUE;
}

static gboolean
goes_on (const MusterBattle *battle, const Request *request, int round)
{
  MusterSide side = muster_battle_get_side_to_act (battle);

  if (muster_battle_is_over (battle))
    return FALSE;

  switch (request->advance) {
  case MUSTER_ADVANCE_TO_GM:
    return side == MUSTER_SIDE_NEITHER || request->by_computer[side];
  case MUSTER_ADVANCE_ROUND:
    return battle->head.round == round;
  default:
    return request->advance == MUSTER_ADVANCE_END;
  }
}

static gboolean
advance_battle (MusterBattle *battle,
                const Request *request,
                MusterBattleDice *dice,
                GError **error)
{
  int round = MAX (battle->head.round, 1);

  if (muster_battle_is_over (battle))
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("The battle is over"));

  if (!muster_battle_has_started (battle)) {
    if (!muster_battle_start (battle, dice, error))
      return FALSE;
  } else if (request->advance == MUSTER_ADVANCE_STEP) {
    muster_battle_command (battle, dice);
  } else if (!goes_on (battle, request, round)) {
    return muster_fail (error, MUSTER_ERROR_REFUSED, _ ("The battle waits for your orders"));
  }

  while (goes_on (battle, request, round))
    muster_battle_command (battle, dice);

  return TRUE;
}

/* Plays the fight's last turn on @battle, and ends the open transaction. */
static gboolean
play (MusterGame *game,
      const MusterSavedBattle *self,
      MusterBattle *battle,
      const Request *request,
      GError **error)
{
  g_autofree char *prefix = muster_saved_battle_dup_turn_prefix (self);
  /* A battle may go on after its month's public seed is revealed, so it uses the GM's. */
  GameDice dice = { { throw_cb, record_cb },
                    game,
                    self,
                    muster_game_get_seed (game, self->month, MUSTER_AUDIENCE_GM, NULL),
                    prefix };
  MusterBattleAction action = { request->verb, request->side, request->unit };
  gboolean ok;

  memcpy (action.values, request->values, sizeof action.values);
  muster_saved_battle_remove_records (game, &muster_battle_event_type, prefix);

  ok = request->advance < MUSTER_N_ADVANCES
         ? advance_battle (battle, request, &dice.parent, error)
         : muster_battle_act (battle, &action, &dice.parent, error);
  if (ok)
    muster_saved_battle_store (game, self, MUSTER_MOMENT_NOW, battle);

  return muster_game_finish (game, ok, error);
}

static gboolean
take_turn (MusterGame *game,
           const MusterSavedBattle *self,
           MusterBattle *battle,
           const Turn *turn,
           const char *name,
           GError **error)
{
  if (!muster_saved_battle_check_open (game, self, error))
    return FALSE;

  muster_game_begin_edit (game, name);
  if (self->n_turns == 0)
    muster_saved_battle_store (game, self, MUSTER_MOMENT_OUTSET, battle);
  muster_saved_battle_store (game, self, MUSTER_MOMENT_BEFORE_LAST_TURN, battle);
  MUSTER_EDIT (game, self)->n_turns++;
  MUSTER_EDIT (game, self)->last_turn = muster_game_intern_take (game, format_turn (turn));

  return play (game, self, battle, &turn->request, error);
}

gboolean
muster_saved_battle_act (MusterGame *game,
                         const MusterSavedBattle *self,
                         const MusterBattleAction *action,
                         GError **error)
{
  g_autoptr (MusterBattle) battle = muster_saved_battle_load (game, self, MUSTER_MOMENT_NOW);
  Turn turn = { { MUSTER_N_ADVANCES, .verb = action->verb, .side = (int) action->side,
                  .unit = action->unit } };
  g_autofree char *name = NULL;

  if (!muster_battle_judge (battle, action, error))
    return FALSE;

  memcpy (turn.request.values, action->values, sizeof action->values);
  name = battle->system->dup_action_name (battle, action);

  return take_turn (game, self, battle, &turn, name, error);
}

static const char *
get_advance_name (const MusterBattle *battle, MusterAdvance advance)
{
  if (advance == MUSTER_ADVANCE_END)
    return _ ("Fight to the End");
  if (advance == MUSTER_ADVANCE_ROUND)
    return _ ("Fight a Round");

  return muster_battle_has_started (battle) ? _ ("Go On with the Battle") : _ ("Begin the Battle");
}

gboolean
muster_saved_battle_advance (MusterGame *game,
                             const MusterSavedBattle *self,
                             MusterAdvance advance,
                             GError **error)
{
  g_autoptr (MusterBattle) battle = muster_saved_battle_load (game, self, MUSTER_MOMENT_NOW);
  Turn turn = { { (int) advance, { self->by_computer[0], self->by_computer[1] } } };

  return take_turn (game, self, battle, &turn, get_advance_name (battle, advance), error);
}

gboolean
muster_saved_battle_can_overrule (MusterGame *game,
                                  const MusterSavedBattle *self,
                                  const MusterEvent *roll)
{
  g_autofree char *prefix = muster_saved_battle_dup_turn_prefix (self);

  return muster_event_is_roll (roll) && roll->id != NULL && g_str_has_prefix (roll->id, prefix) &&
         muster_saved_battle_check_open (game, self, NULL);
}

gboolean
muster_saved_battle_overrule (MusterGame *game,
                              const MusterSavedBattle *self,
                              const MusterEvent *roll,
                              const MusterThrow *throw,
                              GError **error)
{
  g_autoptr (MusterBattle) battle =
    muster_saved_battle_load (game, self, MUSTER_MOMENT_BEFORE_LAST_TURN);
  g_autofree char *key = dup_key (self, roll);
  Turn turn;

  if (!muster_saved_battle_check_open (game, self, error))
    return FALSE;
  if (!muster_saved_battle_can_overrule (game, self, roll) || !parse_turn (self->last_turn, &turn))
    return muster_fail (
      error, MUSTER_ERROR_REFUSED,
      _ ("Only the latest rolls of a battle can be overruled. Undo to reach earlier ones"));

  muster_game_begin_edit (game, throw ? _ ("Overrule a Roll") : _ ("Restore a Roll"));
  if (!muster_overrule_set (game, key, roll, throw, error))
    return muster_game_finish (game, FALSE, error);

  return play (game, self, battle, &turn.request, error);
}
