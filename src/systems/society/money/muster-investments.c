/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-investments.h"

#include "muster-army.h"
#include "muster-powers.h"
#include "muster-purse.h"
#include "muster-tell.h"

static int
get_figure (MusterGame *game, const char *row)
{
  return muster_society_get_figure (game, "loans", row);
}

static MusterTrade
get_trade (const MusterOrder *order)
{
  return MAX (muster_choice_lookup (muster_trade_terms, order->word), 0);
}

static int
count_blocks (MusterGame *game, const MusterOrder *order)
{
  return order->number / get_figure (game, "block");
}

/* With no sum named, he sells all that he has. */
static int
count_for_sale (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return order->number > 0 ? count_blocks (game, order)
                           : muster_portfolio_get (game, man)->blocks[get_trade (order)];
}

/* The GM may have taken blocks away since the call. */
static int
count_called (const MusterPortfolio *portfolio, MusterTrade trade)
{
  return MIN (portfolio->called[trade], portfolio->blocks[trade]);
}

gboolean
muster_investments_are_dealt (MusterGame *game)
{
  int month = muster_month_get_number (muster_game_get_month (game));
  int first = get_figure (game, "dealing-opens"), last = get_figure (game, "dealing-closes");

  return first <= last ? month >= first && month <= last : month >= first || month <= last;
}

static const char *
judge_dealing (MusterGame *game, const MusterOrder *order)
{
  if (!muster_investments_are_dealt (game))
    return "market-closed";

  return order->number == 0 || count_blocks (game, order) > 0 ? NULL : "less-than-block";
}

const char *
muster_investments_judge_purchase (MusterGame *game,
                                   const MusterSheet *man,
                                   const MusterOrder *order)
{
  const char *bar = judge_dealing (game, order);

  return bar == NULL && muster_portfolio_get (game, man)->blocks[get_trade (order)] +
                            count_blocks (game, order) >
                          MUSTER_MAX_BLOCKS
           ? "market-full"
           : bar;
}

int
muster_investments_get_cost (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return count_blocks (game, order) * get_figure (game, "block");
}

gboolean
muster_investments_buy (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MusterGame *game = turn->game;

  MUSTER_EDIT (game, muster_portfolio_get (game, man))->blocks[get_trade (order)] +=
    count_blocks (game, order);
  MUSTER_TELL (game, INVESTED, .who = man->id, .what = order->word,
               .crowns = -muster_investments_get_cost (game, man, order));

  return TRUE;
}

const char *
muster_investments_judge_sale (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterPortfolio *portfolio = muster_portfolio_get (game, man);
  const char *bar = judge_dealing (game, order);
  MusterTrade trade = get_trade (order);
  int n_blocks = count_for_sale (game, man, order);

  if (bar != NULL)
    return bar;
  if (portfolio->blocks[trade] < MAX (n_blocks, 1))
    return "too-few-blocks";

  return portfolio->blocks[trade] - count_called (portfolio, trade) < n_blocks ? "under-call"
                                                                               : NULL;
}

gboolean
muster_investments_sell (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MusterGame *game = turn->game;
  int n_blocks = count_for_sale (game, man, order);

  MUSTER_EDIT (game, muster_portfolio_get (game, man))->blocks[get_trade (order)] -= n_blocks;
  MUSTER_TELL (game, BLOCKS_SOLD, .who = man->id, .what = order->word, .number = n_blocks,
               .crowns = n_blocks * get_figure (game, "block-sale"));

  return TRUE;
}

/* Pays the call on @n_paid blocks, and forfeits the others that are under it. */
static void
answer_call (MusterGame *game, const MusterSheet *man, MusterTrade trade, int n_paid)
{
  MusterPortfolio *portfolio = MUSTER_EDIT (game, muster_portfolio_get (game, man));
  int n_lost = count_called (portfolio, trade) - n_paid;

  if (n_paid > 0)
    MUSTER_TELL (game, CALL_PAID, .who = man->id, .what = muster_trade_terms[trade],
                 .crowns = -n_paid * portfolio->call[trade]);
  if (n_lost > 0)
    MUSTER_TELL (game, BLOCKS_FORFEITED, .who = man->id, .what = muster_trade_terms[trade],
                 .number = n_lost);

  portfolio->blocks[trade] -= n_lost;
  portfolio->called[trade] = portfolio->call[trade] = 0;
}

