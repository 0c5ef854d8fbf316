/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-captivity-private.h"

#include "muster-ladies.h"

int
muster_captivity_get_figure (MusterTurn *turn, const char *name)
{
  return muster_ruleset_get_figure (turn->rules, "captivity", name);
}

void
muster_captivity_seal_fate (MusterTurn *turn,
                            const MusterSheet *man,
                            MusterFate fate,
                            MusterEventKind kind)
{
  muster_service_set_fate (turn->game, man, fate);
  /* Getting out takes the four weeks, so he misses this month's fighting. */
  MUSTER_EDIT (turn->game, man)->just_freed = fate == MUSTER_FATE_LIVING;
  muster_game_tell (turn->game, &(MusterEvent){ .kind = kind, .who = man->id });
}

void
muster_captivity_judge_plan (MusterTurn *turn,
                             const MusterSheet *author,
                             const char *plan,
                             const char *attempt,
                             MusterSum *bonus)
{
  const char *worth = "no-plan";

  if (plan != NULL)
    worth = muster_turn_decide (
              turn, MUSTER_ABOUT (PLAN_JUDGED, .who = author->id, .text = plan, .which = attempt),
              "no-plan plain-plan good-plan", "plain-plan")
              .choice;

  muster_sum_add (bonus, worth,
                  muster_ruleset_get_int (turn->rules, "escape-plans", worth, attempt));
}

static void
add_failures (MusterTurn *turn, const MusterSheet *man, MusterSum *bonus)
{
  muster_sum_add (bonus, "failures",
                  muster_captivity_get (turn->game, man)->failed_escapes *
                    muster_captivity_get_figure (turn, "failure"));
}

static void
escape (MusterTurn *turn, const MusterSheet *man)
{
  muster_captivity_seal_fate (turn, man, MUSTER_FATE_LIVING, MUSTER_EVENT_ESCAPED);
}

static void
fail (MusterTurn *turn, const MusterSheet *man, gboolean alerts_guards)
{
  MUSTER_EDIT (turn->game, muster_captivity_get (turn->game, man))->failed_escapes += alerts_guards;
  MUSTER_TELL (turn->game, ESCAPE_FAILED, .who = man->id);
}

const char *
muster_captivity_judge_prisoner (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return man->fate == MUSTER_FATE_CAPTIVE ? NULL : "needs-captive";
}

int
muster_captivity_get_ransom (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return muster_ruleset_get_figure (muster_game_get_rules (game), "captivity", "ransom") * man->sl;
}

void
muster_captivity_refuse_ransom (MusterGame *game,
                                const MusterSheet *man,
                                const MusterOrder *order,
                                const char *bar)
{
  if (g_str_equal (bar, MUSTER_CANNOT_PAY))
    MUSTER_TELL (game, RANSOM_SHORT, .who = man->id,
                 .number = muster_captivity_get_ransom (game, man, order));
  else
    muster_order_set_aside (game, man, order, bar);
}

gboolean
muster_captivity_pay_ransom (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MUSTER_TELL (turn->game, RANSOM_PAID, .who = man->id,
               .crowns = -muster_captivity_get_ransom (turn->game, man, order));
  muster_captivity_seal_fate (turn, man, MUSTER_FATE_LIVING, MUSTER_EVENT_RANSOMED);

  return TRUE;
}

gboolean
muster_captivity_try_trickery (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MusterSum target = muster_sum_from_table (muster_captivity_get_figure (turn, "trickery"));
  MusterSum bonus = { 0 };
  int bribe = muster_captivity_get_figure (turn, "bribe");

  muster_captivity_judge_plan (turn, man, order->text, "trickery", &bonus);
  add_failures (turn, man, &bonus);

  /* More than the bribe buys nothing, so he keeps the rest. */
  if (order->number > 0 && MIN (order->number, man->cash) >= bribe) {
    MUSTER_TELL (turn->game, GUARDS_BRIBED, .who = man->id, .crowns = -bribe);
    muster_sum_add (&bonus, "bribe", muster_captivity_get_figure (turn, "bribe-bonus"));
  } else if (order->number > 0) {
    MUSTER_TELL (turn->game, BRIBE_SHORT, .who = man->id, .number = bribe);
  }

  if (muster_turn_test (turn, MUSTER_ABOUT (TRICKERY_ROLL, .who = man->id), 1, &target, &bonus,
                        "fails", "escapes"))
    escape (turn, man);
  else
    fail (turn, man, TRUE);

  return TRUE;
}

gboolean
muster_captivity_dig_tunnel (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MusterBands bands = muster_bands_from_table (muster_ruleset_get_table (turn->rules, "tunnel"));
  MusterSum bonus = { 0 };
  const char *outcome;

  add_failures (turn, man, &bonus);
  outcome = muster_turn_roll (turn, MUSTER_ABOUT (TUNNEL_ROLL, .who = man->id),
                              &(MusterRoll){ 1, .bonus = &bonus, .bands = &bands })
              .outcome;

  if (muster_same (outcome, "crushed"))
    muster_captivity_seal_fate (turn, man, MUSTER_FATE_DEAD, MUSTER_EVENT_CRUSHED);
  else if (muster_same (outcome, "escapes"))
    escape (turn, man);
  else
    fail (turn, man, muster_same (outcome, "governors-office"));

  return TRUE;
}

