/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-army-outline.h"
#include "muster-move.h"
#include "muster-past-army.h"

/* What the parts of the Army page share: the season shown, its outline, and what is open,
 * selected and being dragged. These go by record, so they outlast any change and its undoing.
 *
 * "changed": the game has changed, or a row has been opened or closed.
 * "selected": something else is selected. It comes before the "changed" that caused it.
 * "revealed": the selection should be scrolled to.
 * "drag-changed": a drag has begun or ended.
 * "aim-changed": the drag is over another place, or none. */
#define MUSTER_TYPE_ARMY_BOARD (muster_army_board_get_type ())
G_DECLARE_FINAL_TYPE (MusterArmyBoard, muster_army_board, MUSTER, ARMY_BOARD, GObject)

MusterArmyBoard *muster_army_board_new (MusterGame *game);

/* Marks what changed in a finished month. */
#define MUSTER_CHANGE_ICON "starred-symbolic"

/* One that is only looked at, with a month's changes in the place of warnings. It takes @past. */
MusterArmyBoard *muster_army_board_new_past (MusterPastArmy *past);
gboolean muster_army_board_is_past (MusterArmyBoard *self);

/* The finished month that the page shows instead of this board, or MUSTER_MONTH_NONE. */
MusterMonth muster_army_board_get_month (MusterArmyBoard *self);
void muster_army_board_show_month (MusterArmyBoard *self, MusterMonth month);

MusterGame *muster_army_board_get_game (MusterArmyBoard *self);
MusterSeason muster_army_board_get_season (MusterArmyBoard *self);

/* The outline and its nodes last until the next muster_army_board_show(). */
MusterArmyOutline *muster_army_board_get_outline (MusterArmyBoard *self);
const MusterArmyNode *muster_army_board_lookup (MusterArmyBoard *self, gconstpointer record);

/* Shows @season of the game as it now is. */
void muster_army_board_show (MusterArmyBoard *self, MusterSeason season);

gboolean muster_army_board_is_open (MusterArmyBoard *self, const MusterArmyNode *node);
void muster_army_board_set_open (MusterArmyBoard *self, const MusterArmyNode *node, gboolean open);

/* A unit, a post, a man, a group, or NULL. Of several, it is the last. */
gconstpointer muster_army_board_get_selected (MusterArmyBoard *self);
void muster_army_board_select (MusterArmyBoard *self, gconstpointer record);

const GPtrArray *muster_army_board_get_selection (MusterArmyBoard *self);
void muster_army_board_select_all (MusterArmyBoard *self, const GPtrArray *records);
gboolean muster_army_board_is_selected (MusterArmyBoard *self, gconstpointer record);

/* Adds @record to the selection, or takes it out. */
void muster_army_board_toggle (MusterArmyBoard *self, gconstpointer record);

/* Selects @record, opens the rows above it and scrolls to it. */
void muster_army_board_reveal (MusterArmyBoard *self, gconstpointer record);

/* Moving. @where is as in MusterMove, so NULL is Paris. */

MusterJudgement
muster_army_board_judge (MusterArmyBoard *self, gconstpointer what, gconstpointer where);

/* Makes the move, and tells the GM how it went in @widget's window. */
gboolean muster_army_board_move (MusterArmyBoard *self,
                                 GtkWidget *widget,
                                 gconstpointer what,
                                 gconstpointer where);

/* The same two for what is being dragged, or else for all that is selected. The move ends the drag,
 * and leaves what it has moved in sight. */
MusterJudgement muster_army_board_judge_all (MusterArmyBoard *self, gconstpointer where);
gboolean muster_army_board_move_all (MusterArmyBoard *self, GtkWidget *widget, gconstpointer where);

/* Reports an edit that has just been tried: a toast with Undo, or else @error. */
void muster_army_board_report (MusterArmyBoard *self, GtkWidget *widget, const GError *error);

/* Dragging. A record that is selected takes the rest of the selection with it. */

gconstpointer muster_army_board_get_dragged (MusterArmyBoard *self);
gboolean muster_army_board_is_dragged (MusterArmyBoard *self, gconstpointer record);
void muster_army_board_set_dragged (MusterArmyBoard *self, gconstpointer record);

/* Judges the drag over @where, and marks @widget with the verdict. A NULL @widget aims at
 * nothing. */
void muster_army_board_aim (MusterArmyBoard *self, GtkWidget *widget, gconstpointer where);

/* NULL while the drag is aimed at nothing. */
const MusterJudgement *muster_army_board_get_aim (MusterArmyBoard *self);

/* A drop target for this board's drags alone. */
GtkDropTarget *muster_army_board_create_drop_target (MusterArmyBoard *self);