const char *
muster_investments_judge_abandoning (MusterGame *game,
                                     const MusterSheet *man,
                                     const MusterOrder *order)
{
  return count_called (muster_portfolio_get (game, man), get_trade (order)) > 0 ? NULL : "no-call";
}

gboolean
muster_investments_abandon (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  answer_call (turn->game, man, get_trade (order), 0);

  return TRUE;
}

void
muster_investments_collect (MusterGame *game, const MusterSheet *man)
{
  const MusterPortfolio *portfolio = muster_portfolio_get (game, man);

  for (MusterTrade trade = 0; trade < MUSTER_N_TRADES; trade++)
    if (portfolio->call[trade] > 0)
      answer_call (game, man, trade,
                   CLAMP (man->cash / portfolio->call[trade], 0, count_called (portfolio, trade)));
}

/* What the summer's campaign began with. */
typedef struct {
  gboolean was_played;
  int n_brigades;
  int n_forces;
  int sum_of_results;
} June;

static June
recall_june (MusterTurn *turn)
{
  g_autoptr (GPtrArray) events = muster_journal_list_month (
    muster_game_get_journal (turn->game), turn->month - (G_DATE_SEPTEMBER - G_DATE_JUNE));
  June june = { FALSE };

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    const MusterUnitData *unit =
      event->kind == MUSTER_EVENT_FOUGHT ? muster_army_lookup (turn->game, event->unit) : NULL;

    june.was_played |= event->kind == MUSTER_EVENT_MONTH_CLOSED;
    if (unit == NULL || !muster_army_is_formation (unit))
      continue;

    june.n_brigades += unit->level == MUSTER_LEVEL_BRIGADE;
    june.n_forces += event->other_unit == NULL;
    june.sum_of_results += event->other_unit == NULL ? event->number : 0;
  }

  return june;
}

/* As for hostility, a half rounds up. With no war, commerce stands still. */
static int
get_commerce_rate (MusterTurn *turn, const June *june)
{
  const MusterTable *table = muster_ruleset_get_table (turn->rules, "trade-returns");
  int row;

  if (june->n_forces == 0)
    return 0;

  row = muster_table_row_for (table,
                              (2 * june->sum_of_results + june->n_forces) / (2 * june->n_forces)) -
        muster_powers_sway_commerce (turn);

  return muster_table_get_int (table, CLAMP (row, 0, table->n_rows - 1), "commerce");
}

gboolean
muster_investments_find_rates (MusterTurn *turn, int rates[MUSTER_N_TRADES])
{
  June june = muster_month_get_number (turn->month) == G_DATE_SEPTEMBER ? recall_june (turn)
                                                                        : (June){ FALSE };

  for (MusterTrade trade = 0; june.was_played && trade < MUSTER_N_TRADES; trade++) {
    int rate = trade == MUSTER_TRADE_COMMERCE
                 ? get_commerce_rate (turn, &june)
                 : muster_ruleset_get_int_for (turn->rules, "war-returns", june.n_brigades,
                                               muster_trade_terms[trade]);

    rates[trade] = rate;
    muster_game_tell (turn->game, &(MusterEvent){ .kind = rate > 0   ? MUSTER_EVENT_TRADE_ROSE
                                                          : rate < 0 ? MUSTER_EVENT_TRADE_FELL
                                                                     : MUSTER_EVENT_TRADE_HELD,
                                                  .what = muster_trade_terms[trade],
                                                  .number = ABS (rate) });
  }

  return june.was_played;
}

void
muster_investments_yield (MusterGame *game,
                          const MusterSheet *man,
                          const int rates[MUSTER_N_TRADES])
{
  const MusterPortfolio *portfolio = muster_portfolio_get (game, man);

  for (MusterTrade trade = 0; trade < MUSTER_N_TRADES; trade++) {
    int each = get_figure (game, "block") * rates[trade] / 100, n_blocks = portfolio->blocks[trade];

    if (n_blocks > 0 && each > 0) {
      MUSTER_TELL (game, DIVIDEND_DRAWN, .who = man->id, .what = muster_trade_terms[trade],
                   .crowns = n_blocks * each);
    } else if (n_blocks > 0 && each < 0) {
      MUSTER_EDIT (game, portfolio)->called[trade] = n_blocks;
      MUSTER_EDIT (game, portfolio)->call[trade] = -each;
      MUSTER_TELL (game, CALL_MADE, .who = man->id, .what = muster_trade_terms[trade],
                   .number = -n_blocks * each);
    }
  }
}
