/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-order.h"
#include "muster-report.h"
#include "muster-service.h"

/* A report while it is being written. */
struct _MusterReport {
  const MusterReportKind *kind;
  MusterGame *game;
  MusterDocument *document;
  MusterMonth month;
  const MusterSheet *man; /* or NULL */

  /* The month's events, or else the man's whole history, cut down to what the reader may see.
   * Reports that read only these cannot give away a secret. */
  GPtrArray *events;

  GArray *gentlemen; /* what two sections of a gazette share, once either has listed them */
};

/* What came of the month, as against the rolls and decisions that brought it about. */
static inline gboolean
muster_event_is_news (const MusterEvent *event)
{
  return !muster_event_is_roll (event) && !muster_event_is_decision (event);
}

/* 1 if @event tells of a rise in social level, -1 if of a fall, and otherwise 0. */
static inline int
muster_event_get_level_shift (const MusterEvent *event)
{
  if (event->kind == MUSTER_EVENT_SL_FELL || event->kind == MUSTER_EVENT_SL_FORFEITED)
    return -1;

  return event->kind == MUSTER_EVENT_SL_ROSE ? 1 : 0;
}

void muster_report_write_gazette (MusterReport *self);
void muster_report_write_army_list (MusterReport *self);
void muster_report_write_player (MusterReport *self);
void muster_report_write_dossier (MusterReport *self);
void muster_report_write_gm (MusterReport *self);
void muster_report_write_rules (MusterReport *self);
void muster_report_write_correction (MusterReport *self);

/* What belongs in `events`. */
GPtrArray *muster_report_list_readable (const MusterReport *self);

/* Starts the document. Every report does this first. */
void muster_report_begin (MusterReport *self, const char *title, const char *subtitle);

MusterBlock *muster_report_add (MusterReport *self, MusterBlockKind kind, const char *text);
void muster_report_add_item (MusterReport *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Whether a later month has been run, so that today's sheets no longer describe this one. */
gboolean muster_report_is_past (const MusterReport *self);

/* Whether the game has society, and today's clubs, ladies and offices are those of the report. */
gboolean muster_report_shows_society (const MusterReport *self);

/* The man whom @event is about, if he is a player's character. */
const MusterSheet *muster_report_lookup_player (const MusterReport *self, const MusterEvent *event);

/* "Captain Armand de Trévières". @rank is a term, or NULL. */
char *muster_report_dup_ranked_name (const char *rank, const char *name);

/* The unit's name, or NULL if @id is. */
char *muster_report_dup_unit_name (const MusterReport *self, const char *id);

/* A table of events in full: the dice, modifiers and outcome of each. */
MusterBlock *muster_report_add_event_table (MusterReport *self, gboolean with_audience);
void muster_report_add_event_row (MusterReport *self, MusterBlock *table, const MusterEvent *event);

/* The man's sheet, or in a public report those parts of it that the game makes public. */
void muster_report_add_sheet (MusterReport *self);

/* Society's rows of it: those that anybody may know, and those that only he does. */
void muster_report_add_standing (MusterReport *self, MusterBlock *sheet);
void muster_report_add_fortune (MusterReport *self, MusterBlock *sheet);

/* As much of it as the public journal tells of an earlier month. */
void muster_report_add_past_sheet (MusterReport *self);

gboolean muster_report_is_ledger_line (const MusterReport *self, const MusterEvent *event);
void muster_report_add_ledger (MusterReport *self);

/* Whether the man plays on, and the game stands just after this month. Only then is there
 * anything to tell of the next, and only then do the two after this add anything. */
gboolean muster_report_looks_ahead (const MusterReport *self);
void muster_report_add_outlook (MusterReport *self);
void muster_report_add_order_form (MusterReport *self);

/* What a rerun of the month has changed for this reader. Returns FALSE if that is nothing. */
gboolean muster_report_add_correction (MusterReport *self, const char *heading);

/* This reader's seed and the promise of the next, if the game publishes its dice. */
void muster_report_add_seeds (MusterReport *self);

/* A line that gives the next deadline, or NULL if the GM has set none. */
char *muster_report_dup_deadline (const MusterReport *self);
