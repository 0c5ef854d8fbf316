/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-report-private.h"

#include <glib/gi18n-lib.h>

#include "muster-event-text.h"
#include "muster-roll-text.h"

/* A man's ledger, month by month, in his private report and his dossier. */

/* A dossier gives only the totals of earlier months. */
#define MONTHS_IN_FULL 12

typedef struct {
  MusterReport *report;
  MusterBlock *table;
  gint64 balance;
} Ledger;

gboolean
muster_report_is_ledger_line (const MusterReport *self, const MusterEvent *event)
{
  return (event->crowns != 0 || event->sp != 0) && muster_same (event->who, self->man->id);
}

/* His purse as @month began, counted back from today's cash. */
static gint64
get_opening_balance (MusterReport *self, MusterMonth month)
{
  g_autoptr (GPtrArray) since = muster_journal_list_latest_for_character (
    muster_game_get_journal (self->game), self->man->id, month);
  gint64 cash = self->man->cash;

  MUSTER_FOR_EACH (MusterEvent, event, since) {
    if (muster_report_is_ledger_line (self, event) && event->occasion != MUSTER_OCCASION_SET_UP)
      cash -= event->crowns;
  }

  return cash;
}

static char *
dup_amount (gint64 amount)
{
  return amount != 0 ? muster_amount_dup_signed ((int) CLAMP (amount, -G_MAXINT, G_MAXINT)) : NULL;
}

static MusterRow *
add_row (const Ledger *self, const char *text, gint64 sp, gint64 crowns)
{
  g_autofree char *sp_text = dup_amount (sp);
  g_autofree char *crowns_text = dup_amount (crowns);
  g_autofree char *balance = g_strdup_printf ("%" G_GINT64_FORMAT, self->balance);

  return muster_block_add_row (self->table,
                               (const char *[]){ text, sp_text, crowns_text, balance });
}

/* Adds the month that starts at @next of @lines, and returns where the one after it starts. */
static guint
add_month (Ledger *self, GPtrArray *lines, guint next)
{
  MusterMonth month = ((const MusterEvent *) lines->pdata[next])->month;
  gboolean is_in_full = self->report->month - month <= MONTHS_IN_FULL;
  g_autofree char *label = muster_month_dup_label (month);
  /* Translators: %s is a month. */
  g_autofree char *total = g_strdup_printf (_ ("In all, %s"), label);
  gint64 sp = 0, crowns = 0;

  if (is_in_full && !self->report->kind->is_monthly)
    muster_block_add_group (self->table, label);

  for (; next < lines->len && ((const MusterEvent *) lines->pdata[next])->month == month; next++) {
    const MusterEvent *event = lines->pdata[next];
    g_autofree char *text = is_in_full ? muster_event_dup_text (self->report->game, event) : NULL;

    sp += event->sp;
    crowns += event->crowns;
    self->balance += event->crowns;
    if (is_in_full)
      add_row (self, text, event->sp, event->crowns);
  }

  add_row (self, total, sp, crowns)->emphasis = MUSTER_EMPHASIS_ITALIC;

  return next;
}

void
muster_report_add_ledger (MusterReport *report)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new ();
  Ledger self = { report };

  MUSTER_FOR_EACH (MusterEvent, event, report->events) {
    if (muster_report_is_ledger_line (report, event))
      g_ptr_array_add (lines, (gpointer) event);
  }

  if (lines->len == 0)
    return;

  muster_report_add (report, MUSTER_BLOCK_HEADING, _ ("Ledger"));
  self.balance = get_opening_balance (report, ((const MusterEvent *) lines->pdata[0])->month);
  self.table = muster_document_add_table (
    report->document, (MusterBlockColumn[]){ { _ ("Entry") },
                                             { _ ("SP"), MUSTER_ALIGNMENT_END },
                                             { _ ("Crowns"), MUSTER_ALIGNMENT_END },
                                             { _ ("Balance"), MUSTER_ALIGNMENT_END },
                                             { NULL } });

  add_row (&self, _ ("Brought forward"), 0, 0)->emphasis = MUSTER_EMPHASIS_ITALIC;
  for (guint next = 0; next < lines->len;)
    next = add_month (&self, lines, next);
}
