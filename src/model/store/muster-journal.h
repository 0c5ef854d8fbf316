/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-event.h"

/* Every event of a game, oldest first, indexed by month and subject. It changes only at its end,
 * and only through transactions. Lists are arrays of MusterEvent that last as long as the game. */
typedef struct _MusterJournal MusterJournal;

MusterJournal *muster_journal_new (void);
void muster_journal_free (MusterJournal *self);

void muster_journal_push (MusterJournal *self, const MusterEvent *event);
const MusterEvent *muster_journal_pop (MusterJournal *self);

const GPtrArray *muster_journal_get_events (const MusterJournal *self);

/* The bytes that the events take up in a saved game. */
gint64 muster_journal_get_weight (const MusterJournal *self);

GPtrArray *muster_journal_list_month (const MusterJournal *self, MusterMonth month);
GPtrArray *muster_journal_list_for_character (const MusterJournal *self, const char *id);
GPtrArray *muster_journal_list_for_unit (const MusterJournal *self, const char *id);

/* The month of the first event. */
MusterMonth muster_journal_get_first_month (const MusterJournal *self);

/* The month of the last event made by a step, or MUSTER_MONTH_NONE. */
MusterMonth muster_journal_get_last_month_run (const MusterJournal *self);

/* His history from @month on, at a cost that the years before do not add to. */
GPtrArray *muster_journal_list_latest_for_character (const MusterJournal *self,
                                                     const char *id,
                                                     MusterMonth month);

void muster_journal_reindex (MusterJournal *self);
