/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-accounts.h"

#include "muster-bawdyhouse.h"
#include "muster-disgrace.h"
#include "muster-investments.h"
#include "muster-ladies.h"
#include "muster-ledger.h"
#include "muster-loans.h"
#include "muster-office.h"
#include "muster-powers.h"
#include "muster-prices.h"
#include "muster-purse.h"
#include "muster-scars.h"
#include "muster-society-setup.h"
#include "muster-titles.h"

void
muster_accounts_open (MusterTurn *turn)
{
  static const MusterPhase phases[] = { MUSTER_PHASE_BORROWING, MUSTER_PHASE_LENDING,
                                        MUSTER_PHASE_REPAYING,  MUSTER_PHASE_SELLING,
                                        MUSTER_PHASE_INVESTING, MUSTER_PHASE_PARTINGS,
                                        MUSTER_PHASE_CLUBS };
  g_autoptr (GPtrArray) men = muster_society_list_players (turn);

  if (!turn->is_dry_run) {
    muster_society_furnish (turn->game);
    muster_bans_review (turn->game);
  }
  muster_disgrace_banish (turn);

  for (gsize i = 0; i < G_N_ELEMENTS (phases); i++) {
    MUSTER_FOR_EACH (MusterSheet, man, men)
      muster_orders_attempt (turn, man, phases[i]);
  }
}

/* @record is what the line is about, and may be NULL. */
static void
enter (MusterGame *game,
       const MusterSheet *man,
       MusterEventKind kind,
       gconstpointer record,
       int crowns,
       int sp)
{
  if (crowns != 0 || sp != 0)
    muster_game_tell (game,
                      &(MusterEvent){ .kind = kind,
                                      .who = man->id,
                                      .record = record ? muster_game_refer_to (game, record) : NULL,
                                      .crowns = crowns,
                                      .sp = sp });
}

static void
draw_income (MusterGame *game, const MusterSheet *man)
{
  const MusterTitle *title = muster_title_of (game, man);
  const MusterPost *office = muster_office_of (game, man);
  const MusterLady *lady = muster_lady_of (game, man);
  gboolean pays_watch =
    muster_same (man->post, "governor") && muster_powers_is_watch_doubled (game);

  muster_ledger_draw_income (game, man);
  if (title != NULL)
    enter (game, man, MUSTER_EVENT_TITLE_PENSION_DRAWN, title,
           muster_society_get_int (game, title, "pension"), 0);
  if (office != NULL)
    enter (game, man, MUSTER_EVENT_OFFICE_DRAWN, office,
           pays_watch ? 0 : muster_society_get_int (game, office, "pay"),
           muster_society_get_int (game, office, "sp"));
  if (lady != NULL)
    enter (game, man, MUSTER_EVENT_BOUNTY_DRAWN, lady, muster_lady_get_bounty (game, lady, man), 0);
  enter (game, man, MUSTER_EVENT_SCAR_ADMIRED, NULL, 0, muster_scars_get_sp (game, man));
}

static void
keep_mistress (MusterGame *game, const MusterSheet *man, const MusterLady *lady)
{
  int support = muster_lady_get_support (game, lady);

  if (muster_purse_can_afford (man, support)) {
    enter (game, man, MUSTER_EVENT_LADY_KEPT, lady, -support, muster_lady_get_sp (game, lady));
  } else {
    MUSTER_TELL (game, SUPPORT_UNPAID, .who = man->id, .record = muster_game_refer_to (game, lady),
                 .number = support);
    muster_ladies_part (game, man, MUSTER_EVENT_LADY_LEFT);
  }
}

static void
pay_dues (MusterGame *game, const MusterSheet *man, const MusterClub *club)
{
  int dues = muster_society_get_int (game, club, "dues");

  if (muster_purse_can_afford (man, dues)) {
    enter (game, man, MUSTER_EVENT_DUES_PAID, club, -dues,
           muster_society_get_int (game, club, "sp"));
  } else {
    MUSTER_TELL (game, DUES_UNPAID, .who = man->id, .record = muster_game_refer_to (game, club),
                 .number = dues);
    muster_society_leave_club (game, man, MUSTER_EVENT_CLUB_LOST);
  }
}

