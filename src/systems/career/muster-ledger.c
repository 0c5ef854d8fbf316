/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-ledger.h"

#include "muster-prices.h"
#include "muster-purse.h"
#include "muster-recurring.h"
#include "muster-service.h"

typedef struct {
  MusterGame *game;
  const MusterRuleset *rules;
  const MusterSheet *man;
  const MusterUnitData *regiment; /* whose roll he is on, or NULL */
} Account;

static void
credit (const Account *account, MusterEventKind kind, int crowns, int sp)
{
  if (crowns != 0 || sp != 0)
    muster_game_tell (
      account->game,
      &(MusterEvent){
        .kind = kind, .who = account->man->id, .crowns = crowns, .sp = sp, .number = ABS (sp) });
}

/* From his regiment's row of @table, or for a general from @column of the generals' table. */
static int
get_rank_figure (const Account *account, const char *table, const char *column)
{
  MusterRank rank = account->man->rank;

  if (rank > MUSTER_RANK_COLONEL)
    return muster_ruleset_get_int (account->rules, "generals", muster_rank_terms[rank], column);
  if (account->regiment == NULL)
    return 0;

  return muster_ruleset_get_int (account->rules, table,
                                 muster_army_get_row (account->rules, account->regiment),
                                 muster_rank_terms[rank]);
}

static int
sum_medals (const Account *account, const char *column)
{
  g_auto (GStrv) medals = muster_words_split (account->man->medals);
  int sum = 0;

  for (int i = 0; medals[i] != NULL; i++)
    sum = MIN (sum + muster_ruleset_lookup_int (account->rules, "medals", medals[i], column),
               G_MAXINT16);

  return sum;
}

static int
get_post_status (const Account *account)
{
  const MusterPost *post = muster_post_lookup (account->game, account->man->post);

  if (post == NULL || post->role != MUSTER_ROLE_ADJUTANT)
    return 0;

  return muster_ruleset_get_int (
    account->rules, "staff",
    muster_level_terms[muster_army_lookup (account->game, post->unit)->level], "sp");
}

static Account
open_account (MusterGame *game, const MusterSheet *man)
{
  return (Account){ game, muster_game_get_rules (game), man,
                    muster_army_lookup (game, man->regiment) };
}

void
muster_ledger_draw_income (MusterGame *game, const MusterSheet *man)
{
  Account account = open_account (game, man);

  credit (&account, MUSTER_EVENT_PAY_DRAWN, get_rank_figure (&account, "rank-pay", "pay"), 0);
  credit (&account, MUSTER_EVENT_ALLOWANCE_DRAWN, man->allowance, 0);
  credit (&account, MUSTER_EVENT_PENSION_DRAWN, sum_medals (&account, "pension"), 0);
  muster_recurring_enter (game, man);
}

static gboolean
is_in_paris (const Account *account)
{
  return muster_service_get_status (account->game, account->man) == MUSTER_STATUS_PARIS;
}

/* 4.2.2.3: below Captain, the horse that a trooper needs lives in the regiment's stables. */
static int
count_stabled (const Account *account)
{
  const MusterSheet *man = account->man;

  return man->horses -
         (man->rank < MUSTER_RANK_CAPTAIN
            ? muster_prices_count_horses (account->rules, account->regiment, man->rank)
            : 0);
}

static int
get_stabling (const Account *account)
{
  if (count_stabled (account) <= 0 || !is_in_paris (account))
    return 0;

  return muster_career_get_figure (account->rules, "groom") +
         count_stabled (account) * muster_career_get_figure (account->rules, "stabling");
}

static int
get_upkeep (const Account *account)
{
  if (!muster_ruleset_get_ruling (account->rules, "social-levels") || !is_in_paris (account))
    return 0;

  return account->man->sl * muster_career_get_figure (account->rules, "upkeep");
}

int
muster_ledger_get_living_cost (MusterGame *game, const MusterSheet *man)
{
  Account account = open_account (game, man);

  return get_stabling (&account) + get_upkeep (&account);
}

gboolean
muster_ledger_pay_living (MusterGame *game, const MusterSheet *man)
{
  Account account = open_account (game, man);
  int stabling = get_stabling (&account), upkeep = get_upkeep (&account);

  if (stabling > 0)
    muster_purse_charge (game,
                         MUSTER_ABOUT (STABLING_PAID, .who = man->id,
                                       .number = count_stabled (&account), .crowns = -stabling));

  if (!muster_purse_can_afford (man, upkeep)) {
    MUSTER_TELL (game, UPKEEP_UNPAID, .who = man->id, .number = upkeep);
    return FALSE;
  }
  credit (&account, MUSTER_EVENT_UPKEEP_PAID, -upkeep, 0);

  return TRUE;
}

/* Returns the month's total, and starts the next month's from nothing. */
static int
tally_status (const Account *account)
{
  const MusterSheet *man = account->man;
  int total;

  credit (account, MUSTER_EVENT_STATUS_OF_RANK, 0,
          get_rank_figure (account, "rank-status", "status"));
  credit (account, MUSTER_EVENT_STATUS_OF_POST, 0, get_post_status (account));
  credit (account, MUSTER_EVENT_STATUS_OF_MENTIONS, 0,
          man->mentions * muster_career_get_figure (account->rules, "mention-sp"));
  credit (account, MUSTER_EVENT_STATUS_OF_MEDALS, 0, sum_medals (account, "sp"));
  credit (account, MUSTER_EVENT_STATUS_OF_SHAME, 0, -man->shame);

  total = man->sp;
  if (total != 0)
    MUSTER_TELL (account->game, STATUS_TALLIED, .who = man->id, .number = total);
  MUSTER_EDIT (account->game, man)->last_sp = total;
  MUSTER_EDIT (account->game, man)->sp = 0;

  return total;
}

int
muster_ledger_get_sp_to_keep (const MusterRuleset *rules, int sl)
{
  return sl * muster_career_get_figure (rules, "sp-to-keep");
}

int
muster_ledger_get_sp_to_rise (const MusterRuleset *rules, int sl)
{
  return (sl + 1) * muster_career_get_figure (rules, "sp-to-rise");
}

static void
shift_level (const Account *account, MusterEventKind kind, int change)
{
  const MusterField *field = muster_record_type_lookup_field (&muster_sheet_type, "sl");
  int sl = account->man->sl + change;

  if (sl < field->min || sl > field->max)
    return;

  MUSTER_EDIT (account->game, account->man)->sl = sl;
  muster_game_tell (account->game,
                    &(MusterEvent){ .kind = kind, .who = account->man->id, .number = sl });
}

void
muster_ledger_close (MusterGame *game, const MusterSheet *man, gboolean in_arrears)
{
  Account account = open_account (game, man);
  int sp = tally_status (&account);

  if (!muster_ruleset_get_ruling (account.rules, "social-levels"))
    return;

  if (sp >= muster_ledger_get_sp_to_rise (account.rules, man->sl))
    shift_level (&account, MUSTER_EVENT_SL_ROSE, 1);
  else if (is_in_paris (&account) && sp < muster_ledger_get_sp_to_keep (account.rules, man->sl))
    shift_level (&account, MUSTER_EVENT_SL_FELL, -1);

  if (in_arrears)
    shift_level (&account, MUSTER_EVENT_SL_FORFEITED, -1);
}

void
muster_ledger_resolve (MusterTurn *turn)
{
  g_autoptr (GPtrArray) players = muster_turn_list_players (turn);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    muster_ledger_draw_income (turn->game, man);
    muster_ledger_close (turn->game, man, !muster_ledger_pay_living (turn->game, man));
  }
}
