/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-errand.h"

/* What the parts of the Paris page share: the month shown, where everyone is in its weeks, and who
 * is selected or being dragged.
 *
 * "changed": the entries are new.
 * "selected": another man or week is selected.
 * "revealed": the selection should be brought into sight and focused.
 * "aim-changed": a drag has begun, ended or come over another place. */
#define MUSTER_TYPE_PARIS_WEEKS (muster_paris_weeks_get_type ())
G_DECLARE_FINAL_TYPE (MusterParisWeeks, muster_paris_weeks, MUSTER, PARIS_WEEKS, GObject)

MusterParisWeeks *muster_paris_weeks_new (MusterGame *game);

MusterGame *muster_paris_weeks_get_game (MusterParisWeeks *self);
MusterMonth muster_paris_weeks_get_month (MusterParisWeeks *self);

/* Shows @month of the game as it now is. */
void muster_paris_weeks_show (MusterParisWeeks *self, MusterMonth month);

/* The array of MusterBoardEntry. It lasts until the next "changed". */
const GPtrArray *muster_paris_weeks_get_entries (MusterParisWeeks *self);

/* NULL if nobody is selected. */
const MusterBoardEntry *muster_paris_weeks_get_selected (MusterParisWeeks *self);
void muster_paris_weeks_select (MusterParisWeeks *self, const MusterSheet *man, int week);
void muster_paris_weeks_reveal (MusterParisWeeks *self, const MusterSheet *man, int week);

/* Moving the selected man. */

/* His array of MusterErrand, or NULL if his week has run. */
const GPtrArray *muster_paris_weeks_get_errands (MusterParisWeeks *self);

/* Gives one of those, and tells the GM how it went in @widget's window. */
gboolean
muster_paris_weeks_give (MusterParisWeeks *self, GtkWidget *widget, const MusterErrand *errand);

gboolean muster_paris_weeks_get_dragging (MusterParisWeeks *self);
void muster_paris_weeks_set_dragging (MusterParisWeeks *self, gboolean dragging);

/* Marks @widget with the verdict on @errand. Either may be NULL. */
void muster_paris_weeks_aim (MusterParisWeeks *self, GtkWidget *widget, const MusterErrand *errand);
const MusterErrand *muster_paris_weeks_get_aim (MusterParisWeeks *self);
