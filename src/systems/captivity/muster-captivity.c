/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-captivity-private.h"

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
  muster_game_record (turn->game, &(MusterEvent){ .kind = kind, .who = man->id });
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
                  man->failed_escapes * muster_captivity_get_figure (turn, "failure"));
}

static void
escape (MusterTurn *turn, const MusterSheet *man)
{
  muster_captivity_seal_fate (turn, man, MUSTER_FATE_LIVING, MUSTER_EVENT_ESCAPED);
}

static void
fail (MusterTurn *turn, const MusterSheet *man, gboolean alerts_guards)
{
  MUSTER_EDIT (turn->game, man)->failed_escapes += alerts_guards;
  MUSTER_RECORD (turn->game, ESCAPE_FAILED, .who = man->id);
}

/* Each attempt returns whether it was made. */

static gboolean
pay_ransom (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  int ransom = muster_captivity_get_figure (turn, "ransom") * man->sl;

  if (man->cash < ransom) {
    MUSTER_RECORD (turn->game, RANSOM_SHORT, .who = man->id, .number = ransom);
    return FALSE;
  }

  MUSTER_RECORD (turn->game, RANSOM_PAID, .who = man->id, .crowns = -ransom);
  muster_captivity_seal_fate (turn, man, MUSTER_FATE_LIVING, MUSTER_EVENT_RANSOMED);

  return TRUE;
}

static gboolean
try_trickery (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MusterSum target = muster_sum_from_table (muster_captivity_get_figure (turn, "trickery"));
  MusterSum bonus = { 0 };
  int bribe = muster_captivity_get_figure (turn, "bribe");

  muster_captivity_judge_plan (turn, man, order->text, "trickery", &bonus);
  add_failures (turn, man, &bonus);

  /* More than the bribe buys nothing, so he keeps the rest. */
  if (order->number > 0 && MIN (order->number, man->cash) >= bribe) {
    MUSTER_RECORD (turn->game, GUARDS_BRIBED, .who = man->id, .crowns = -bribe);
    muster_sum_add (&bonus, "bribe", muster_captivity_get_figure (turn, "bribe-bonus"));
  } else if (order->number > 0) {
    MUSTER_RECORD (turn->game, BRIBE_SHORT, .who = man->id, .number = bribe);
  }

  if (muster_turn_test (turn, MUSTER_ABOUT (TRICKERY_ROLL, .who = man->id), 1, &target, &bonus,
                        "fails", "escapes"))
    escape (turn, man);
  else
    fail (turn, man, TRUE);

  return TRUE;
}

static gboolean
dig_tunnel (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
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
  MusterSheet *edited;

  if (muster_same (outcome, "faithful"))
    return;

  muster_game_record (turn->game, &(MusterEvent){ .kind = muster_same (outcome, "leaves-him")
                                                            ? MUSTER_EVENT_MISTRESS_LEFT
                                                            : MUSTER_EVENT_MISTRESS_GONE,
                                                  .who = man->id,
                                                  .text = man->mistress });
  edited = MUSTER_EDIT (turn->game, man);
  edited->mistress = NULL;
  edited->mistress_wealthy = edited->mistress_beautiful = FALSE;
}

static gboolean
try_seduction (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  MusterSum target = muster_sum_from_table (muster_captivity_get_figure (turn, "seduction"));
  MusterSum bonus = { 0 };
  const char *by_dice;

  if (man->mistress == NULL) {
    MUSTER_RECORD (turn->game, NOT_HIS_TO_ORDER, .who = man->id, .what = "needs-mistress");
    return FALSE;
  }

  muster_sum_add (&bonus, "wealth",
                  man->mistress_wealthy * muster_captivity_get_figure (turn, "charm"));
  muster_sum_add (&bonus, "beauty",
                  man->mistress_beautiful * muster_captivity_get_figure (turn, "charm"));
  by_dice = muster_turn_test (turn, MUSTER_ABOUT (SEDUCTION_ROLL, .who = man->id), 1, &target,
                              &bonus, "fails", "succeeds")
              ? "succeeds"
              : "fails";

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

static const struct {
  MusterOrderKind kind;
  gboolean (*attempt) (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order);
} attempts[] = {
  { MUSTER_ORDER_RANSOM, pay_ransom },
  { MUSTER_ORDER_TRICKERY, try_trickery },
  { MUSTER_ORDER_TUNNEL, dig_tunnel },
  { MUSTER_ORDER_SEDUCTION, try_seduction },
};

/* The first of his orders that can be carried out is the month's attempt. */
static void
follow_orders (MusterTurn *turn, const MusterSheet *man, gboolean was_captive)
{
  g_autoptr (GPtrArray) orders = muster_orders_list (turn->game, man);
  gboolean tried = FALSE;

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    for (gsize i = 0; i < G_N_ELEMENTS (attempts); i++) {
      if (attempts[i].kind != order->kind)
        continue;

      if (!tried && was_captive && man->fate == MUSTER_FATE_CAPTIVE)
        tried = attempts[i].attempt (turn, man, order);
      else if (g_str_has_prefix (order->id, "month|"))
        MUSTER_RECORD (turn->game, NOT_HIS_TO_ORDER, .who = man->id,
                       .what = tried ? "one-attempt" : "needs-captive");
    }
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
    follow_orders (turn, man, g_hash_table_contains (were_captive, man));
    if (man->renown_until >= turn->month && muster_sheet_is_active (man))
      MUSTER_RECORD (turn->game, RENOWN_PAID, .who = man->id, .sp = man->renown);
  }
}
