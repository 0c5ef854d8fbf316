/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-charges.h"

#include "muster-posting.h"

static const MusterSheet *
get_office_holder (MusterGame *game, const char *office)
{
  return muster_sheet_lookup (game, muster_post_lookup (game, office)->holder);
}

/* The commander of @unit or, if that is @man himself or nobody, the next one up. */
static const MusterSheet *
find_superior (MusterGame *game, const MusterSheet *man, const MusterUnitData *unit)
{
  for (; unit != NULL; unit = muster_army_get_parent (game, unit, MUSTER_SEASON_THIS)) {
    const MusterSheet *chief = muster_vacancy_get_chief (game, unit);

    if (chief != NULL && chief != man)
      return chief;
  }

  return NULL;
}

const MusterSheet *
muster_charges_get_auditor (MusterGame *game, const MusterSheet *man)
{
  const MusterUnitData *unit = muster_service_get_unit (game, man);
  const MusterUnitData *regiment = muster_service_get_regiment (game, man);
  const MusterSheet *auditor;

  if (regiment != NULL && !muster_army_is_in_field (game, unit))
    auditor = get_office_holder (game, regiment->arm == MUSTER_ARM_INFANTRY ? "inspector-of-foot"
                                                                            : "inspector-of-horse");
  else
    auditor = find_superior (game, man, regiment ? regiment : unit);

  if (auditor == NULL || auditor == man)
    auditor = get_office_holder (game, "judge-advocate");

  return auditor == NULL || auditor == man ? get_office_holder (game, "minister-of-war") : auditor;
}

static const char *
add_offence (MusterGame *game, const char *offences, const char *offence)
{
  return muster_words_contain (offences, offence)
           ? offences
           : muster_game_intern_take (game, muster_words_append (offences, offence));
}

static void
charge (MusterTurn *turn, const MusterSheet *man, const MusterSheet *accuser, const char *offence)
{
  MusterSheet *edited = MUSTER_EDIT (turn->game, man);

  /* A new charge does not put off a trial that is already due. */
  if (man->charges == NULL)
    edited->charged = turn->month;
  edited->charges = add_offence (turn->game, man->charges, offence);
  muster_game_record (turn->game, &(MusterEvent){ .kind = accuser ? MUSTER_EVENT_CHARGED
                                                                  : MUSTER_EVENT_CHARGED_BY_CROWN,
                                                  .who = man->id,
                                                  .other = accuser ? accuser->id : NULL,
                                                  .unit = man->regiment,
                                                  .what = offence });
}

void
muster_charges_report (MusterTurn *turn, const MusterSheet *man, const char *offence)
{
  MusterGame *game = turn->game;
  const MusterSheet *authority =
    muster_same (offence, "embezzlement")
      ? muster_charges_get_auditor (game, man)
      : find_superior (game, man, muster_army_lookup (game, man->regiment));

  if (authority == NULL || authority->is_npc) {
    charge (turn, man, authority, offence);
    return;
  }

  /* Whoever has the first report of a month deals with them all. */
  if (man->reported_to == NULL)
    MUSTER_EDIT (game, man)->reported_to = authority->id;
  MUSTER_EDIT (game, man)->reported = add_offence (game, man->reported, offence);
  MUSTER_RECORD (game, OFFENCE_REPORTED, .who = man->id, .other = man->reported_to,
                 .what = offence);
  MUSTER_RECORD (game, REPORT_RECEIVED, .who = man->reported_to, .other = man->id, .what = offence);
}

static void
close_report (MusterTurn *turn, const MusterSheet *man, gboolean charges)
{
  g_auto (GStrv) offences = muster_words_split (man->reported);
  const MusterSheet *authority = muster_sheet_lookup (turn->game, man->reported_to);
  MusterSheet *edited = MUSTER_EDIT (turn->game, man);

  edited->reported = edited->reported_to = NULL;
  for (int i = 0; charges && offences[i] != NULL; i++)
    charge (turn, man, authority, offences[i]);
  if (!muster_words_contain (man->charges, "embezzlement"))
    edited->embezzled = 0;
}

static void
overlook (MusterTurn *turn, const MusterSheet *man)
{
  MUSTER_RECORD (turn->game, OVERLOOKED, .who = man->id, .other = man->reported_to);
  close_report (turn, man, FALSE);
}

void
muster_charges_add_duty (MusterTurn *turn, const MusterSheet *man, int weeks)
{
  int room =
    muster_ruleset_get_figure (turn->rules, "court-martial", "most-duty") - man->extra_duty;

  MUSTER_EDIT (turn->game, man)->new_duty = MIN (man->new_duty + weeks, MAX (room, 0));
}

static void
carry_out (MusterTurn *turn, const MusterSheet *superior, const MusterOrder *order)
{
  const MusterSheet *man = muster_sheet_lookup (turn->game, order->who);
  gboolean has_report = muster_same (man->reported_to, superior->id);

  if (order->kind == MUSTER_ORDER_OVERLOOK) {
    overlook (turn, man);
  } else if (order->kind == MUSTER_ORDER_PUNISH) {
    muster_charges_add_duty (turn, man, order->number);
    MUSTER_RECORD (turn->game, PUNISHED, .who = man->id, .other = superior->id,
                   .unit = man->regiment, .number = order->number);
    if (has_report)
      close_report (turn, man, FALSE);
  } else if (has_report) {
    close_report (turn, man, TRUE);
  } else {
    charge (turn, man, superior, order->word ? order->word : "insubordination");
  }
}

void
muster_charges_resolve (MusterTurn *turn)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (turn->game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    g_autoptr (GPtrArray) orders = muster_orders_list (turn->game, man);

    MUSTER_FOR_EACH (MusterOrder, order, orders) {
      if ((order->kind == MUSTER_ORDER_PUNISH || order->kind == MUSTER_ORDER_CHARGE ||
           order->kind == MUSTER_ORDER_OVERLOOK) &&
          muster_posting_allows (turn->game, man, order))
        carry_out (turn, man, order);
    }
  }

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    MusterEvent question = { .kind = MUSTER_EVENT_REPORT_DECISION,
                             .who = man->id,
                             .other = man->reported_to,
                             .other_text = man->reported };

    if (man->reported_to == NULL)
      continue;

    if (muster_same (muster_turn_decide (turn, &question, "charge overlook", "charge").choice,
                     "charge"))
      close_report (turn, man, TRUE);
    else
      overlook (turn, man);
  }
}
