/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-weeks.h"

#include "muster-captivity.h"
#include "muster-charges.h"
#include "muster-service.h"
#include "muster-week-private.h"

gboolean
muster_week_recalls (const MusterWeek *self, MusterEventKind kind, const char *unit)
{
  g_autoptr (GPtrArray) events =
    muster_journal_list_for_character (muster_game_get_journal (self->game), self->man->id);

  for (guint i = events->len; i > 0; i--) {
    const MusterEvent *event = events->pdata[i - 1];

    if (event->month != self->turn->month)
      break;
    if (event->kind == kind && muster_same (event->who, self->man->id) &&
        muster_same (event->unit, unit))
      return TRUE;
  }

  return FALSE;
}

static gboolean
compare (int value, const char *comparison, int mark)
{
  if (muster_same (comparison, "above"))
    return value > mark;
  if (muster_same (comparison, "below"))
    return value < mark;

  return comparison ? value >= mark : value == mark;
}

static gboolean
holds (const MusterWeek *week, const MusterOrder *condition)
{
  const MusterSheet *man = week->man;

  switch (condition->kind) {
  case MUSTER_ORDER_IF_ACCEPTED:
    return condition->number > 0 ? man->joined_week == condition->number : man->joined_week > 0;
  case MUSTER_ORDER_IF_RANK:
    return compare ((int) man->rank, condition->word,
                    muster_choice_lookup (muster_rank_terms, condition->rank));
  case MUSTER_ORDER_IF_CASH:
    return compare (man->cash, condition->word, condition->number);
  case MUSTER_ORDER_IF_SL:
    return compare (man->sl, condition->word, condition->number);
  case MUSTER_ORDER_IF_WOUNDED:
    return man->damage > 0;
  case MUSTER_ORDER_IF_AT_FRONT:
    return muster_service_get_status (week->game, man) == MUSTER_STATUS_FRONT;
  default:
    return FALSE;
  }
}

static gboolean
is_in_paris (const MusterWeek *week)
{
  return muster_service_get_status (week->game, week->man) == MUSTER_STATUS_PARIS;
}

static void
explain_absence (const MusterWeek *week)
{
  MusterEventKind kind = week->man->fate == MUSTER_FATE_CAPTIVE ? MUSTER_EVENT_WEEKS_IN_PRISON
                                                                : MUSTER_EVENT_WEEKS_AT_FRONT;

  if (!muster_week_recalls (week, kind, NULL))
    muster_game_record (week->game, &(MusterEvent){ .kind = kind, .who = week->man->id });
}

/* Returns whether that settles the week. */
static gboolean
attempt (MusterWeek *week, const MusterOrder *order)
{
  if (!is_in_paris (week)) {
    explain_absence (week);
    return TRUE;
  }

  switch (order->kind) {
  case MUSTER_ORDER_JOIN:
    return muster_week_join (week, order);
  case MUSTER_ORDER_DUTY:
    return muster_week_do_duty (week);
  case MUSTER_ORDER_PRACTISE:
    return muster_week_practise (week, order);
  case MUSTER_ORDER_ACADEMY:
    return muster_week_study (week, order);
  case MUSTER_ORDER_OTHER:
    return muster_week_do_other (week, order);
  case MUSTER_ORDER_RESCUE:
    return muster_rescue_join (week->turn, week->man, order);
  case MUSTER_ORDER_REST:
    MUSTER_WEEK_RECORD (week, RESTED);
    return TRUE;
  default:
    return FALSE;
  }
}

static gboolean
follow_orders (MusterWeek *week)
{
  g_autoptr (GPtrArray) orders = muster_orders_list (week->game, week->man);
  gboolean allowed = TRUE;

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (order->week != week->number)
      continue;

    if (muster_order_kind_get_info (order->kind)->section == MUSTER_SECTION_CONDITION)
      allowed = allowed && holds (week, order) != order->negated;
    else if (allowed && attempt (week, order))
      return TRUE;
    else
      allowed = TRUE;
  }

  return FALSE;
}

/* A recruit owes no more weeks than the month has left. */
static int
count_owed (const MusterWeek *week, int n_extra)
{
  const MusterSheet *man = week->man;

  if (man->rank == MUSTER_RANK_CIVILIAN || !is_in_paris (week))
    return 0;

  return MIN (muster_paris_count_duty (week->game, man) + n_extra,
              MUSTER_N_WEEKS - man->joined_week);
}

/* 4.2.2.1, 4.2.1: his rank's duty comes first, and any more works off a punishment. */
static void
call_roll (const MusterWeek *week)
{
  const MusterSheet *man = week->man;
  int regular = count_owed (week, 0);
  int shirked = count_owed (week, man->extra_duty) - MAX (man->duty_done, regular);
  MusterSheet *edited;

  if (man->duty_done < regular) {
    MUSTER_RECORD (week->game, DUTY_NEGLECTED, .who = man->id, .number = regular - man->duty_done);
    muster_charges_report (week->turn, man, "missed-duty");
  }
  if (shirked > 0) {
    MUSTER_RECORD (week->game, PUNISHMENT_SHIRKED, .who = man->id, .number = shirked);
    muster_charges_report (week->turn, man, "insubordination");
  }

  if (man->duty_done == 0 && man->joined_week == 0 && man->new_duty == 0)
    return;

  edited = MUSTER_EDIT (week->game, man);
  edited->extra_duty -= CLAMP (man->duty_done - regular, 0, man->extra_duty);
  edited->extra_duty += man->new_duty;
  edited->new_duty = 0;
  edited->duty_done = 0;
  edited->joined_week = 0;
}

static void
run_week (MusterTurn *turn, int number)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (turn->game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    MusterWeek week = { turn, turn->game, man, number, { (char) ('0' + number) } };

    if (!follow_orders (&week) && week.n_rejections == 0 &&
        man->duty_done < count_owed (&week, man->extra_duty))
      muster_week_do_duty (&week);
    if (number == MUSTER_N_WEEKS)
      call_roll (&week);
  }
}

void
muster_weeks_run_first (MusterTurn *turn)
{
  run_week (turn, 1);
}

void
muster_weeks_run_second (MusterTurn *turn)
{
  run_week (turn, 2);
}

void
muster_weeks_run_third (MusterTurn *turn)
{
  run_week (turn, 3);
}

void
muster_weeks_run_fourth (MusterTurn *turn)
{
  run_week (turn, MUSTER_N_WEEKS);
}