static void
roll_for_mistress (MusterTurn *turn, const MusterSheet *man)
{
  MusterBands bands = muster_bands_from_table (muster_ruleset_get_table (turn->rules, "mistress"));
  const char *outcome = muster_turn_roll (turn, MUSTER_ABOUT (MISTRESS_ROLL, .who = man->id),
                                          &(MusterRoll){ 1, .bands = &bands })
                          .outcome;
  const MusterLady *lady = muster_lady_of (turn->game, man);
  MusterSheet *edited;

  if (muster_same (outcome, "faithful"))
    return;

  muster_game_tell (turn->game, &(MusterEvent){ .kind = muster_same (outcome, "leaves-him")
                                                          ? MUSTER_EVENT_MISTRESS_LEFT
                                                          : MUSTER_EVENT_MISTRESS_GONE,
                                                .who = man->id,
                                                .text = man->mistress });
  edited = MUSTER_EDIT (turn->game, man);
  edited->mistress = NULL;
  edited->mistress_wealthy = edited->mistress_beautiful = FALSE;
  muster_ladies_follow_sheet (turn->game, man);
  if (lady != NULL && muster_same (outcome, "leaves-paris"))
    MUSTER_EDIT (turn->game, lady)->removed = TRUE;
}

const char *
muster_captivity_judge_seduction (MusterGame *game,
                                  const MusterSheet *man,
                                  const MusterOrder *order)
{
  const char *bar = muster_captivity_judge_prisoner (game, man, order);

  return bar == NULL && man->mistress == NULL ? "needs-mistress" : bar;
}

/* With society, she courts the warden (Paris 7). */
static gboolean
roll_seduction (MusterTurn *turn, const MusterSheet *man, const MusterSum *bonus)
{
  MusterGame *game = turn->game;
  const MusterLady *lady = muster_society_is_on (game) ? muster_lady_of (game, man) : NULL;
  const MusterEvent *about = MUSTER_ABOUT (SEDUCTION_ROLL, .who = man->id);
  MusterSum target = muster_sum_from_table (
    lady ? muster_ladies_get_target (game, lady->sl -
                                             muster_society_get_figure (game, "ladies", "warden"))
         : muster_captivity_get_figure (turn, "seduction"));

  if (lady != NULL)
    return muster_turn_attempt (turn, about, &target, bonus, "fails", "succeeds") > 0;

  return muster_turn_test (turn, about, 1, &target, bonus, "fails", "succeeds");
}

gboolean
muster_captivity_try_seduction (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MusterSum bonus = { 0 };
  const char *by_dice;

  muster_sum_add (&bonus, "wealth",
                  man->mistress_wealthy * muster_captivity_get_figure (turn, "charm"));
  muster_sum_add (&bonus, "beauty",
                  man->mistress_beautiful * muster_captivity_get_figure (turn, "charm"));
  by_dice = roll_seduction (turn, man, &bonus) ? "succeeds" : "fails";

  if (g_str_equal (muster_turn_decide (
                     turn, MUSTER_ABOUT (SEDUCTION_DECISION, .who = man->id, .text = man->mistress),
                     "succeeds fails", by_dice)
                     .choice,
                   "succeeds")) {
    escape (turn, man);
    roll_for_mistress (turn, man);
  } else {
    fail (turn, man, FALSE);
  }

  return TRUE;
}

/* The first of his orders that can be carried out is the month's attempt. */
static void
follow_orders (MusterTurn *turn, const MusterSheet *man, gboolean was_captive)
{
  g_autoptr (GPtrArray) orders =
    muster_orders_list_for_phase (turn->game, man, MUSTER_PHASE_ESCAPES);
  gboolean tried = FALSE;

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (!tried && was_captive && man->fate == MUSTER_FATE_CAPTIVE)
      tried = muster_order_attempt (turn, man, order);
    else if (!muster_order_is_lasting (order))
      muster_order_refuse (turn->game, man, order, tried ? "one-attempt" : "needs-captive");
  }
}

void
muster_captivity_resolve (MusterTurn *turn)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (turn->game);
  g_autoptr (GHashTable) were_captive = g_hash_table_new (NULL, NULL);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    if (man->fate == MUSTER_FATE_CAPTIVE)
      g_hash_table_add (were_captive, (gpointer) man);
  }

  muster_rescue_resolve (turn);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    const MusterCaptivity *captivity = muster_captivity_get (turn->game, man);

    follow_orders (turn, man, g_hash_table_contains (were_captive, man));
    if (captivity->renown_until >= turn->month && muster_sheet_is_active (man))
      MUSTER_TELL (turn->game, RENOWN_PAID, .who = man->id, .sp = captivity->renown);
  }
}

gboolean
muster_captivity_holds (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return man->fate == MUSTER_FATE_CAPTIVE;
}
