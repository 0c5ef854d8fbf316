/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-court-martial.h"

#include "muster-cause.h"
#include "muster-chain-of-command.h"
#include "muster-charges.h"
#include "muster-influence.h"
#include "muster-office.h"
#include "muster-purse.h"
#include "muster-succession.h"

static int
get_figure (MusterTurn *turn, const char *row)
{
  return muster_ruleset_get_figure (turn->rules, "court-martial", row);
}

static int
spend_favours (MusterTurn *turn, const MusterSheet *man, const char *side)
{
  MusterOrder favour = { .kind = MUSTER_ORDER_FAVOUR_TRIAL, .who = man->id, .word = side };

  return muster_influence_spend (turn, &favour, NULL, "court");
}

/* The dice only propose the verdict. */
static gboolean
roll_acquittal (MusterTurn *turn, const MusterSheet *man)
{
  MusterSum needed = muster_sum_from_table (get_figure (turn, "acquittal"));
  MusterSum bonus = { 1, { { "influence", spend_favours (turn, man, "for") } } };

  muster_sum_add (&bonus, "counter-influence", -spend_favours (turn, man, "against"));

  return muster_turn_test (turn, MUSTER_ABOUT (TRIAL_ROLL, .who = man->id), 1, &needed, &bonus,
                           "guilty", "not-guilty");
}

static const char *
get_verdicts (const MusterSheet *man)
{
  if (man->rank == MUSTER_RANK_CIVILIAN)
    return "acquit fine postpone";
  if (man->rank == MUSTER_RANK_PRIVATE)
    return "acquit fine extra-barracks dismiss postpone";

  return man->rank > MUSTER_RANK_COLONEL ? "acquit fine demote dismiss postpone"
                                         : "acquit fine extra-barracks demote dismiss postpone";
}

const MusterOrder *
muster_verdict_find_order (MusterGame *game, const char *office, const MusterSheet *man)
{
  const MusterOrder *order =
    muster_office_find_order (game, office, MUSTER_ORDER_SENTENCE, man->id);

  return order ? order : muster_office_find_order (game, office, MUSTER_ORDER_ACQUIT, man->id);
}

const char *
muster_verdict_get (const MusterOrder *order)
{
  return order->kind == MUSTER_ORDER_ACQUIT ? "acquit" : order->word;
}

const char *
muster_court_martial_find_bar (MusterGame *game, const MusterSheet *judge, const MusterOrder *order)
{
  const MusterSheet *man = muster_sheet_lookup (game, order->who);
  const MusterDiscipline *file = man ? muster_discipline_get (game, man) : NULL;

  if (file == NULL || file->charges == NULL || file->charged >= muster_game_get_month (game))
    return "not-on-trial";
  if (man == judge || muster_same (file->accuser, judge->id))
    return "own-cause";

  return muster_words_contain (get_verdicts (man), muster_verdict_get (order)) ? NULL
                                                                               : "no-such-sentence";
}

/* He loses his post with his rank. */
static void
demote (MusterGame *game, const MusterSheet *man)
{
  const MusterPost *own = muster_post_lookup (game, man->post);

  muster_service_set_rank (game, man, man->rank - 1, FALSE);
  MUSTER_TELL (game, DEMOTED, .who = man->id, .unit = man->regiment,
               .rank = muster_rank_terms[man->rank]);
  if (own != NULL && muster_post_get_rank (game, own) > man->rank)
    muster_service_step_down (game, man);
  muster_succession_reseat (game, man);
}

static void
sentence (MusterTurn *turn, const MusterSheet *man, const char *verdict, int taken)
{
  MusterGame *game = turn->game;

  if (g_str_equal (verdict, "fine")) {
    muster_purse_charge (game, MUSTER_ABOUT (FINED, .who = man->id, .unit = man->regiment,
                                             .crowns = -get_figure (turn, "fine") * man->sl));
  } else if (g_str_equal (verdict, "extra-barracks")) {
    muster_charges_add_duty (turn, man, get_figure (turn, "duty"));
    MUSTER_TELL (game, SENTENCED_TO_DUTY, .who = man->id, .unit = man->regiment,
                 .number = get_figure (turn, "duty"));
  } else if (g_str_equal (verdict, "demote")) {
    demote (game, man);
  } else {
    MUSTER_TELL (game, CASHIERED, .who = man->id, .unit = man->regiment);
    muster_service_discharge (game, man);
  }

  if (taken > 0)
    muster_purse_charge (game, MUSTER_ABOUT (REPAID, .who = man->id, .crowns = -taken));
}

/* With society, the Judge Advocate's order takes the place of the dice. */
static const char *
propose_verdict (MusterTurn *turn, const MusterSheet *man)
{
  const MusterOrder *order = muster_verdict_find_order (turn->game, "judge-advocate", man);
  MUSTER_UNDER_ORDER (turn->game, order);

  if (order == NULL ||
      muster_court_martial_find_bar (
        turn->game, muster_office_get_holder (turn->game, "judge-advocate"), order) != NULL)
    return roll_acquittal (turn, man) ? "acquit" : "fine";

  MUSTER_TELL (turn->game, VERDICT_GIVEN,
               .who = muster_office_get_holder (turn->game, "judge-advocate")->id, .other = man->id,
               .what = muster_verdict_get (order));

  return muster_verdict_get (order);
}

static void
hold_trial (MusterTurn *turn, const MusterSheet *man)
{
  MusterGame *game = turn->game;
  const MusterDiscipline *file = muster_discipline_get (game, man);
  g_auto (GStrv) offences = muster_words_split (file->charges);
  int taken = muster_words_contain (file->charges, "embezzlement") ? file->embezzled : 0;
  const char *verdict;

  for (int i = 0; offences[i] != NULL; i++)
    MUSTER_TELL (game, TRIAL_OPENED, .who = man->id, .what = offences[i]);

  verdict = propose_verdict (turn, man);
  verdict = muster_turn_decide (turn,
                                MUSTER_ABOUT (VERDICT_DECISION, .who = man->id, .what = offences[0],
                                              .other_text = file->charges),
                                get_verdicts (man), verdict)
              .choice;
  if (g_str_equal (verdict, "postpone")) {
    MUSTER_TELL (game, TRIAL_POSTPONED, .who = man->id);
    return;
  }

  MUSTER_EDIT (game, file)->charges = NULL;
  MUSTER_EDIT (game, file)->accuser = NULL;
  MUSTER_EDIT (game, file)->charged = MUSTER_MONTH_NONE;
  MUSTER_EDIT (game, file)->embezzled -= taken;
  if (g_str_equal (verdict, "acquit"))
    MUSTER_TELL (game, ACQUITTED, .who = man->id, .unit = man->regiment);
  else
    sentence (turn, man, verdict, taken);
}

void
muster_court_martial_resolve (MusterTurn *turn)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (turn->game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    const MusterDiscipline *file = muster_discipline_get (turn->game, man);

    if (muster_words_count (file->charges) > 0 && file->charged < turn->month &&
        man->fate == MUSTER_FATE_LIVING)
      hold_trial (turn, man);
  }

  muster_charges_resolve (turn);
  muster_succession_appoint_acting (turn);
}
