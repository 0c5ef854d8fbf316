/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-civil-trials.h"

#include "muster-affairs.h"
#include "muster-cause.h"
#include "muster-court-martial.h"
#include "muster-influence.h"
#include "muster-office.h"
#include "muster-powers.h"
#include "muster-purse.h"
#include "muster-tell.h"

#define VERDICTS "acquit fine exile death"

static int
get_figure (MusterTurn *turn, const char *row)
{
  return muster_ruleset_get_figure (turn->rules, "court", row);
}

gboolean
muster_civil_trial_is_due (MusterGame *game, const MusterSheet *man)
{
  MusterMonth arrested = muster_standing_get (game, man)->arrested;

  return arrested != MUSTER_MONTH_NONE && arrested < muster_game_get_month (game) &&
         muster_society_is_in_paris (game, man);
}

const char *
muster_civil_trials_judge_verdict (MusterGame *game,
                                   const MusterSheet *man,
                                   const MusterOrder *order)
{
  const MusterSheet *accused = muster_sheet_lookup (game, order->who);
  gboolean sits_in_court_martial = muster_office_may_wield (game, man, "judge-advocate");

  if (!muster_office_may_wield (game, man, "minister-of-state"))
    return sits_in_court_martial ? muster_court_martial_find_bar (game, man, order) : "needs-bench";
  if (accused == NULL || !muster_civil_trial_is_due (game, accused))
    return sits_in_court_martial ? muster_court_martial_find_bar (game, man, order)
                                 : "not-on-trial";
  if (accused == man)
    return "own-cause";

  return muster_words_contain (VERDICTS, muster_verdict_get (order)) ? NULL : "no-such-sentence";
}

/* The favours for him, and those against. */
static MusterSum
spend_favours (MusterTurn *turn, MusterOrderKind kind, const MusterSheet *man, const char *weight)
{
  MusterOrder favour = { .kind = kind, .who = man->id, .word = "for" };
  MusterSum sum = { 1, { { "influence", muster_influence_spend (turn, &favour, NULL, weight) } } };

  favour.word = "against";
  muster_sum_add (&sum, "counter-influence", -muster_influence_spend (turn, &favour, NULL, weight));

  return sum;
}

static const char *
propose_verdict (MusterTurn *turn, const MusterSheet *man)
{
  const MusterSheet *judge = muster_office_get_holder (turn->game, "minister-of-state");
  const MusterOrder *order = muster_verdict_find_order (turn->game, "minister-of-state", man);
  MusterBands bands = muster_bands_from_table (muster_ruleset_get_table (turn->rules, "verdicts"));
  MusterSum bonus;

  if (order != NULL && muster_order_judge (turn->game, judge, order) == NULL) {
    MUSTER_UNDER_ORDER (turn->game, order);

    MUSTER_TELL (turn->game, VERDICT_GIVEN, .who = judge->id, .other = man->id,
                 .what = muster_verdict_get (order));
    return muster_verdict_get (order);
  }

  bonus = spend_favours (turn, MUSTER_ORDER_FAVOUR_TRIAL, man, "minister");
  muster_sum_add (&bonus, "justices-word",
                  muster_powers_speak (turn, man) * get_figure (turn, "word"));

  return muster_turn_roll (turn, MUSTER_ABOUT (CIVIL_TRIAL_ROLL, .who = man->id),
                           &(MusterRoll){ 1, .bonus = &bonus, .bands = &bands })
    .outcome;
}

static void
acquit (MusterTurn *turn, const MusterSheet *man, const MusterSheet *accuser)
{
  MUSTER_TELL (turn->game, CLEARED_OF_TREASON, .who = man->id);
  if (accuser == NULL || accuser == man || !muster_sheet_is_active (accuser))
    return;

  if (!accuser->is_npc)
    MUSTER_TELL (turn->game, FALSE_ARREST_PAID, .who = accuser->id, .other = man->id,
                 .sp = -((man->sl * get_figure (turn, "false-arrest") + 99) / 100));
  muster_affair_give_cause (
    turn->game, MUSTER_ABOUT (FALSELY_ACCUSED, .who = man->id, .other = accuser->id), FALSE);
}

static void
condemn (MusterTurn *turn, const MusterSheet *man)
{
  MusterGame *game = turn->game;
  MusterSum target = muster_sum_from_table (get_figure (turn, "pardon"));
  MusterSum bonus = spend_favours (turn, MUSTER_ORDER_FAVOUR_PARDON, man, "king");

  muster_sum_add (&bonus, "title", muster_title_of (game, man) ? get_figure (turn, "titled") : 0);
  if (muster_turn_test (turn, MUSTER_ABOUT (PARDON_ROLL, .who = man->id), 1, &target, &bonus,
                        "sentence-stands", "sentence-commuted")) {
    muster_society_disgrace (game, man, get_figure (turn, "commuted"));
    MUSTER_TELL (game, SENTENCE_COMMUTED, .who = man->id, .number = get_figure (turn, "commuted"));
  } else {
    MUSTER_TELL (game, EXECUTED, .who = man->id);
    muster_service_set_fate (game, man, MUSTER_FATE_DEAD);
  }
}

