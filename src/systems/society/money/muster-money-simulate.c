/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-money-simulate.h"

#include "muster-investments.h"
#include "muster-loans.h"

/* One man in so many lives beyond his means. */
#define SPENDTHRIFTS 7

/* A man invests when he has this many blocks' worth of cash. */
#define CUSHION 3

void
muster_money_simulate (const MusterPlayer *self)
{
  const MusterSheet *man = self->man;
  int block, debt;

  if (!muster_society_is_on (self->game))
    return;

  block = muster_society_get_figure (self->game, "loans", "block");
  debt = muster_loans_get_debt (self->game, man);

  if (debt > 0 && man->cash > 2 * debt)
    MUSTER_PLAYER_TRY (self, REPAY_ALL);
  else if (debt == 0 && self->nature % SPENDTHRIFTS == 0 && man->cash < 30 * man->sl)
    MUSTER_PLAYER_TRY (self, BORROW, .number = 50 * man->sl);

  if (man->cash > CUSHION * block && muster_player_chance (self, 30))
    MUSTER_PLAYER_TRY (self, INVEST, .number = block,
                       .word =
                         muster_trade_terms[g_rand_int_range (self->rand, 0, MUSTER_N_TRADES)]);

  if (man->cash > 40 * man->sl && muster_society_is_in_paris (self->game, man))
    MUSTER_PLAYER_ORDER (self, SPLENDOUR);
}
