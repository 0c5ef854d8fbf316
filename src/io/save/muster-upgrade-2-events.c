/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-upgrade-2-events.h"

#include "muster-history.h"
#include "muster-order-handler.h"
#include "muster-publishing.h"

#define OF_APPLICATIONS \
  "application entry passed-over outsider-refused commissioned commission-paid appointed"
#define OF_ESCAPES "escaped escape-failed"

/* Format 1 did not say which order caused an event, so that goes by their kinds. An order that is
 * not here takes the events of its own section of the rules. */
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
  [MUSTER_ORDER_PREFER] = "preference-met",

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

/* A refusal held the title of its order, in either language that there was. */
/* clang-format off */
static const struct {
  const char *id;
  const char *english;
  const char *french;
} titles[] = {
  { "apply", "Apply for a post", "Postuler à un poste" },
  { "apply-rank", "Apply for a rank in a regiment", "Solliciter un grade dans un régiment" },
  { "buy-rank", "Buy the next rank", "Acheter le grade suivant" },
  { "ask-aside", "Ask an NPC to step aside", "Demander à un PNJ de se retirer" },
  { "gift", "Give crowns to an NPC colonel", "Offrir des écus à un colonel PNJ" },
  { "embezzle", "Embezzle", "Détourner des fonds" },
  { "resign", "Resign from the army", "Démissionner de l’armée" },
  { "resign-post", "Give up a command, staff post or office", "Quitter un commandement, un poste d’état-major ou une charge" },
  { "remove-officer", "Remove an NPC officer", "Démettre un officier PNJ" },
  { "promote", "Promote a man", "Promouvoir un homme" },
  { "reassign", "Move an officer to another post", "Muter un officier à un autre poste" },
  { "punish", "Punish a man", "Punir un homme" },
  { "charge", "Charge a man", "Poursuivre un homme" },
  { "overlook", "Overlook a report", "Fermer les yeux sur un rapport" },
  { "appoint", "Appoint an applicant", "Nommer un candidat" },
};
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

static gboolean
is_answered_by (const MusterOrder *order, const MusterEvent *event)
{
  const MusterEventInfo *info = muster_event_kind_get_info (event->kind);
  const char *rule = muster_order_kind_get_info (order->kind)->rule;

  if (event->kind == MUSTER_EVENT_WEEKS_AT_FRONT || event->kind == MUSTER_EVENT_WEEKS_IN_PRISON)
    return order->week > 0;
  if (is_elsewhere (order, event))
    return FALSE;
  if (event->kind == MUSTER_EVENT_ORDER_BARRED)
    return muster_same (event->quotes, muster_order_kind_get_info (order->kind)->id);
  if (muster_order_get_handler (order)->phase == MUSTER_PHASE_FAVOURS)
    return muster_same (event->which, order->id) ||
           (event->which == NULL && event->number == order->number &&
            muster_words_contain ("favour-lacking favour-unused", info->id));
  if (answers[order->kind] != NULL)
    return muster_words_contain (answers[order->kind], info->id);

  /* A refusal may cite only the chapter. */
  return (rule != NULL && muster_same (info->section, rule)) ||
         (info->topic == MUSTER_TOPIC_ORDERS && is_within (rule, info->section));
}

/* The orders of each man in one month. */
typedef struct {
  MusterGame *game;
  MusterMonth month;
  GHashTable *orders; /* by sheet */
} Stamper;

static void
stamp (Stamper *self, MusterEvent *event, const char *id)
{
  const MusterSheet *man = muster_sheet_lookup (self->game, id);
  GPtrArray *orders;

  if (man == NULL || man->is_npc)
    return;

  if (event->month != self->month)
    g_hash_table_remove_all (self->orders);
  self->month = event->month;

  orders = g_hash_table_lookup (self->orders, man);
  if (orders == NULL) {
    orders = muster_orders_list_for_month (self->game, man, event->month);
    g_hash_table_insert (self->orders, (gpointer) man, orders);
  }

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (muster_order_get_handler (order)->holds == NULL && is_answered_by (order, event)) {
      g_autofree char *cause = muster_order_dup_cause (self->game, order);

      event->orders =
        muster_game_intern_take (self->game, muster_words_append (event->orders, cause));
    }
  }
}

static void
quote_order (MusterEvent *refusal)
{
  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++) {
    if (muster_same (refusal->text, titles[i].english) ||
        muster_same (refusal->text, titles[i].french)) {
      refusal->quotes = titles[i].id;
      refusal->text = NULL;
    }
  }
}

/* It held the title of the roll, which comes next. */
static void
quote_roll (MusterEvent *question, const MusterEvent *roll)
{
  MusterEvent quoting = muster_event_quote (question->kind, roll);

  quoting.type = question->type;
  quoting.month = question->month;
  quoting.step = question->step;
  quoting.which = question->which;
  quoting.choices = question->choices;
  quoting.outcome = question->outcome;
  if (muster_event_is_roll (roll))
    *question = quoting;
}

/* Nothing has seen these events yet, so they can be altered in place. A month that is published
 * must stay so, though its fingerprint changes. */
static void
mend_month (Stamper *self, MusterMonth month, GPtrArray *results)
{
  g_autoptr (GPtrArray) events = results;
  const MusterEdition *edition = muster_edition_get (self->game, month);
  g_autofree char *before = edition->published ? muster_results_dup_fingerprint (events) : NULL;
  const char *after;

  for (guint i = 0; i < events->len; i++) {
    MusterEvent *event = events->pdata[i];

    if (event->kind == MUSTER_EVENT_ORDER_BARRED)
      quote_order (event);
    if (event->kind == MUSTER_EVENT_OVERRULE_STALE && i + 1 < events->len)
      quote_roll (event, events->pdata[i + 1]);
    stamp (self, event, event->who);
    stamp (self, event, event->other);
  }

  if (before == NULL)
    return;

  after = muster_game_intern_take (self->game, muster_results_dup_fingerprint (events));
  if (muster_same (edition->published, before))
    MUSTER_EDIT (self->game, edition)->published = after;
  if (muster_same (edition->corrected, before))
    MUSTER_EDIT (self->game, edition)->corrected = after;
}

void
muster_upgrade_2_mend_events (MusterGame *game)
{
  g_autoptr (GHashTable) orders =
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  const GSList *replaced = muster_game_get_log (game)->replaced;
  MusterMonth first = muster_journal_get_first_month (muster_game_get_journal (game));
  Stamper self = { game, MUSTER_MONTH_NONE, orders };

  for (MusterMonth month = first;
       first != MUSTER_MONTH_NONE && month <= muster_game_get_month (game); month++)
    mend_month (&self, month, muster_results_list (game, month));

  if (replaced != NULL) {
    MusterMonth month = ((const MusterChangeSet *) replaced->data)->month;

    mend_month (&self, month, muster_results_list_from_log (replaced, month));
  }

  muster_history_reindex (muster_game_get_history (game));
}
