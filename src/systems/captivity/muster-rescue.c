/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-captivity-private.h"

/* Those who share a prisoner, however indirectly, go together. */
typedef struct {
  GPtrArray *rescuers;
  GPtrArray *prisoners;
  const MusterSheet *planner;
  const char *plan;
} Party;

/* A pursuit that the dice will not end is ended in the rescuer's favour. */
#define MAX_PURSUITS 10

static gboolean
is_prisoner (MusterGame *game, const char *id)
{
  const MusterSheet *man = muster_sheet_lookup (game, id);

  return man != NULL && !man->is_npc && man->fate == MUSTER_FATE_CAPTIVE;
}

const char *
muster_rescue_judge (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return is_prisoner (game, order->who) || is_prisoner (game, order->word) ? NULL
                                                                           : "needs-prisoner";
}

gboolean
muster_rescue_join (MusterTurn *turn, const MusterSheet *man, const MusterOrder *order)
{
  const char *ids[] = { order->who, order->word };

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    if (is_prisoner (turn->game, ids[i]))
      MUSTER_TELL (turn->game, RESCUE_JOINED, .who = man->id, .other = ids[i], .text = order->text);

  return TRUE;
}

static void
add_once (GPtrArray *men, const MusterSheet *man)
{
  if (!g_ptr_array_find (men, man, NULL))
    g_ptr_array_add (men, (gpointer) man);
}

/* Moves the first of @pledges, and all that are linked to it, into @party. */
static void
gather_party (MusterGame *game, GPtrArray *pledges, Party *party)
{
  for (guint i = 0; i < pledges->len;) {
    const MusterEvent *pledge = pledges->pdata[i];
    const MusterSheet *rescuer = muster_sheet_lookup (game, pledge->who),
                      *prisoner = muster_sheet_lookup (game, pledge->other);

    if (party->rescuers->len > 0 && !g_ptr_array_find (party->rescuers, rescuer, NULL) &&
        !g_ptr_array_find (party->prisoners, prisoner, NULL)) {
      i++;
      continue;
    }

    add_once (party->rescuers, rescuer);
    add_once (party->prisoners, prisoner);
    if (party->plan == NULL) {
      party->plan = pledge->text;
      party->planner = rescuer;
    }

    g_ptr_array_remove_index (pledges, i);
    i = 0;
  }
}

static void
win_renown (MusterTurn *turn, const MusterSheet *man)
{
  int sp = muster_turn_roll (turn, MUSTER_ABOUT (RENOWN_ROLL, .who = man->id),
                             &(MusterRoll){ 1, muster_captivity_get_figure (turn, "renown-sides") })
             .total;
  MusterCaptivity *captivity = MUSTER_EDIT (turn->game, muster_captivity_get (turn->game, man));

  captivity->renown = captivity->renown_until >= turn->month ? MAX (sp, captivity->renown) : sp;
  captivity->renown_until = turn->month + muster_captivity_get_figure (turn, "renown-months") - 1;
}

static const char *
flee (MusterTurn *turn, const MusterSheet *man, const MusterBands *bands)
{
  MusterSum bonus = {
    1, { { "ma", muster_ruleset_get_int_for (turn->rules, "rescue-ma", man->ma, "value") } }
  };

  for (int pursuit = 1; pursuit <= MAX_PURSUITS; pursuit++) {
    g_autofree char *which = g_strdup_printf ("%d", pursuit);
    const char *outcome =
      muster_turn_roll (turn, MUSTER_ABOUT (PURSUIT_ROLL, .who = man->id, .which = which),
                        &(MusterRoll){ 1, .bonus = &bonus, .bands = bands })
        .outcome;

    if (!muster_same (outcome, "pursued"))
      return outcome;
  }

  return "rescued";
}

static void
befall (MusterTurn *turn, const MusterSheet *man, const char *outcome)
{
  int bribe = muster_captivity_get_figure (turn, "rescue-bribe");

  if (muster_same (outcome, "rescued"))
    win_renown (turn, man);
  else if (muster_same (outcome, "killed"))
    muster_captivity_seal_fate (turn, man, MUSTER_FATE_DEAD, MUSTER_EVENT_RESCUER_KILLED);
  else if (muster_same (outcome, "intercepted") && man->cash >= bribe)
    MUSTER_TELL (turn->game, GUARDS_BRIBED, .who = man->id, .crowns = -bribe);
  else
    muster_captivity_seal_fate (turn, man, MUSTER_FATE_CAPTIVE, MUSTER_EVENT_RESCUER_JAILED);
}

static const MusterSheet *
get_first_by_id (GPtrArray *men)
{
  const MusterSheet *first = men->pdata[0];

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (strcmp (man->id, first->id) < 0)
      first = man;
  }

  return first;
}

static void
strike (MusterTurn *turn, const Party *party)
{
  MusterBands bands = muster_bands_from_table (muster_ruleset_get_table (turn->rules, "rescue"));
  MusterSum bonus = { 0 };
  const char *outcome;
  gboolean pursued;

  muster_captivity_judge_plan (turn, party->planner, party->plan, "rescue", &bonus);
  muster_sum_add (&bonus, "rescuers",
                  (int) party->rescuers->len / muster_captivity_get_figure (turn, "rescuers"));
  muster_sum_add (&bonus, "prisoners",
                  ((int) party->prisoners->len - 1) *
                    muster_captivity_get_figure (turn, "prisoner"));

  outcome = muster_turn_roll (
              turn, MUSTER_ABOUT (RESCUE_ROLL, .who = get_first_by_id (party->prisoners)->id),
              &(MusterRoll){ 1, .bonus = &bonus, .bands = &bands })
              .outcome;
  pursued = muster_same (outcome, "pursued");

  MUSTER_FOR_EACH (MusterSheet, prisoner, party->prisoners) {
    if (pursued || muster_same (outcome, "rescued"))
      muster_captivity_seal_fate (turn, prisoner, MUSTER_FATE_LIVING, MUSTER_EVENT_RESCUED);
  }

  MUSTER_FOR_EACH (MusterSheet, rescuer, party->rescuers) {
    MUSTER_UNDER_ORDER (turn->game, muster_orders_find (turn->game, rescuer, MUSTER_ORDER_RESCUE));

    befall (turn, rescuer, pursued ? flee (turn, rescuer, &bands) : outcome);
  }
}

void
muster_rescue_resolve (MusterTurn *turn)
{
  MusterGame *game = turn->game;
  g_autoptr (GPtrArray) events =
    muster_journal_list_month (muster_game_get_journal (game), turn->month);
  g_autoptr (GPtrArray) pledges = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    const MusterSheet *rescuer =
      event->kind == MUSTER_EVENT_RESCUE_JOINED ? muster_sheet_lookup (game, event->who) : NULL;
    const MusterSheet *prisoner = rescuer ? muster_sheet_lookup (game, event->other) : NULL;

    if (prisoner != NULL && rescuer->fate == MUSTER_FATE_LIVING &&
        prisoner->fate == MUSTER_FATE_CAPTIVE)
      g_ptr_array_add (pledges, (gpointer) event);
  }

  while (pledges->len > 0) {
    g_autoptr (GPtrArray) rescuers = g_ptr_array_new ();
    g_autoptr (GPtrArray) prisoners = g_ptr_array_new ();
    Party party = { rescuers, prisoners };

    gather_party (game, pledges, &party);
    strike (turn, &party);
  }
}
