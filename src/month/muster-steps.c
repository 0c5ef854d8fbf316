/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-steps.h"

#include <glib/gi18n-lib.h>

#include "muster-accounts.h"
#include "muster-affairs.h"
#include "muster-appointments.h"
#include "muster-brevets.h"
#include "muster-captivity.h"
#include "muster-challenges.h"
#include "muster-civil-trials.h"
#include "muster-court-martial.h"
#include "muster-dealings.h"
#include "muster-embezzlement.h"
#include "muster-fight-out.h"
#include "muster-front.h"
#include "muster-frontier.h"
#include "muster-hostility.h"
#include "muster-influence.h"
#include "muster-ledger.h"
#include "muster-marches.h"
#include "muster-merit.h"
#include "muster-month-ends.h"
#include "muster-patronage.h"
#include "muster-plan.h"
#include "muster-promotion.h"
#include "muster-reliefs.h"
#include "muster-society.h"
#include "muster-town.h"
#include "muster-vacancies.h"
#include "muster-weeks.h"
#include "muster-wounds.h"

static gboolean
opens_season (MusterGame *game, MusterMonth month)
{
  return muster_month_get_place_in_season (month) == 1;
}

/* A game that begins in a season's last month has had no second month to plan in. */
static gboolean
plans_season (MusterGame *game, MusterMonth month)
{
  return muster_month_get_place_in_season (month) == 2 ||
         (month == muster_month_get_season_end (month) &&
          month == muster_journal_get_first_month (muster_game_get_journal (game)));
}

static gboolean
judges_merit (MusterGame *game, MusterMonth month)
{
  return month == muster_month_get_season_end (month) && muster_merit_is_chosen (game);
}

static gboolean
brings_promotions (MusterGame *game, MusterMonth month)
{
  if (muster_merit_is_chosen (game))
    return FALSE;

  return muster_month_get_place_in_season (month) == MUSTER_MONTHS_IN_SEASON ||
         !muster_ruleset_get_ruling (muster_game_get_rules (game), "seasonal-promotion");
}

static gboolean
has_society (MusterGame *game, MusterMonth month)
{
  return muster_society_is_on (game);
}

/* Every office is now filled, so the orders that need one can be judged. */
static void
appoint_aides (MusterTurn *turn)
{
  muster_patronage_fill_aides (turn);
  muster_orders_attempt_all (turn, MUSTER_PHASE_POWERS);
}

static void
run_week (MusterTurn *turn, int week)
{
  g_autoptr (GArray) choices = muster_weeks_run (turn, week);

  if (muster_society_is_on (turn->game))
    muster_town_go_out (turn, week, choices);
}

static void
run_week_1 (MusterTurn *turn)
{
  run_week (turn, 1);
}

static void
run_week_2 (MusterTurn *turn)
{
  run_week (turn, 2);
}

static void
run_week_3 (MusterTurn *turn)
{
  run_week (turn, 3);
}

static void
run_week_4 (MusterTurn *turn)
{
  run_week (turn, 4);
  muster_weeks_call_roll (turn);
}

static void
close_accounts (MusterTurn *turn)
{
  if (muster_society_is_on (turn->game))
    muster_accounts_close (turn);
  else
    muster_ledger_resolve (turn);
}

/* The whole month. */
/* clang-format off */
static const MusterStep steps[] = {
  { "open", N_("Orders are locked"), NULL, muster_month_open },
  { "challenges", N_("Challenges and replies"), "4.2.5", muster_challenges_resolve },
  { "favours", N_("Favours"), NULL, muster_influence_open_month },
  { "duels-1", N_("Duels of week 1"), NULL, muster_duels_fight_week_1 },
  { "society", N_("Disgrace, loans and clubs"), "Paris B", muster_accounts_open, has_society },
  { "dealings", N_("Payments and horses"), "4.2.2.3", muster_dealings_resolve },
  { "movement", N_("The Frontier and acting commanders"), "4.2.4", muster_frontier_resolve },
  { "offices", N_("Offices"), "Paris 11", muster_patronage_fill_offices, has_society },
  { "appointments", N_("Appointments and commissions"), "4.2.3", muster_appointments_resolve },
  { "aides", N_("Aides"), "Paris 11", appoint_aides, has_society },
  { "trials", N_("Courts-martial and punishments"), "4.2.1", muster_court_martial_resolve },
  { "civil-trials", N_("Civil trials and arrests"), "Paris 12", muster_civil_trials_resolve, has_society },
  { "week-1", N_("Week 1"), "4.2.2", run_week_1 },
  { "duels-2", N_("Duels of week 2"), NULL, muster_duels_fight_week_2 },
  { "week-2", N_("Week 2"), "4.2.2", run_week_2 },
  { "duels-3", N_("Duels of week 3"), NULL, muster_duels_fight_week_3 },
  { "week-3", N_("Week 3"), "4.2.2", run_week_3 },
  { "duels-4", N_("Duels of week 4"), NULL, muster_duels_fight_week_4 },
  { "week-4", N_("Week 4"), "4.2.2", run_week_4 },
  { "escapes", N_("Ransoms and escapes"), "4.7.4.2", muster_captivity_resolve },
  { "embezzlement", N_("Embezzlement"), "4.4", muster_embezzlement_resolve },
  { "healing", N_("Healing"), "4.7.10", muster_wounds_heal },
  { "results", N_("Battle Results"), "4.7.3", muster_fight_out_resolve_results },
  { "fates", N_("Death, glory and loot"), "4.7.4", muster_front_resolve_fates },
  { "hostility", N_("Hostility and mobilisation"), "4.6.1", muster_hostility_resolve, opens_season },
  { "plan", N_("Next season’s plan"), "4.6.2", muster_plan_draw_up, plans_season },
  { "dispositions", N_("The plan is announced"), "4.6.2", muster_plan_announce, plans_season },
  { "promotions", N_("Promotions"), "4.7.6", muster_promotion_resolve, brings_promotions },
  { "merit", N_("Promotions by merit"), NULL, muster_merit_resolve, judges_merit },
  { "prerogatives", N_("Volunteers and reliefs"), "4.6.4", muster_reliefs_resolve },
  { "vacancies", N_("Vacancies"), "4.2.3", muster_vacancies_resolve },
  { "brevets", N_("Brevets are reviewed"), "4.3", muster_brevets_review },
  { "ledger", N_("Pay, upkeep and standing"), "4.2.2", close_accounts },
  { "marches", N_("Marching orders"), "4.6.2", muster_marches_resolve },
  { "close", N_("The month closes"), NULL, muster_month_close },
};
/* clang-format on */

const MusterStep *
muster_step_lookup (const char *id)
{
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (muster_same (steps[i].id, id))
      return &steps[i];

  return NULL;
}

const char *
muster_step_get_title (const MusterStep *self)
{
  return _ (self->title);
}

int
muster_step_get_place (const MusterStep *self)
{
  return self ? (int) (self - steps) + 1 : 0;
}

gboolean
muster_step_is_last (const MusterStep *self)
{
  return self == &steps[G_N_ELEMENTS (steps) - 1];
}

GPtrArray *
muster_steps_list (MusterGame *game, MusterMonth month)
{
  GPtrArray *list = g_ptr_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (steps[i].applies == NULL || steps[i].applies (game, month))
      g_ptr_array_add (list, (gpointer) &steps[i]);

  return list;
}
