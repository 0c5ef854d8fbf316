/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-duel-simulate.h"
#include "muster-duellist.h"

/* One man in so many is quick to take offence, and one in so many gives no quarter. */
#define HOTHEADS 4
#define BUTCHERS 12

/* A man of the enemy regiment if there is one in Paris, or else anybody there. */
static const MusterSheet *
pick_quarrel (const MusterPlayer *self)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_players (self->game);
  g_autoptr (GPtrArray) enemies = g_ptr_array_new ();
  g_autoptr (GPtrArray) others = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (man != self->man && muster_service_get_status (self->game, man) == MUSTER_STATUS_PARIS &&
        muster_affair_lookup (self->game, self->man->id, man->id) == NULL)
      g_ptr_array_add (muster_duellists_are_enemies (self->game, self->man, man) ? enemies : others,
                       (gpointer) man);
  }

  return muster_player_pick (self, enemies->len > 0 ? enemies : others);
}

static void
prepare (const MusterPlayer *self, const MusterSheet *opponent)
{
  MusterDuellist guard = muster_duellist_take_guard (self->game, self->man, opponent);
  MusterSplit wanted = { g_rand_int_range (self->rand, 2, 6), 2 };
  MusterSplit split = muster_split_fit (wanted, guard.attack + guard.defence);
  g_autofree char *text = g_strdup_printf ("%d/%d", split.attack, split.defence);

  MUSTER_PLAYER_ORDER (self, FIGHT_WITH, .word = muster_weapon_terms[guard.weapon],
                       .other_word = muster_game_intern (self->game, text), .who = opponent->id);
}

void
muster_duel_simulate (const MusterPlayer *self)
{
  g_autoptr (GPtrArray) affairs = muster_game_list (self->game, &muster_affair_type, NULL);
  const MusterSheet *opponent;
  gboolean will_fight = FALSE;

  MUSTER_FOR_EACH (MusterAffair, affair, affairs) {
    gboolean is_challenged = muster_same (affair->men[1], self->man->id);

    if (!is_challenged && !muster_same (affair->men[0], self->man->id))
      continue;

    opponent = muster_sheet_lookup (self->game, affair->men[!is_challenged]);
    if (is_challenged && affair->stage == MUSTER_AFFAIR_CHALLENGED &&
        muster_player_chance (self, affair->has_cause ? 10 : 25)) {
      MUSTER_PLAYER_ORDER (self, REFUSE_CHALLENGE, .who = opponent->id);
    } else if (affair->stage != MUSTER_AFFAIR_HELD_OVER) {
      prepare (self, opponent);
      will_fight = TRUE;
    }
  }

  if (will_fight && self->nature % BUTCHERS == 0)
    MUSTER_PLAYER_ORDER (self, NO_QUARTER);

  if (muster_service_get_status (self->game, self->man) != MUSTER_STATUS_PARIS ||
      muster_duellist_is_injured (self->game, self->man) ||
      !muster_player_chance (self, self->nature % HOTHEADS == 0 ? 20 : 3))
    return;

  opponent = pick_quarrel (self);
  if (opponent != NULL)
    MUSTER_PLAYER_ORDER (self, CHALLENGE, .who = opponent->id,
                         .number = g_rand_int_range (self->rand, 1, MUSTER_N_WEEKS + 1));
}
