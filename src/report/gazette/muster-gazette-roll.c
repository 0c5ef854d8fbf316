/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-gazette.h"

#include <glib/gi18n-lib.h>

#include "muster-publishing.h"
#include "muster-terms.h"

static void
follow (MusterTrace *trace, const MusterEvent *event)
{
  if (event->rank != NULL)
    trace->rank = event->rank;

  switch (event->kind) {
  case MUSTER_EVENT_ENLISTED:
  case MUSTER_EVENT_COMMISSIONED:
    trace->regiment = event->unit;
    break;
  case MUSTER_EVENT_LEFT_ARMY:
  case MUSTER_EVENT_DISMISSED:
  case MUSTER_EVENT_RESIGNED:
  case MUSTER_EVENT_PROMOTION_DECLINED:
  case MUSTER_EVENT_CASHIERED:
    trace->rank = trace->regiment = NULL;
    break;
  case MUSTER_EVENT_RANSOMED:
  case MUSTER_EVENT_ESCAPED:
  case MUSTER_EVENT_RESCUED:
    trace->fate = NULL;
    break;
  case MUSTER_EVENT_RESCUER_JAILED:
  case MUSTER_EVENT_CAPTURED:
  case MUSTER_EVENT_SPY_IMPRISONED:
    trace->fate = muster_fate_terms[MUSTER_FATE_CAPTIVE];
    break;
  case MUSTER_EVENT_CRUSHED:
  case MUSTER_EVENT_RESCUER_KILLED:
  case MUSTER_EVENT_DUEL_KILLED:
  case MUSTER_EVENT_EXECUTED:
  case MUSTER_EVENT_KILLED:
    trace->fate = muster_fate_terms[MUSTER_FATE_DEAD];
    trace->gone = event->month;
    break;
  case MUSTER_EVENT_SILENT_RETIRED:
    trace->fate = muster_fate_terms[MUSTER_FATE_RETIRED];
    trace->gone = event->month;
    break;
  case MUSTER_EVENT_FATE_SET:
    trace->fate =
      muster_same (event->what, muster_fate_terms[MUSTER_FATE_LIVING]) ? NULL : event->what;
    trace->gone =
      trace->fate == NULL || muster_same (trace->fate, muster_fate_terms[MUSTER_FATE_CAPTIVE])
        ? MUSTER_MONTH_NONE
        : event->month;
    break;
  default:
    break;
  }
}

static gboolean
is_public_fact_of (const MusterEvent *event, const MusterSheet *man)
{
  return muster_same (event->who, man->id) && muster_event_is_public_fact (event);
}

static gboolean
tells_of_arrival (const GPtrArray *history, const MusterSheet *man)
{
  MUSTER_FOR_EACH (MusterEvent, event, history) {
    if (event->kind == MUSTER_EVENT_ARRIVED && is_public_fact_of (event, man))
      return TRUE;
  }

  return FALSE;
}

/* The last event that has a bearing on it decides. */
static gboolean
ends_with_departure (const GPtrArray *history, const MusterSheet *man)
{
  MusterTrace trace = { .gone = G_MAXINT };

  for (guint i = history->len; i > 0 && trace.gone == G_MAXINT; i--)
    if (is_public_fact_of (history->pdata[i - 1], man))
      follow (&trace, history->pdata[i - 1]);

  return trace.gone != G_MAXINT && trace.gone != MUSTER_MONTH_NONE;
}

gboolean
muster_gazette_is_of_other_times (MusterReport *self, const MusterSheet *man)
{
  g_autoptr (GPtrArray) history =
    muster_journal_list_for_character (muster_game_get_journal (self->game), man->id);

  if (history->len == 0)
    return FALSE;
  if (((const MusterEvent *) history->pdata[0])->month > self->month)
    return tells_of_arrival (history, man);

  return !muster_sheet_is_active (man) &&
         ((const MusterEvent *) history->pdata[history->len - 1])->month < self->month &&
         ends_with_departure (history, man);
}

MusterTrace
muster_gazette_trace (MusterReport *self, const MusterSheet *man)
{
  g_autoptr (GPtrArray) history =
    muster_journal_list_for_character (muster_game_get_journal (self->game), man->id);
  MusterTrace trace = { 0 };

  MUSTER_FOR_EACH (MusterEvent, event, history) {
    if (event->month > self->month && trace.arrived != MUSTER_MONTH_NONE)
      break;
    if (!is_public_fact_of (event, man))
      continue;

    if (event->kind == MUSTER_EVENT_ARRIVED)
      trace.arrived = event->month;
    if (event->month <= self->month)
      follow (&trace, event);
  }

  return trace;
}

static void
add_man (MusterReport *self, MusterBlock *table, const MusterSheet *man, gboolean is_past)
{
  MusterTrace then = muster_gazette_trace (self, man);
  g_autofree char *regiment =
    muster_report_dup_unit_name (self, is_past ? then.regiment : man->regiment);

  /* The dead appear once more, in the month of their death. */
  if (then.arrived > self->month || (then.gone != MUSTER_MONTH_NONE && then.gone < self->month))
    return;

  if (is_past) {
    const char *rank = then.rank ? then.rank : muster_rank_terms[MUSTER_RANK_CIVILIAN];

    muster_block_add_row (table, (const char *[]){ man->id, man->name,
                                                   muster_term_get_label_or_word (rank), regiment,
                                                   muster_term_get_label_or_word (then.fate) });
  } else {
    const char *status = muster_status_terms[muster_service_get_status (self->game, man)];
    g_autofree char *name = muster_sheet_dup_honoured_name (self->game, man);
    g_autofree char *rank = muster_sheet_dup_rank_label (man);
    g_autofree char *sl = g_strdup_printf ("%d", man->sl);

    muster_block_add_row (
      table, (const char *[]){ man->id, name, rank, regiment, muster_term_get_label (status), sl });
  }
}

void
muster_gazette_write_roll (MusterReport *self, GPtrArray *events)
{
  g_autoptr (GPtrArray) men = muster_game_list (self->game, &muster_sheet_type, NULL);
  gboolean is_past = muster_report_is_past (self);
  MusterBlock *table;

  muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("The Roll of Gentlemen"));

  /* The sheet's social level is today's. An earlier month's is in the standings. */
  table = muster_document_add_table (
    self->document, (MusterBlockColumn[]){
                      { _ ("Id") },
                      { _ ("Name") },
                      { _ ("Rank") },
                      { _ ("Regiment") },
                      { _ ("Status") },
                      { is_past || !muster_publishing_shows (self->game, "sl") ? NULL : _ ("SL"),
                        MUSTER_ALIGNMENT_END },
                      { NULL } });

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (!man->is_npc && !muster_gazette_is_of_other_times (self, man))
      add_man (self, table, man, is_past);
  }

  if (table->rows->len == 0)
    muster_report_add (self, MUSTER_BLOCK_PARAGRAPH, _ ("No gentleman has yet presented himself."));
}
