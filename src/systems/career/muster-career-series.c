/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-career-series.h"

/* Sets @value and returns TRUE if @event has one to give. */
typedef gboolean (*ReadFunc) (const MusterEvent *event, int *value);

static gboolean
read_number (const MusterEvent *event, int *value)
{
  *value = event->number;

  return TRUE;
}

static gboolean
read_edited_sl (const MusterEvent *event, int *value)
{
  return muster_same (event->what, "sl") && event->text != NULL &&
         muster_text_parse_int (event->text, value);
}

static gboolean
read_rank (const MusterEvent *event, int *value)
{
  int rank = muster_choice_lookup (muster_rank_terms, event->rank);

  if (rank >= 0)
    *value = rank;

  return rank >= 0;
}

static gboolean
read_civilian (const MusterEvent *event, int *value)
{
  *value = MUSTER_RANK_CIVILIAN;

  return TRUE;
}

/* The kinds of event that set the SL or the rank of their `who`. Cash needs no entries, since any
 * event may carry crowns. */
static const struct {
  MusterSeries series;
  MusterEventKind kind;
  ReadFunc read;
} sources[] = {
  { MUSTER_SERIES_SL, MUSTER_EVENT_ARRIVED, read_number },
  { MUSTER_SERIES_SL, MUSTER_EVENT_SL_ROSE, read_number },
  { MUSTER_SERIES_SL, MUSTER_EVENT_SL_FELL, read_number },
  { MUSTER_SERIES_SL, MUSTER_EVENT_SL_FORFEITED, read_number },
  { MUSTER_SERIES_SL, MUSTER_EVENT_SHEET_EDITED, read_edited_sl },
  { MUSTER_SERIES_RANK, MUSTER_EVENT_ARRIVED, read_civilian },
  { MUSTER_SERIES_RANK, MUSTER_EVENT_LEFT_ARMY, read_civilian },
  { MUSTER_SERIES_RANK, MUSTER_EVENT_DISMISSED, read_civilian },
  { MUSTER_SERIES_RANK, MUSTER_EVENT_ENLISTED, read_rank },
  { MUSTER_SERIES_RANK, MUSTER_EVENT_RANK_SET, read_rank },
  { MUSTER_SERIES_RANK, MUSTER_EVENT_PROMOTED, read_rank },
  { MUSTER_SERIES_RANK, MUSTER_EVENT_BREVETTED, read_rank },
  { MUSTER_SERIES_RANK, MUSTER_EVENT_RANK_CONFIRMED, read_rank },
  { MUSTER_SERIES_RANK, MUSTER_EVENT_COMMISSIONED, read_rank },
  { MUSTER_SERIES_RANK, MUSTER_EVENT_DEMOTED, read_rank },
  { MUSTER_SERIES_RANK, MUSTER_EVENT_BREVET_LAPSED, read_rank },
  { MUSTER_SERIES_RANK, MUSTER_EVENT_RESIGNED, read_civilian },
  { MUSTER_SERIES_RANK, MUSTER_EVENT_PROMOTION_DECLINED, read_civilian },
  { MUSTER_SERIES_RANK, MUSTER_EVENT_CASHIERED, read_civilian },
};

static gboolean
read_payment (const MusterEvent *event, int *balance)
{
  *balance = CLAMP (*balance + event->crowns, -MUSTER_MAX_AMOUNT, MUSTER_MAX_AMOUNT);

  return event->crowns != 0 || event->kind == MUSTER_EVENT_OPENING_PURSE;
}

static gboolean
read_event (MusterSeries series, const MusterEvent *event, int *value)
{
  if (series == MUSTER_SERIES_CASH)
    return read_payment (event, value);

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    if (sources[i].kind == event->kind && sources[i].series == series)
      return sources[i].read (event, value);

  return FALSE;
}

static int
get_present_value (const MusterSheet *man, MusterSeries series)
{
  switch (series) {
  case MUSTER_SERIES_SL:
    return man->sl;
  case MUSTER_SERIES_CASH:
    return man->cash;
  default:
    return (int) man->rank;
  }
}

/* Carries the last value on to @month, which then closes at @value. */
static void
close_month (GArray *points, MusterMonth month, int value)
{
  MusterSeriesPoint point = { month, value };

  if (points->len == 0)
    g_array_append_val (points, point);

  point = g_array_index (points, MusterSeriesPoint, points->len - 1);
  while (point.month < month) {
    point.month++;
    g_array_append_val (points, point);
  }
  g_array_index (points, MusterSeriesPoint, points->len - 1).value = value;
}

GArray *
muster_career_list_series (MusterGame *game, const MusterSheet *man, MusterSeries series)
{
  g_autoptr (GPtrArray) events =
    muster_journal_list_for_character (muster_game_get_journal (game), man->id);
  GArray *points = g_array_new (FALSE, FALSE, sizeof (MusterSeriesPoint));
  MusterMonth end = muster_game_get_month (game);
  int value = 0;

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (!muster_same (event->who, man->id))
      continue;
    if (read_event (series, event, &value))
      close_month (points, event->month, value);
    if (!muster_sheet_is_active (man))
      end = event->month;
  }
  close_month (points, end, get_present_value (man, series));

  return points;
}

GArray *
muster_career_list_ledger (MusterGame *game, const MusterSheet *man)
{
  g_autoptr (GPtrArray) events =
    muster_journal_list_for_character (muster_game_get_journal (game), man->id);
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (MusterLedgerLine));
  MusterLedgerLine line = { 0 };

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    line.event = event;
    if (muster_same (event->who, man->id) && read_payment (event, &line.balance))
      g_array_append_val (lines, line);
  }

  return lines;
}