static void
hold_trial (MusterTurn *turn, const MusterSheet *man)
{
  MusterGame *game = turn->game;
  const MusterStanding *standing = muster_standing_get (game, man);
  const MusterSheet *accuser = muster_sheet_lookup (game, standing->arrested_by);
  const char *verdict = propose_verdict (turn, man);

  verdict = muster_turn_decide (turn, MUSTER_ABOUT (CIVIL_VERDICT_DECISION, .who = man->id),
                                VERDICTS, verdict)
              .choice;
  MUSTER_EDIT (game, standing)->arrested = MUSTER_MONTH_NONE;
  MUSTER_EDIT (game, standing)->arrested_by = NULL;

  if (g_str_equal (verdict, "acquit")) {
    acquit (turn, man, accuser);
  } else if (g_str_equal (verdict, "fine")) {
    MUSTER_TELL (game, FINED_FOR_TREASON, .who = man->id);
    muster_purse_charge (game, MUSTER_ABOUT (CIVIL_FINE_PAID, .who = man->id,
                                             .crowns = -man->sl * get_figure (turn, "fine")));
  } else if (g_str_equal (verdict, "exile")) {
    muster_society_disgrace (game, man, get_figure (turn, "exile"));
    MUSTER_TELL (game, EXILED, .who = man->id, .number = get_figure (turn, "exile"));
  } else {
    condemn (turn, man);
  }
}

static const char *
find_bar_to_arrest (MusterGame *game, const MusterSheet *commissioner, const MusterSheet *man)
{
  if (muster_ban_holds (game, "commissioner", "arrest"))
    return "one-arrest";
  if (!muster_society_is_fellow (commissioner, man))
    return "needs-fellow";
  if (!muster_society_is_in_paris (game, man) || muster_same (man->post, "minister-of-state"))
    return "beyond-arrest";

  return muster_standing_get (game, man)->arrested != MUSTER_MONTH_NONE ? "arrested-already" : NULL;
}

const char *
muster_civil_trials_judge_arrest (MusterGame *game,
                                  const MusterSheet *man,
                                  const MusterOrder *order)
{
  return muster_office_may_wield (game, man, "commissioner")
           ? find_bar_to_arrest (game, man, muster_sheet_lookup (game, order->who))
           : "needs-commissioner";
}

gboolean
muster_civil_trials_arrest (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MusterStanding *accused = MUSTER_EDIT (
    turn->game, muster_standing_get (turn->game, muster_sheet_lookup (turn->game, order->who)));

  accused->arrested = turn->month;
  accused->arrested_by = man->id;
  muster_ban_set (turn->game, "commissioner", "arrest", muster_month_get_season_end (turn->month));
  MUSTER_TELL (turn->game, ARRESTED, .who = order->who, .other = man->id);

  return TRUE;
}

/* Those whom a favour is offered to have arrested, in the order of A.3. */
static void
hear_denunciations (MusterTurn *turn, GPtrArray *men, const MusterSheet *commissioner)
{
  g_autoptr (GHashTable) denounced = g_hash_table_new (g_str_hash, g_str_equal);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    g_autoptr (GPtrArray) orders = muster_orders_list (turn->game, man);

    MUSTER_FOR_EACH (MusterOrder, order, orders) {
      if (order->kind == MUSTER_ORDER_FAVOUR_ARREST && order->who != NULL)
        g_hash_table_add (denounced, (gpointer) order->who);
    }
  }

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (g_hash_table_contains (denounced, man->id) &&
        find_bar_to_arrest (turn->game, commissioner, man) == NULL &&
        muster_powers_urge_arrest (turn, man))
      muster_civil_trials_arrest (turn, commissioner, &(MusterOrder){ .who = man->id });
  }
}

void
muster_civil_trials_resolve (MusterTurn *turn)
{
  g_autoptr (GPtrArray) men = muster_society_list_players (turn);
  const MusterSheet *commissioner;

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (muster_civil_trial_is_due (turn->game, man))
      hold_trial (turn, man);
  }

  muster_orders_attempt_all (turn, MUSTER_PHASE_ARRESTS);
  commissioner = muster_office_get_holder (turn->game, "commissioner");
  if (commissioner != NULL && commissioner->is_npc)
    hear_denunciations (turn, men, commissioner);
  muster_powers_set_watch (turn);
}
