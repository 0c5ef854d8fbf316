/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-gambling.h"

typedef struct {
  const MusterOuting *outing;
  int means;
  int n_bets;
  int crowns;
  int sp;
  int staked; /* a cut bet counts as what it cost */
} Session;

static int
get_club_figure (const MusterOuting *outing, const char *column)
{
  return outing->club ? muster_society_get_int (outing->turn->game, outing->club, column) : 0;
}

static int
get_stake (const MusterOuting *outing, const MusterOrder *bet)
{
  int limit = get_club_figure (outing, "most-bet");

  return limit > 0 ? MIN (bet->other_number, limit) : bet->other_number;
}

int
muster_gambling_get_stakes (const MusterOuting *outing)
{
  int n_left = muster_outing_get_figure (outing, "bets"), stakes = 0;

  MUSTER_FOR_EACH (MusterOrder, bet, outing->extras) {
    int n_bets = bet->kind == MUSTER_ORDER_GAMBLE ? MIN (MAX (bet->number, 1), n_left) : 0;

    stakes += n_bets * get_stake (outing, bet);
    n_left -= n_bets;
  }

  return stakes;
}

static void
settle (Session *self, int staked, gboolean has_won)
{
  int sign = has_won ? 1 : -1;

  self->staked += staked;
  self->crowns += sign * staked;
  self->sp += sign * muster_outing_get_figure (self->outing, "bet-sp");
}

static void
place_bet (Session *self, int stake)
{
  const MusterOuting *outing = self->outing;
  const MusterOrder *cut = muster_outing_find (outing, MUSTER_ORDER_CUT);
  g_autofree char *which = g_strdup_printf ("%d-%d", outing->week, self->n_bets);
  MusterEvent about = {
    .kind = MUSTER_EVENT_HOUSE_ROLL, .who = outing->man->id, .number = stake, .which = which
  };
  MusterBands cutting = muster_bands_for_target (cut ? cut->number : 0, "plays-on", "cuts");
  int house =
    muster_turn_roll (outing->turn, &about, &(MusterRoll){ 1, .bands = cut ? &cutting : NULL })
      .total;
  MusterSum to_beat = { 1, { { "the-house", house } } };
  MusterBands winning = muster_bands_for_target (house + 1, "bet-lost", "bet-won");

  about.kind = MUSTER_EVENT_BET_ROLL;
  if (cut != NULL && house >= cut->number)
    settle (self, (stake * muster_outing_get_figure (outing, "cut") + 99) / 100, FALSE);
  else
    settle (
      self, stake,
      muster_turn_roll (outing->turn, &about, &(MusterRoll){ 1, 6, &to_beat, .bands = &winning })
          .total > house);
}

/* Returns why he stopped short, or NULL. */
static const char *
place_bets (Session *self, const MusterOrder *bet)
{
  int stake = get_stake (self->outing, bet);

  if (stake < get_club_figure (self->outing, "least-bet"))
    return "bet-too-small";

  for (int i = 0; i < MAX (bet->number, 1); i++) {
    if (self->n_bets >= muster_outing_get_figure (self->outing, "bets"))
      return "bets-enough";
    if (self->means + self->crowns < stake)
      return "stake-beyond-him";

    self->n_bets++;
    if (self->outing->turn->is_dry_run)
      settle (self, stake, TRUE);
    else
      place_bet (self, stake);
  }

  return NULL;
}

static int
get_divisor_sp (const Session *self)
{
  int divisor = get_club_figure (self->outing, "divisor");

  return divisor > 0 ? self->staked / divisor : 0;
}

static void
tell_outcome (const Session *self)
{
  const MusterOuting *outing = self->outing;
  MusterGame *game = outing->turn->game;
  MusterEvent event = { .who = outing->man->id,
                        .crowns = self->crowns,
                        .sp = self->sp + get_divisor_sp (self) };

  event.kind = self->crowns > 0   ? MUSTER_EVENT_WINNINGS
               : self->crowns < 0 ? MUSTER_EVENT_GAMING_LOSSES
                                  : MUSTER_EVENT_STAKES_KEPT;
  muster_game_tell (game, &event);

  event = (MusterEvent){ .who = outing->man->id, .number = outing->week };
  event.kind = self->crowns > 0   ? MUSTER_EVENT_SEEN_WINNING
               : self->crowns < 0 ? MUSTER_EVENT_SEEN_LOSING
                                  : MUSTER_EVENT_SEEN_PLAYING;
  if (outing->club != NULL) {
    event.record = muster_game_refer_to (game, outing->club);
    muster_game_tell (game, &event);
  }
}

int
muster_gambling_play (const MusterOuting *outing, int means)
{
  MusterGame *game = outing->turn->game;
  Session self = { outing, means };
  g_auto (MusterCause) cause = muster_cause_begin (game, NULL);

  MUSTER_FOR_EACH (MusterOrder, bet, outing->extras) {
    MUSTER_UNDER_ORDER (game, bet->kind == MUSTER_ORDER_GAMBLE ? bet : NULL);
    const char *bar = bet->kind == MUSTER_ORDER_GAMBLE ? place_bets (&self, bet) : NULL;

    if (bar != NULL)
      MUSTER_TELL_OF_OUTING (outing, BETTING_STOPPED, .what = bar);
  }

  if (self.n_bets == 0)
    return 0;

  /* A dry run has won every bet, to learn how far chance could go. */
  if (outing->turn->is_dry_run) {
    muster_turn_note_chance (
      outing->turn, &(MusterChance){ "chance-bets", outing->week, -MIN (self.crowns, means),
                                     self.crowns, -self.sp, self.sp + get_divisor_sp (&self) });
    return 0;
  }

  MUSTER_FOR_EACH (MusterOrder, bet, outing->extras)
    muster_cause_add (&cause, bet->kind == MUSTER_ORDER_GAMBLE ? bet : NULL);
  tell_outcome (&self);

  return self.crowns;
}