static gboolean
pay_living (MusterGame *game, const MusterSheet *man)
{
  MUSTER_UNDER_ORDER (game, muster_orders_find (game, man, MUSTER_ORDER_THRIFT));

  return muster_ledger_pay_living (game, man);
}

/* 8: conspicuous consumption. */
static void
live_in_splendour (MusterTurn *turn, const MusterSheet *man, const char *bar)
{
  MusterGame *game = turn->game;
  const MusterOrder *order = muster_orders_find (game, man, MUSTER_ORDER_SPLENDOUR);
  int extra = man->sl * MAX (muster_society_get_figure (game, "loans", "splendour") -
                               muster_career_get_figure (turn->rules, "upkeep"),
                             0);
  MUSTER_UNDER_ORDER (game, order);

  if (order == NULL)
    return;

  if (bar != NULL || !muster_purse_can_afford (man, extra))
    muster_order_refuse (game, man, order, bar ? bar : MUSTER_CANNOT_PAY);
  else
    enter (game, man, MUSTER_EVENT_SPLENDOUR_PAID, NULL, -extra,
           muster_society_get_figure (game, "loans", "splendour-sp"));
}

/* Returns FALSE if his upkeep is unpaid. */
static gboolean
pay_charges (MusterTurn *turn, const MusterSheet *man)
{
  MusterGame *game = turn->game;
  gboolean in_paris = muster_society_is_in_paris (game, man);
  const MusterLady *lady = in_paris ? muster_lady_of (game, man) : NULL;
  const MusterClub *club = in_paris ? muster_club_of (game, man) : NULL;
  gboolean has_borrowed = muster_loans_cover (
    turn, man,
    muster_ledger_get_living_cost (game, man) + (lady ? muster_lady_get_support (game, lady) : 0) +
      (club ? muster_society_get_int (game, club, "dues") : 0));
  gboolean is_paid = pay_living (game, man);

  if (lady != NULL)
    keep_mistress (game, man, lady);
  if (club != NULL)
    pay_dues (game, man, club);
  live_in_splendour (turn, man,
                     !in_paris                  ? "splendour-needs-paris"
                     : has_borrowed || !is_paid ? MUSTER_CANNOT_PAY
                                                : NULL);

  return is_paid;
}

/* What a man could not pay. */
typedef struct {
  gboolean upkeep;
  gboolean debt;
} Arrears;

static void
settle (MusterTurn *turn, const MusterSheet *man, Arrears arrears, gboolean collects_calls)
{
  MusterGame *game = turn->game;
  const MusterLady *lady = muster_lady_of (game, man);
  const MusterTitle *title;

  if (collects_calls)
    muster_investments_collect (game, man);
  muster_company_review (game, man);
  title = muster_titles_consider (turn, man);
  muster_disgrace_review (game, man, arrears.debt);

  muster_ledger_close (game, man, arrears.upkeep);
  if (title != NULL)
    muster_title_raise (game, man, title);
  if (lady != NULL && lady->gifts != 0)
    MUSTER_EDIT (game, lady)->gifts = 0;
}

void
muster_accounts_close (MusterTurn *turn)
{
  g_autoptr (GPtrArray) men = muster_society_list_players (turn);
  g_autofree Arrears *arrears = g_new (Arrears, men->len);
  int rates[MUSTER_N_TRADES];
  gboolean has_rates = muster_investments_find_rates (turn, rates);

  muster_loans_review (turn->game);
  MUSTER_FOR_EACH (MusterSheet, man, men) {
    draw_income (turn->game, man);
    if (has_rates)
      muster_investments_yield (turn->game, man, rates);
  }

  /* A debt may be owed to another player, so all finish one stage before any begins the next. */
  MUSTER_FOR_EACH (MusterSheet, man, men)
    arrears[man_index].upkeep = !pay_charges (turn, man);
  MUSTER_FOR_EACH (MusterSheet, man, men)
    arrears[man_index].debt = muster_loans_collect (turn, man);
  MUSTER_FOR_EACH (MusterSheet, man, men)
    settle (turn, man, arrears[man_index], !has_rates);
}
