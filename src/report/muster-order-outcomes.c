/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-order-outcomes.h"

#include <glib/gi18n-lib.h>

#define OF_FAVOURS "favour-spent favour-lacking favour-too-small favour-unused"
#define OF_APPLICATIONS \
  "application entry passed-over outsider-refused commissioned commission-paid appointed"
#define OF_ESCAPES "escaped escape-failed"

/* The kinds of event that answer each kind of order. An order that is not here is answered by the
 * events of its own section of the rules. */
/* clang-format off */
/* NOLINTBEGIN(bugprone-suspicious-missing-comma): the word lists are joined on purpose. */
static const char *const answers[MUSTER_N_ORDER_KINDS] = {
  [MUSTER_ORDER_OBJECTIVE] = "not-at-front mention mentioned decorated loot looted no-loot "
                             "promotion promoted promotion-blocked",
  [MUSTER_ORDER_DEATH_DIE] = "not-at-front bravery poltroonery death cowardice cowardice-noticed "
                             "disgraced",
  [MUSTER_ORDER_BRAVERY] = "not-at-front bravery death",
  [MUSTER_ORDER_POLTROONERY] = "not-at-front poltroonery death cowardice cowardice-noticed disgraced",
  [MUSTER_ORDER_NEVER_POLTROON] = "not-at-front death",
  [MUSTER_ORDER_SPY] = "not-at-front not-a-spy spying spied spy-charged spy-imprisoned",

  [MUSTER_ORDER_RANSOM] = "ransom-paid ransom-short ransomed",
  [MUSTER_ORDER_TRICKERY] = "guards-bribed bribe-short trickery " OF_ESCAPES,
  [MUSTER_ORDER_TUNNEL] = "tunnel crushed " OF_ESCAPES,
  [MUSTER_ORDER_SEDUCTION] = "seduction mistress-fate mistress-left mistress-gone " OF_ESCAPES,
  [MUSTER_ORDER_RESCUE] = "rescue-joined pursuit rescuer-killed rescuer-jailed renown",

  [MUSTER_ORDER_VOLUNTEER] = "frontier-joined frontier-changed frontier-refused frontier-placed "
                             "frontier-in-ranks",
  [MUSTER_ORDER_COMBINE_FAVOURS] = "favours-combined favours-not-combined",
  [MUSTER_ORDER_FAVOUR_HOSTILITY] = OF_FAVOURS,
  [MUSTER_ORDER_FAVOUR_FORCES] = OF_FAVOURS,
  [MUSTER_ORDER_FAVOUR_FORMATION] = OF_FAVOURS,
  [MUSTER_ORDER_FAVOUR_RELIEF] = OF_FAVOURS,
  [MUSTER_ORDER_PREFER] = "preference-met",

  [MUSTER_ORDER_FAVOUR_JOINING] = OF_FAVOURS,
  [MUSTER_ORDER_FAVOUR_CANDIDATE] = OF_FAVOURS,
  [MUSTER_ORDER_FAVOUR_UNSEAT] = OF_FAVOURS,
  [MUSTER_ORDER_FAVOUR_TRIAL] = OF_FAVOURS,
  [MUSTER_ORDER_APPLY] = OF_APPLICATIONS,
  [MUSTER_ORDER_APPLY_RANK] = OF_APPLICATIONS,
  [MUSTER_ORDER_BUY_RANK] = OF_APPLICATIONS,
  [MUSTER_ORDER_GIFT] = "gift-given gift-kept",
  [MUSTER_ORDER_RESIGN] = "resigned left-army",
  [MUSTER_ORDER_RESIGN_POST] = "resigned",
  [MUSTER_ORDER_DECLINE_PROMOTION] = "promotion-declined",
  [MUSTER_ORDER_ADMIT] = "enlisted",
  [MUSTER_ORDER_TURN_AWAY] = "turned-away",
  [MUSTER_ORDER_WAIVE] = "price-waived",
  [MUSTER_ORDER_PROMOTE] = "commissioned",
  [MUSTER_ORDER_REASSIGN] = "posted",
  [MUSTER_ORDER_PUNISH] = "punished",
  [MUSTER_ORDER_CHARGE] = "charged",
  [MUSTER_ORDER_OVERLOOK] = "overlooked",

  [MUSTER_ORDER_CHALLENGE] = "challenged challenged-early challenge-void challenge-repeated",
  [MUSTER_ORDER_ACCEPT_CHALLENGE] = "challenge-accepted reply-void",
  [MUSTER_ORDER_ACCEPT_CHALLENGES] = "challenge-accepted",
  [MUSTER_ORDER_REFUSE_CHALLENGE] = "challenge-refused challenge-scorned challenge-withdrawn "
                                    "duel-excused reply-void",
  [MUSTER_ORDER_REFUSE_CHALLENGES] = "challenge-refused challenge-scorned duel-excused",
  [MUSTER_ORDER_DUEL_GROUND] = "duel-met-as-named",
  [MUSTER_ORDER_FIGHT_WITH] = "split-refused duel-met duel-met-as-named wrong-weapon",

  [MUSTER_ORDER_BUY_HORSE] = "horses-bought horses-not-bought",
  [MUSTER_ORDER_SELL_HORSE] = "horses-sold horses-not-sold",
  [MUSTER_ORDER_PAY] = "money-sent money-not-sent",
  [MUSTER_ORDER_FAVOUR_EXAM] = OF_FAVOURS,
  [MUSTER_ORDER_DUTY] = "duty-done duty-barred",
  [MUSTER_ORDER_JOIN] = "join-barred rank-barred entry turned-away enlisted commission-paid "
                        "price-spared horses-bought",
  [MUSTER_ORDER_PRACTISE] = "drilled practised practice-barred practice-rewarded",
  [MUSTER_ORDER_ACADEMY] = "lesson-taken lesson-barred exam exam-passed exam-failed",
  [MUSTER_ORDER_REST] = "rested",
  [MUSTER_ORDER_OTHER] = "other-done story-told",
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */
/* clang-format on */

/* Whether one section is the other, or a part of it. */
static gboolean
is_within (const char *inner, const char *outer)
{
  return inner != NULL && outer != NULL && g_str_has_prefix (inner, outer) &&
         !g_ascii_isdigit (inner[strlen (outer)]);
}

/* Whether @event belongs to another week than @order, or to another opponent or alternative. */
static gboolean
is_elsewhere (const MusterOrder *order, const MusterEvent *event)
{
  g_autofree char *step = g_strdup_printf ("week-%d", order->week);

  if (order->week > 0 && g_str_has_prefix (event->step, "week-") &&
      !muster_same (event->step, step))
    return TRUE;

  if (order->kind == MUSTER_ORDER_ACCEPT_CHALLENGE || order->kind == MUSTER_ORDER_REFUSE_CHALLENGE)
    return !muster_same (order->who, event->other);

  return order->kind == MUSTER_ORDER_JOIN && order->unit != NULL && event->unit != NULL &&
         !muster_same (order->unit, event->unit);
}

gboolean
muster_order_is_answered_by (const MusterOrder *order, const MusterEvent *event)
{
  const MusterEventInfo *info = muster_event_kind_get_info (event->kind);
  const char *rule = muster_order_kind_get_info (order->kind)->rule;

  if (event->kind == MUSTER_EVENT_WEEKS_AT_FRONT || event->kind == MUSTER_EVENT_WEEKS_IN_PRISON)
    return order->week > 0;
  if (event->step == NULL || is_elsewhere (order, event))
    return FALSE;
  if (event->kind == MUSTER_EVENT_ORDER_BARRED)
    return muster_same (event->text, _ (muster_order_kind_get_info (order->kind)->title));
  if (answers[order->kind] != NULL)
    return muster_words_contain (answers[order->kind], info->id);

  /* A refusal may cite only the chapter. */
  return (rule != NULL && muster_same (info->section, rule)) ||
         (info->topic == MUSTER_TOPIC_ORDERS && is_within (rule, info->section));
}
